export type Move = Branded<string, "draughts move">;
export type Rules = Branded<string, "draughts rules">;
export type Square = Branded<string, "square">;
