/** The game's record, which the table gives only when it holds no secret. */
import { download } from "../dom";
import type { GameRecord, Kit } from "../games/kit";
import type { Link } from "../link/protocol";

export class Records {
  #waiting: ((text: string) => void)[] = [];

  constructor(
    private readonly link: Link,
    private readonly kit: Kit,
  ) {}

  download(): void {
    this.#ask((text) => download(`${this.kit.kind}.${this.kit.fileExtension}`, text));
  }

  read(use: (record: GameRecord) => void): void {
    this.#ask((text) => use(this.kit.read(text, { maxBytes: Infinity, maxNotes: Infinity })));
  }

  take(text: string): void {
    for (const use of this.#waiting.splice(0)) use(text);
  }

  /** After a lost connection. */
  askAgain(): void {
    if (this.#waiting.length > 0) this.link.send({ action: "record" });
  }

  #ask(use: (text: string) => void): void {
    this.#waiting.push(use);
    this.askAgain();
  }
}
