/** The start screen: a game, its seats and its rules. */
import { button, fill, html } from "../dom";
import { keepingFocus } from "../focus";
import { KINDS, loadKit, type Game, type Kind, type Kit } from "../games/kit";
import { Match } from "../match";
import { dismiss, notify, reasonOf } from "../notices";
import { languageField, paceField } from "../preferences-form";
import type { Seat } from "../seats";
import { applyLanguage, strings } from "../strings";
import { openFile } from "./open-file";
import { seatsForm } from "./seats-form";
import { settingField, settingGroups } from "./settings-form";
import { tile } from "./tile";

const USUAL_LEVEL = 2;
const MAX_SEATS = 4;

/** A game that has not begun, and who is to sit at it. */
interface Draft {
  kit: Kit;
  game: Game;
  seats: Seat[];
}

function newDraft(kit: Kit): Draft {
  const game = kit.start();
  const person = game.playerToMove() ?? 0;
  const seats = Array.from({ length: MAX_SEATS }, (_, player): Seat => {
    return { name: "", level: player === person ? null : USUAL_LEVEL };
  });
  return { kit, game, seats };
}

export class StartScreen {
  readonly element = html("div", { class: "start" });
  readonly #drafts = new Map<Kind, Draft>();
  readonly #houseRules = html("details");
  #kind: Kind = "jackaroo";
  #resume: (() => void) | null = null;

  constructor(private readonly play: (match: Match) => void) {}

  /** `resume` goes back to a game in progress, if there is one. */
  show(resume: (() => void) | null, kind = this.#kind): void {
    this.#resume = resume;
    void this.#choose(kind);
  }

  async #choose(kind: Kind): Promise<void> {
    this.#kind = kind;
    this.#draw();
    if (this.#drafts.has(kind)) return;
    try {
      const draft = newDraft(await loadKit(kind));
      if (!this.#drafts.has(kind)) this.#drafts.set(kind, draft);
      dismiss("loading");
      this.#draw();
    } catch (error) {
      notify("loading", strings().cannotLoad, [reasonOf(error)]);
    }
  }

  #draw(): void {
    applyLanguage();
    const words = strings();
    const draft = this.#drafts.get(this.#kind);
    const tiles = KINDS.map((kind) => tile(kind, kind === this.#kind, () => this.#choose(kind)));
    const language = languageField(() => this.#draw());
    keepingFocus(() =>
      fill(
        this.element,
        html("header", {}, html("h1", {}, words.title), language),
        this.#resume && button("resume", this.#resume, { class: "large" }, words.resume),
        html("div", { class: "tiles", role: "group", "aria-label": words.chooseGame }, ...tiles),
        ...(draft ? this.#form(draft) : [html("p", { role: "status" }, words.loading)]),
        html("footer", {}, words.translations),
      ),
    );
  }

  #form(draft: Draft): HTMLElement[] {
    const { kit, game, seats } = draft;
    const words = strings();
    const change = (rules: string) => {
      draft.game = kit.start(rules);
      this.#draw();
    };
    const play = () => {
      const seated = structuredClone(seats.slice(0, game.players().length));
      this.play(new Match(kit, kit.start(game.rules()), seated));
    };
    const settings = kit.messages().settings(game.rules());
    const main = settings.filter(({ group, isSwitch }) => group === null && !isSwitch);
    const others = settings.filter((setting) => !main.includes(setting));
    const summary = html("summary", {}, words.houseRules);
    fill(this.#houseRules, summary, ...settingGroups(others, change));
    return [
      button(
        "play",
        play,
        { class: "primary large" },
        words.play,
        this.#resume && html("small", {}, words.replacesGame),
      ),
      html(
        "section",
        { class: "panel" },
        ...main.map((setting) => settingField(setting, change)),
        seatsForm(kit, game, seats),
        paceField(),
        this.#houseRules,
      ),
      this.#fileButton(),
    ];
  }

  #fileButton(): HTMLElement {
    const input = html("input", { type: "file", hidden: true });
    const label = html("span", {}, strings().openRecord);
    const caution = this.#resume && html("small", {}, strings().replacesGame);
    const open = button("open", () => input.click(), {}, label, caution);
    input.addEventListener("change", async () => {
      const file = input.files?.[0];
      if (!file) return;
      label.textContent = strings().loading;
      await openFile(file, (match) => {
        // A slow file must not take the place of a game that was started meanwhile.
        if (this.element.isConnected) this.play(match);
      });
      label.textContent = strings().openRecord;
      input.value = "";
    });
    return html("div", { class: "row" }, open, input);
  }
}
