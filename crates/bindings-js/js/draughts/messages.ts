import { BoardMessages } from "../board/messages.js";
import { text } from "../common/arguments.js";
import { plain } from "../common/json.js";
import type { MessagesOptions } from "../common/messages.js";
import * as wasm from "../generated/draughts_extras.js";
import { type Types, kit } from "./kit.js";

export type { MessagesOptions };

/** Refusals, moves, endings and settings in Arabic, French or English. */
export class Messages extends BoardMessages<Types> {
  /** The tags of the languages that are built in. */
  static readonly LANGUAGES: readonly string[] = plain(wasm.languages());

  /** The Fluent text of one of the `LANGUAGES`, to translate from. */
  static builtInCatalogue(language: string): string | null {
    return wasm.built_in_catalogue(text(language, "the language")) ?? null;
  }

  /** The messages for a language tag, such as `ar` or `fr-CA`. */
  constructor(language: string, options: MessagesOptions = {}) {
    super(kit, wasm, language, options);
  }
}
