export type Move = Branded<string, "checkers move">;
export type Rules = Branded<string, "checkers rules">;
export type Square = Branded<number, "square">;
