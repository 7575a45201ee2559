import { options } from "../common/arguments.js";
import { attempt } from "../common/error.js";
import { slotOf } from "../common/game.js";
import { BaseRecord, type ReadOptions, type RecordInput, source } from "../common/record.js";
import { type Dealing, Game } from "./game.js";
import { type Types, kit } from "./kit.js";

/** A game as readable text: tags, then each deal and each move. It shows every hand. */
export class GameRecord extends BaseRecord<Types> {
  /** The record of `game`, finished or not. */
  static fromGame(game: Game): GameRecord {
    return new GameRecord(kit, kit.wasm.record_game(slotOf(kit, game)));
  }

  /** Reads a text or a file. */
  static parse(input: RecordInput, given: ReadOptions = {}): GameRecord {
    const bytes = source(input, options(given, "encoding").encoding);
    return new GameRecord(
      kit,
      attempt(() => kit.wasm.read_record(...bytes)),
    );
  }

  /** The game, to look through or to go on playing, with deals as in `Game.fromJSON`. */
  toGame(dealing: Dealing = {}): Game {
    return Game.resumed(this.replay(), dealing);
  }
}
