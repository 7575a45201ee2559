import { button, html } from "../dom";
import { sentence, strings } from "../strings";

const NOTE = { class: "note", dir: "auto" };

/** The moves so far, in words, with the notes of an opened record. They tell no secret. */
export class MoveList {
  readonly #heading = html("h2", { id: "moves-title" });
  readonly #preface = html("p", NOTE);
  readonly #list = html("ol", { tabindex: 0, "aria-labelledby": "moves-title" });
  readonly element = html(
    "aside",
    { class: "moves", "data-keeps-focus": true },
    this.#heading,
    this.#preface,
    this.#list,
  );
  #lines: string[] = [];
  #notes: string[] = [];

  /** `pick` gets the ply that a tapped move led to. */
  constructor(private readonly pick: (ply: number) => void) {}

  show(lines: string[]): void {
    this.#heading.textContent = strings().moves;
    const differs = this.#lines.findIndex((line, index) => line !== lines[index]);
    const kept = differs < 0 ? this.#lines.length : differs;
    if (differs < 0 && kept === lines.length) return;
    for (const item of [...this.#list.children].slice(kept)) item.remove();
    this.#lines = lines;
    for (let ply = kept + 1; ply <= lines.length; ply++) {
      const line = sentence(lines[ply - 1] ?? "");
      const link = button(`ply-${ply}`, () => this.pick(ply), { tabindex: -1 }, line);
      this.#list.append(html("li", {}, link, html("p", NOTE, this.noteAt(ply))));
    }
    this.scrollToCurrent();
  }

  /** By the number of moves that they follow. */
  setNotes(notes: string[]): void {
    this.#notes = notes;
    this.element.querySelectorAll(".note").forEach((note, ply) => {
      note.textContent = this.noteAt(ply);
    });
  }

  noteAt(ply: number): string {
    return this.#notes[ply] ?? "";
  }

  /** The line of the move that led to `ply`. */
  lineAt(ply: number): string {
    return this.#lines[ply - 1] ?? "";
  }

  mark(ply: number, grade: string, label: string): void {
    this.#list.children[ply - 1]?.firstChild?.after(html("b", { class: grade }, label));
  }

  /** Takes away what a review has added. */
  unmark(): void {
    for (const grade of this.#list.querySelectorAll("b")) grade.remove();
    this.setCurrent(0);
  }

  setCurrent(ply: number): void {
    this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.#list.children[ply - 1]?.setAttribute("aria-current", "step");
    this.scrollToCurrent();
  }

  scrollToCurrent(): void {
    requestAnimationFrame(() => {
      const list = this.#list;
      const current = list.querySelector<HTMLElement>("[aria-current]");
      list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : list.scrollHeight;
    });
  }
}
