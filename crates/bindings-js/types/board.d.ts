export type Player = 0 | 1;
export type PlayerName = Player | Color;
export type Tap = Square;
export type Effects = MoveEffects;
export type TapEffects = Effects | null;

/** A board has no deals. */
export interface Dealing {
  seed?: never;
}

type SquareSet = Square[];
type AmbiguousMove = Move[];
