/** The layout of a table: the tools, the board, the prompt, the tray and the move list. */
import { button, enable, fill, html } from "../dom";
import { leadFocus } from "../focus";
import type { Kind } from "../games/kit";
import { icon } from "../icons";
import { sentence, strings } from "../strings";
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
  readonly moves = new MoveList();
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

  constructor(
    kind: Kind,
    private readonly surface: Surface,
    handlers: Record<Exclude<Tool, "moves">, () => void>,
  ) {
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
    this.#title.textContent = title;
    for (const [tool, element] of this.#tools) {
      element.title = words[tool];
      fill(element, icon(tool), html("span", {}, words[tool]));
    }
  }

  enableTools(hint: boolean, undo: boolean): void {
    for (const [tool, element] of this.#tools) {
      if (tool === "hint" || tool === "undo") enable(element, { hint, undo }[tool]);
    }
  }

  /** Sets the prompt. With no `detail`, the last move is told under it. */
  say(text: string, detail = this.moves.last(), awaitsPerson = false): void {
    setSentence(this.#text, text);
    this.#prompt.classList.toggle("awaits", awaitsPerson);
    this.explain(detail);
  }

  /** Keeps a keyboard's place until its next turn. */
  holdFocus(): void {
    leadFocus(this.#prompt);
  }

  explain(detail: string): void {
    setSentence(this.#detail, detail);
    this.#detail.className = "";
  }

  refuse(reason: string): void {
    this.explain(reason);
    this.#detail.className = "refusal";
    const shake = [0, -5, 5, -3, 0].map((x) => ({ translate: `${x}px` }));
    void animate(this.#detail, shake, 260);
  }

  /** Puts a panel in place of the hand, or with `null` brings the hand back. */
  showPanel(panel: HTMLElement | null): void {
    fill(this.#tray, panel ?? this.surface.tray);
    leadFocus(panel?.querySelector<HTMLElement>(".primary"));
  }

  #toggleMoves(): void {
    const isOpen = this.element.classList.toggle("shows-moves");
    this.#tools.get("moves")?.setAttribute("aria-expanded", String(isOpen));
    this.moves.scrollToCurrent();
  }
}
