/** An online table before its game: the link to share, and the seats to take. */
import type { Player } from "checkers-jackaroo/jackaroo";
import { button, fill, html } from "../dom";
import { keepingFocus } from "../focus";
import type { Action, Link } from "../link/protocol";
import { recall, remember } from "../preferences";
import { field, languageField } from "../preferences-form";
import { go } from "../route";
import { cleanName, MAX_NAME_LENGTH } from "../seats";
import { applyLanguage, sentence, strings } from "../strings";
import { clockName } from "./clocks";
import { invitation } from "./invitation";
import { rulesInForce } from "./rules-in-force";
import { can, type State } from "./state";

export class Lobby {
  readonly element = html("div", { class: "start lobby" });
  readonly #name = html("input", {
    value: recall("name") ?? "",
    maxlength: MAX_NAME_LENGTH,
    dir: "auto",
    autocomplete: "nickname",
    "data-key": "own-name",
  });
  /** It is not drawn again with each piece of news, as that would put away a phone's keyboard. */
  #nameField: HTMLElement | null = null;
  readonly #seats = html("section", { class: "panel" });
  readonly #refusal = html("p", { class: "refusal", role: "alert" });

  constructor(private readonly link: Link) {}

  refuse(reason: string): void {
    this.#refusal.textContent = sentence(reason);
  }

  take(state: State): void {
    const words = strings();
    const { company, news } = state;
    const act = (action: Action) => () => this.link.send({ seq: news.seq, action });
    const language = languageField(() => {
      applyLanguage();
      this.link.join();
    });
    if (!this.#nameField || !news.events) this.#nameField = field(words.yourName, this.#name);
    const rules = rulesInForce(company);
    rules.append(html("li", {}, words.labelled(words.clock, clockName(news.table))));
    this.refuse("");
    keepingFocus(() => {
      fill(
        this.#seats,
        news.to === null && this.#nameField,
        ...company.players.map((player) => this.#seat(state, player)),
        this.#refusal,
        html("p", { role: "status" }, news.to === null ? words.takeASeat : words.waitingForFriends),
        can(state, "start") && button("start", act("start"), {}, words.startWithBots),
        can(state, "leave") && button("leave", act("leave"), {}, words.standUp),
      );
      fill(
        this.element,
        html("header", {}, html("h1", {}, company.title), language),
        this.#seats,
        html("section", { class: "panel" }, invitation(this.link.invitation ?? ""), rules),
        button("home", () => go("new"), {}, words.home),
      );
    });
  }

  #seat({ company, news }: State, player: Player): HTMLElement {
    const words = strings();
    const { open, level, connected } = news.table.seats[player] ?? {};
    const sit = () => {
      const name = cleanName(this.#name.value);
      remember("name", name);
      this.link.send({ action: { sit: { player, name } } });
    };
    const person = player === news.to ? words.you : connected ? words.person : words.disconnected;
    const standing = open ? words.openSeat : level ? words.levels[level] : person;
    const hasTeams = new Set(company.teams).size < company.teams.length;
    const team = hasTeams ? words.team(company.teams[player] ?? 0) : "";
    return html(
      "div",
      { class: "seat" },
      company.kit.badge(player),
      html("strong", {}, company.nameOf(player), html("small", {}, words.list([team, standing]))),
      open === true &&
        news.to === null &&
        button(`sit-${player}`, sit, { class: "primary" }, words.sitHere),
    );
  }
}
