import { button, fill, html } from "../dom";
import { sentence, strings } from "../strings";

/** The moves so far, in words. They tell no secret. */
export class MoveList {
  readonly #heading = html("h2", { id: "moves-title" });
  readonly #list = html("ol", { tabindex: 0, "aria-labelledby": "moves-title" });
  readonly element = html(
    "aside",
    { class: "moves", "data-keeps-focus": true },
    this.#heading,
    this.#list,
  );
  #lines: string[] = [];

  replace(lines: string[]): void {
    this.#heading.textContent = strings().moves;
    this.#lines = [];
    fill(this.#list);
    this.add(lines);
  }

  add(lines: string[]): void {
    this.#lines.push(...lines);
    this.#list.append(...lines.map((line) => html("li", {}, sentence(line))));
    this.scrollToCurrent();
  }

  last(): string {
    return this.#lines.at(-1) ?? "";
  }

  /** The line of the move that led to `ply`. */
  lineAt(ply: number): string | undefined {
    return this.#lines[ply - 1];
  }

  /** Makes each line a way to its move, until the list is replaced. */
  link(goTo: (ply: number) => void): void {
    [...this.#list.children].forEach((item, index) => {
      const line = sentence(this.#lines[index] ?? "");
      fill(
        item,
        button(`ply-${index + 1}`, () => goTo(index + 1), { tabindex: -1 }, line),
      );
    });
  }

  mark(ply: number, grade: string, label: string): void {
    this.#list.children[ply - 1]?.append(html("b", { class: grade }, label));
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
