import type { ReadWarning, RecordSummary } from "../generated/jackaroo.js";
import { MAX_INPUT, isBytes, optionalText, text, whole, wrong } from "./arguments.js";
import { GameError, attempt } from "./error.js";
import { type BaseGame, slotOf } from "./game.js";
import { plain } from "./json.js";
import type { Kit } from "./kit.js";
import type { Handle } from "./slots.js";
import { type Family, winnerOf } from "./types.js";

/** A text, or the contents of a file. */
export type RecordInput = string | Uint8Array | ArrayBuffer;

/** How a file is read. */
export interface ReadOptions {
  /**
   * A label that `TextDecoder` knows, such as `windows-1256`. Without one, UTF-8, UTF-16 and UTF-32
   * are recognised, and other bytes are taken as Windows-1252, with a warning.
   */
  encoding?: string | undefined;
}

/** @internal The bytes to read, and whether they are known to be UTF-8. */
export function source(input: unknown, encoding: unknown): [Uint8Array, boolean] {
  const label = optionalText(encoding, "the encoding");
  if (typeof input === "string") return [new TextEncoder().encode(text(input, "the record")), true];
  const bytes = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  if (!isBytes(bytes)) throw wrong("the record", "a string, a Uint8Array or an ArrayBuffer", input);
  whole(bytes.length, "a file's length", 0, MAX_INPUT);
  return label === undefined ? [bytes, false] : source(decode(bytes, label), undefined);
}

function decode(bytes: Uint8Array, label: string): string {
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(label, { fatal: true });
  } catch {
    throw wrong("the encoding", "a label that TextDecoder knows", label);
  }
  try {
    // In one call, some releases of Node take Windows-1252 for Latin-1.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw new GameError(`the file is not in the encoding ${decoder.encoding}`, "invalid_record");
  }
}

/** One game with its tags, as a file holds it. In Jackaroo it shows every hand. */
export abstract class BaseRecord<F extends Family> {
  readonly #kit: Kit;
  readonly #warnings: ReadWarning[];
  #summary: RecordSummary;

  /** @internal */
  constructor(kit: Kit, summary: string) {
    [this.#kit, this.#summary] = [kit, plain(summary)];
    this.#warnings = this.#summary.warnings;
  }

  /** Each tag's name and value, in their order. They come from a file: show them as text. */
  tags(): [string, string][] {
    return structuredClone(this.#summary.tags);
  }

  /** The value of the tag called `name`, in either letter case. */
  tag(name: string): string | null {
    const wanted = text(name, "the tag's name").toLowerCase();
    return this.#summary.tags.find(([own]) => own.toLowerCase() === wanted)?.[1] ?? null;
  }

  /** Adds or replaces a tag. Those that follow from the game cannot be set. */
  setTag(name: string, value: string): void {
    this.#editTag(name, text(value, "the tag's value"));
  }

  /** Removes a tag, if it is there. */
  removeTag(name: string): void {
    this.#editTag(name, undefined);
  }

  /** Makes this the record of `game`. It keeps its tags, and its notes as far as the moves agree. */
  setGame(game: BaseGame<F>): void {
    const slot = slotOf(this.#kit, game);
    this.#summary = plain(attempt(() => this.#kit.wasm.record_game(slot, this.#summary.text)));
  }

  /** How the game came out. `null` if it is unfinished. */
  outcome(): F["outcome"] | null {
    return structuredClone(this.#summary.outcome);
  }

  /** The team that won, if one did. */
  winner(): F["player"] | null {
    return winnerOf(this.outcome());
  }

  /** The first 100 things that the reader had to repair or guess. */
  warnings(): ReadWarning[] {
    return structuredClone(this.#warnings);
  }

  /** The text to save. */
  toString(): string {
    return this.#summary.text;
  }

  /** The same text, for `JSON.stringify`. */
  toJSON(): string {
    return this.toString();
  }

  /** @internal */
  protected replay(): Handle {
    return this.#kit.slots.admit((slot) => this.#kit.wasm.replay_record(slot, this.#summary.text));
  }

  #editTag(name: string, value: string | undefined): void {
    const edit = () =>
      this.#kit.wasm.edit_tag(this.#summary.text, text(name, "the tag's name"), value);
    this.#summary = plain(attempt(edit));
  }
}
