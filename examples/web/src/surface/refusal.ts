import { GameError } from "checkers-jackaroo";

/** A refused tap. It stays on the screen until another tap says something better. */
export interface Refusal {
  error: GameError;
  /** The card that it is about, in words. */
  subject?: string;
  /**
   * Whether the tap was to take up a piece or a card. Its player is then likely to go on, and tap
   * where it was meant for. That tap fails too, but the first reason is the true one.
   */
  wasPick: boolean;
}

export function asGameError(error: unknown): GameError {
  if (error instanceof GameError) return error;
  throw error;
}

/** The squares, cells and moves that a refusal names, among its other values. */
export function namedBy(refusal: Refusal | null): unknown[] {
  const leaves = (data: unknown): unknown[] =>
    typeof data === "object" && data !== null ? Object.values(data).flatMap(leaves) : [data];
  return refusal ? leaves(refusal.error.reason) : [];
}
