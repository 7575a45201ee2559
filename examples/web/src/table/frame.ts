/** The layout of a table: the tools, the board, the prompt, the tray and the move list. */
import { button, enable, fill, html } from "../dom";
import { leadFocus } from "../focus";
import type { Kind } from "../games/kit";
import { icon } from "../icons";
import { sentence, strings } from "../strings";
import type { Strings } from "../strings/en";
import { animate } from "../surface/motion";
import type { Surface } from "../surface/surface";
import { MoveList } from "./move-list";

const TOOLS = ["home", "hint", "undo", "moves", "menu"] as const;
type Tool = (typeof TOOLS)[number];

/** Leaves an equal text alone, so that a screen reader does not repeat it. */
function setSentence(element: Element, clause: string): void {
  if (element.textContent !== sentence(clause)) element.textContent = sentence(clause);
}

export class Frame {
  readonly element: HTMLElement;
  readonly moves: MoveList;
  readonly #title = html("h1");
  readonly #text = html("strong");
  readonly #detail = html("span");
  readonly #prompt = html("div", {
    class: "prompt",
    role: "status",
    "aria-atomic": "false",
    tabindex: -1,
  });
  readonly #tray = html("div", { class: "tray" });
  readonly #tools: Map<Tool, HTMLElement>;
  #words: Strings | null = null;

  constructor(
    kind: Kind,
    private readonly surface: Surface,
    offers: HTMLElement,
    handlers: Record<Exclude<Tool, "moves">, () => void> & { pick(ply: number): void },
  ) {
    this.moves = new MoveList((ply) => {
      // On a phone, the list lies over the board.
      if (this.element.classList.contains("shows-moves")) this.#toggleMoves();
      handlers.pick(ply);
    });
    const actions = { ...handlers, moves: () => this.#toggleMoves() };
    this.#tools = new Map(
      TOOLS.map((tool) => [tool, button(tool, actions[tool], { class: "tool" })]),
    );
    const [home = null, ...others] = this.#tools.values();
    fill(this.#prompt, this.#text, this.#detail);
    this.element = html(
      "div",
      { class: `table table-${kind}` },
      html("header", { "data-keeps-focus": true }, home, this.#title, ...others),
      offers,
      html("div", { class: "stage" }, surface.board),
      this.#prompt,
      this.#tray,
      this.moves.element,
    );
    this.#tools.get("moves")?.setAttribute("aria-expanded", "false");
    this.element.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") surface.back();
    });
  }

  translate(title: string): void {
    const words = strings();
    if (this.#title.textContent === title && this.#words === words) return;
    this.#words = words;
    this.#title.textContent = title;
    for (const [tool, element] of this.#tools) {
      element.title = words[tool];
      fill(element, icon(tool), html("span", {}, words[tool]));
    }
  }

  enableTools(enabled: { hint: boolean; undo: boolean }, awaitsHint: boolean): void {
    for (const [tool, element] of this.#tools) {
      if (tool === "hint" || tool === "undo") enable(element, enabled[tool]);
    }
    this.#tools.get("hint")?.setAttribute("aria-busy", String(awaitsHint));
  }

  say(text: string, detail = "", awaitsPerson = false): void {
    setSentence(this.#text, text);
    this.#prompt.classList.toggle("awaits", awaitsPerson);
    setSentence(this.#detail, detail);
    this.#detail.className = "";
  }

  /** Keeps a keyboard's place until its next turn. */
  holdFocus(): void {
    leadFocus(this.#prompt);
  }

  refuse(reason: string): void {
    setSentence(this.#detail, reason);
    this.#detail.className = "refusal";
    const shake = [0, -5, 5, -3, 0].map((x) => ({ translate: `${x}px` }));
    void animate(this.#detail, shake, 260);
  }

  /** Puts a panel in place of the hand, or with `null` brings the hand back. */
  showPanel(panel: HTMLElement | null): void {
    if (panel?.isConnected) return;
    fill(this.#tray, panel ?? this.surface.tray);
    // The focus goes to none of its buttons, so that one Enter too many does nothing.
    panel?.setAttribute("tabindex", "-1");
    leadFocus(panel);
  }

  #toggleMoves(): void {
    const isOpen = this.element.classList.toggle("shows-moves");
    this.#tools.get("moves")?.setAttribute("aria-expanded", String(isOpen));
    this.moves.scrollToCurrent();
  }
}
