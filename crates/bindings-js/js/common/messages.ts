import {
  jsonOf,
  optionalText,
  options,
  plainObject,
  reading,
  text,
  whole,
  wrong,
} from "./arguments.js";
import { GameError, attempt } from "./error.js";
import { type BaseGame, slotOf } from "./game.js";
import { plain, withRustKeys } from "./json.js";
import type { Kit, Words } from "./kit.js";
import type { Family } from "./types.js";

/** What messages say beside their language. */
export interface MessagesOptions {
  /** The players' names, by seat. A blank one leaves the usual name. */
  names?: readonly string[] | undefined;
  /** A Fluent text that replaces or adds messages. With one, the language may be any. */
  catalogue?: string | undefined;
}

/** One game's sentences in one language. The translations are model-written. */
export abstract class BaseMessages<F extends Family> {
  readonly #kit: Kit;
  readonly #words: Words;
  /** @internal */
  protected readonly voice: string;

  /** @internal */
  constructor(kit: Kit, words: Words, language: string, given: MessagesOptions, teamsOf?: string) {
    const { names = [], catalogue } = options(given, "names", "catalogue");
    if (!Array.isArray(names)) throw wrong("the names", "an array", names);
    whole(names.length, "the number of names", 0, kit.maxPlayers);
    [this.#kit, this.#words] = [kit, words];
    this.voice = JSON.stringify([
      [text(language, "the language"), optionalText(catalogue, "the catalogue")],
      Array.from(names, (name) => text(name, "a name")),
      optionalText(teamsOf, "the rules"),
    ]);
    reading("text", () => this.language());
  }

  /** The language's tag. */
  language(): string {
    return this.#words.language(this.voice);
  }

  /** Whether the language is written from right to left. */
  isRightToLeft(): boolean {
    return this.#words.is_right_to_left(this.voice);
  }

  /** Why a move, a tap or a deal was refused. An error for bad input stays in English. */
  refusal(error: GameError): string {
    const repeat = this.#kit.repeatOf(error);
    if (!(error instanceof GameError)) throw this.#kit.foreign("GameError", error);
    if (!repeat && error.reason) {
      throw new GameError(
        `only a refusal that checkers-jackaroo/${this.#kit.name} threw can be translated: ` +
          "for a server's, catch the one that view.effects(move) throws",
        "invalid_argument",
      );
    }
    try {
      attempt(() => repeat?.(this.#words, this.voice));
    } catch (again) {
      if (!(again instanceof GameError)) throw again;
      if (again.code === error.code) return again.message;
    }
    return error.message;
  }

  /** A player's name. */
  player(player: F["seat"]): string {
    return this.say("player", { player: this.#kit.seat(player) });
  }

  /** A team's name. */
  team(team: F["player"]): string {
    return this.say("team", { team: whole(team, "the team", 0, this.#kit.maxPlayers - 1) });
  }

  /** Who is to move, or how the game came out. */
  turn(turn: F["turn"]): string {
    return this.say("turn", { turn: turn ?? null });
  }

  /** Who won, if anyone did. */
  outcome(outcome: F["outcome"]): string {
    return this.say("outcome", { outcome: outcome ?? null });
  }

  /** Why the game ended. */
  ending(ending: F["ending"]): string {
    return this.say("ending", { ending: ending ?? null });
  }

  /** One line for each move of `game`, once `fromPly` had been played. It tells no secret. */
  commentary(game: BaseGame<F>, fromPly = 0): string[] {
    const stored = this.#kit.wasm.store(slotOf(this.#kit, game));
    return plain(this.#words.commentary(this.voice, stored, whole(fromPly, "fromPly")));
  }

  /** A form for changing `rules`, or the default ones. Ask again after each choice. */
  settings(rules?: F["rules"]): F["setting"][] {
    return plain(attempt(() => this.#words.settings(this.voice, optionalText(rules, "the rules"))));
  }

  /** A message by its id, such as an app's own. `null` if it or a variable is missing. */
  format(id: string, variables: Readonly<Record<string, string | number>> = {}): string | null {
    const pairs = Object.entries(plainObject(variables, "the variables")).map(([name, value]) => [
      name,
      Number.isFinite(value) ? String(value) : text(value, `the variable ${name}`),
    ]);
    const write = () => this.#words.format(this.voice, text(id, "the id"), JSON.stringify(pairs));
    return reading("text", write) ?? null;
  }

  /** @internal Words a Rust `Subject`. */
  protected say(name: string, subject: object): string {
    const json = withRustKeys(jsonOf(subject, `the ${name}`));
    return reading(name, () => this.#words.say(this.voice, json));
  }
}
