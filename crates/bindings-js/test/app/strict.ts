// Each line that expects an error fails to compile if a type has become `any`.

import type { ErrorCode } from "checkers-jackaroo";
import * as checkers from "checkers-jackaroo/checkers";
import { choose } from "checkers-jackaroo/checkers/bots";
import * as jackaroo from "checkers-jackaroo/jackaroo";

export function mistakes(board: checkers.Game, table: jackaroo.Game, error: checkers.GameError) {
  // @ts-expect-error There is no such option.
  new checkers.Game({ seed: 1 });
  // @ts-expect-error Checkers has two players.
  board.view(2);
  // @ts-expect-error It is another game's move.
  table.legalMoves().forEach((move) => board.play(move));
  // @ts-expect-error It is another game.
  checkers.GameRecord.fromGame(table);
  // @ts-expect-error There is no such card.
  table.view(0).selection().tap({ card: "1S" });
  // @ts-expect-error There are five levels.
  choose(board.view(0), { level: 6 });
  // @ts-expect-error Keys are in camelCase.
  void table.snapshot(0).legal_moves;
  // @ts-expect-error There is no such code.
  void (error.code === "capture_needed");
  const codes: ErrorCode[] = ["not_a_jump", "no_rest", "not_due", "invalid_rules"];
  return codes;
}

/** A library that passes these on must be able to name their types. */
export function inferred(board: checkers.Game, table: jackaroo.Game, error: checkers.GameError) {
  const [selection, seen] = [table.view(0).selection(), table.snapshot(0)];
  const own = [selection, selection.effects(), selection.stage(), table.events(0), seen.firePile];
  return [...own, board.view(0).selection(), board.history(0), board.playout(), error.reason];
}
