/** The start screen: a game, its seats and its rules, and the earlier games. */
import { button, fill, html } from "../dom";
import { keepingFocus } from "../focus";
import { KINDS, loadKit, type Kind, type Kit } from "../games/kit";
import { loadTable } from "../link/local";
import type { Setup } from "../link/protocol";
import { hasServer, makeTable } from "../link/server";
import { dismiss, notify, reasonOf } from "../notices";
import { dropDown, field, languageField, paceField } from "../preferences-form";
import { go, type Route } from "../route";
import * as shelf from "../shelf";
import { applyLanguage, strings } from "../strings";
import { clockName } from "../table/clocks";
import { shelve } from "./begin";
import { describe, earlierItems, routeTo } from "./earlier";
import { CLOCKS, draftFor, recallForm, rememberForm, USUAL_LEVEL, type Draft } from "./form";
import { openFile } from "./open-file";
import { seatsForm } from "./seats-form";
import { isOffered, settingField, settingGroups } from "./settings-form";
import { tile } from "./tile";

export class StartScreen {
  readonly element = html("div", { class: "start", tabindex: -1 });
  readonly #form = recallForm();
  readonly #kits = new Map<Kind, Kit>();
  readonly #houseRules = html("details");
  readonly #earlier = html("details", { class: "panel earlier" });
  readonly #file = html("input", { type: "file", hidden: true });
  #hasServer = false;
  #isOpening = false;
  #isStarting = false;

  constructor() {
    this.#file.addEventListener("change", () => void this.#open());
    shelf.onStoredByAnotherTab(() => this.#draw());
  }

  show(): void {
    void this.#choose(this.#form.kind);
    if (this.#hasServer) return;
    void hasServer().then((has) => {
      this.#hasServer = has;
      if (has) this.#draw();
    });
  }

  async #choose(kind: Kind): Promise<void> {
    this.#change(() => (this.#form.kind = kind));
    if (this.#kits.has(kind)) return;
    try {
      const kit = await loadKit(kind);
      this.#kits.set(kind, kit);
      dismiss("loading");
      // It is fetched while the form is filled in. A failure is told when it is needed.
      loadTable(kind).catch(() => null);
      this.#change(() => (this.#form.drafts[kind] = draftFor(kit, this.#form.drafts[kind])));
    } catch (error) {
      notify("loading", strings().cannotLoad, [reasonOf(error)]);
    }
  }

  #change(edit: () => void): void {
    edit();
    rememberForm(this.#form);
    this.#draw();
  }

  /** A slow file or server must not take the screen from a game that was started meanwhile. */
  #go(route: Route): void {
    if (this.element.isConnected) go(route);
  }

  #draw(): void {
    if (!this.element.isConnected) return;
    applyLanguage();
    const words = strings();
    const { kind: chosen, drafts } = this.#form;
    const [kit, draft] = [this.#kits.get(chosen), drafts[chosen]];
    const tiles = KINDS.map((kind) => tile(kind, kind === chosen, () => this.#choose(kind)));
    const language = languageField(() => this.#draw());
    const earlier = earlierItems(() => this.#draw());
    const summary = html("summary", {}, words.earlierGames(earlier.length));
    const label = this.#isOpening ? words.loading : words.openRecord;
    keepingFocus(() => {
      fill(this.#earlier, summary, html("ul", {}, ...earlier));
      fill(
        this.element,
        html("header", {}, html("h1", {}, words.title), language),
        this.#resumeButton(),
        html("div", { class: "tiles", role: "group", "aria-label": words.chooseGame }, ...tiles),
        ...(kit && draft
          ? this.#fields(kit, draft)
          : [html("p", { role: "status" }, words.loading)]),
        earlier.length > 0 && this.#earlier,
        html(
          "div",
          { class: "row" },
          button("open", () => this.#file.click(), {}, label),
        ),
        this.#file,
        html("footer", {}, words.translations),
      );
    });
  }

  #resumeButton(): HTMLElement | null {
    const [latest] = shelf.list();
    if (!latest?.entry || latest.entry.about?.isOver) return null;
    const resume = () => go(routeTo(latest.id, latest.entry));
    const which = html("small", {}, describe(latest.entry)[0]);
    return button("resume", resume, { class: "large" }, strings().resume, which);
  }

  #fields(kit: Kit, draft: Draft): HTMLElement[] {
    const words = strings();
    const form = this.#form;
    const place = this.#hasServer ? form.place : "here";
    const isOnline = place === "online";
    const game = kit.start(draft.rules);
    const play = () => {
      const seats = draft[place].slice(0, game.players().length);
      void this.#play(
        kit.kind,
        { rules: draft.rules, seats, bots: USUAL_LEVEL, ...CLOCKS[form.clock] },
        isOnline,
      );
    };
    const change = (rules: string) => this.#change(() => (draft.rules = rules));
    const settings = kit.messages().settings(draft.rules).filter(isOffered);
    const main = settings.filter(({ group, isSwitch }) => group === null && !isSwitch);
    const others = settings.filter((setting) => !main.includes(setting));
    const summary = html("summary", {}, words.houseRules);
    fill(this.#houseRules, summary, ...settingGroups(others, change));

    const places = (["here", "online"] as const).map((each) => {
      const choose = () => this.#change(() => (form.place = each));
      return button(each, choose, { "aria-pressed": String(each === place) }, words.places[each]);
    });
    const clockNames = {
      none: words.noClock,
      blitz: clockName(CLOCKS.blitz),
      rapid: clockName(CLOCKS.rapid),
      slow: clockName(CLOCKS.slow),
      turn: words.turnLimit(CLOCKS.turn.turn_limit / 1000),
    };
    const clock = dropDown("clock", clockNames, form.clock, (name) =>
      this.#change(() => (form.clock = name)),
    );
    return [
      ...(this.#hasServer ? [html("div", { class: "places", role: "group" }, ...places)] : []),
      button("play", play, { class: "primary large" }, isOnline ? words.makeTable : words.play),
      html(
        "section",
        { class: "panel" },
        ...main.map((setting) => settingField(setting, change)),
        seatsForm(game, draft[place], { kit, isOnline, onChange: () => rememberForm(form) }),
        field(words.clock, clock),
        paceField(),
        this.#houseRules,
      ),
    ];
  }

  async #play(kind: Kind, setup: Setup, isOnline: boolean): Promise<void> {
    dismiss("file");
    dismiss("loading");
    if (this.#isStarting) return;
    this.#isStarting = true;
    try {
      if (isOnline) this.#go({ table: await makeTable(kind, setup) });
      else this.#go(await shelve({ version: 2, kind, setup }));
    } catch (error) {
      const { cannotMakeTable, cannotLoad } = strings();
      notify("loading", isOnline ? cannotMakeTable : cannotLoad, [reasonOf(error)]);
    }
    this.#isStarting = false;
  }

  async #open(): Promise<void> {
    const file = this.#file.files?.[0];
    if (!file) return;
    this.#isOpening = true;
    this.#draw();
    await openFile(file, (route) => this.#go(route));
    this.#isOpening = false;
    this.#file.value = "";
    this.#draw();
  }
}
