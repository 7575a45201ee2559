/** The side that each player has: Black is player 0, whichever side moves first. */
export const COLORS = Object.freeze(["black", "white"] as const);
