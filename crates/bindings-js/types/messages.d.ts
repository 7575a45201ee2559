import type { SentRefusal } from "../error.js";

/** What messages say beside their language. */
export interface MessagesOptions {
  /** The players' names, by seat. A blank one leaves the usual name. */
  names?: readonly string[] | undefined;
  /** A Fluent text that replaces or adds messages. With one, the language may be any. */
  catalogue?: string | undefined;
  /** The table's rules, to call a team after its players and to say which capture is due. */
  teamsOf?: Rules | undefined;
}

export type Variables = Readonly<Record<string, string | number>>;

/** A move of a `history`, with its keys in camelCase or as a server sent them. */
type SentMove = Pick<MoveEffects, "move">;

type Game = { history(viewer: "spectator", fromPly: number): SentMove[] };
