import { jsonOf, options, reading, text } from "../common/arguments.js";
import { plain } from "../common/json.js";
import { BaseMessages, type MessagesOptions as Options } from "../common/messages.js";
import type { Card, Event, Move, Rules } from "../generated/jackaroo.js";
import * as wasm from "../generated/jackaroo_extras.js";
import { type Types, kit } from "./kit.js";
import { Selection } from "./view.js";

/** What messages say beside their language. */
export interface MessagesOptions extends Options {
  /** The table's rules, to call a team after its players. Without them it is "team 1". */
  teamsOf?: Rules | undefined;
}

/** Refusals, events, cards and settings in Arabic, French or English. */
export class Messages extends BaseMessages<Types> {
  /** The tags of the languages that are built in. */
  static readonly LANGUAGES: readonly string[] = plain(wasm.languages());

  /** The Fluent text of one of the `LANGUAGES`, to translate from. */
  static builtInCatalogue(language: string): string | null {
    return wasm.built_in_catalogue(text(language, "the language")) ?? null;
  }

  /** The messages for a language tag, such as `ar` or `fr-CA`. */
  constructor(language: string, given: MessagesOptions = {}) {
    const { teamsOf, ...others } = options(given, "names", "catalogue", "teamsOf");
    super(kit, wasm, language, others, teamsOf);
  }

  /** A card's name. */
  card(card: Card): string {
    return this.say("card", { own: { card: text(card, "the card") } });
  }

  /** One phrase for each thing that the card can do at that table. */
  cardUses(card: Card, rules: Rules): string[] {
    const [json, table] = [jsonOf(card, "the card"), text(rules, "the rules")];
    return plain(reading("card", () => wasm.card_uses(this.voice, json, table)));
  }

  /** A move in words, as for a hint. */
  move(move: Move): string {
    return this.say("move", { own: { move: text(move, "the move") } });
  }

  /** One thing that happened. Its keys may also be as Rust sent them. */
  event(event: Event): string {
    return this.say("event", { own: { event: event ?? null } });
  }

  /** What the selection asks for next. */
  stage(selection: Selection): string {
    if (!(selection instanceof Selection)) throw kit.foreign("Selection", selection);
    return wasm.say_stage(this.voice, ...selection.origin);
  }
}
