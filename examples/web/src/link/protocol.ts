/** The table's protocol, and the line between the screen and a table, wherever that is. */
import type * as Protocol from "checkers-jackaroo/jackaroo/table";
import { preferences } from "../preferences";

// The three games' protocols differ only in their moves, views and snapshots.
export type {
  Action,
  Bytes32,
  Input,
  Job,
  Message,
  Output,
  Request,
  SeatStatus,
} from "checkers-jackaroo/jackaroo/table";
export type News = Extract<Protocol.Message, { view: unknown }>;
export type Refused = Extract<Protocol.Message, { error: unknown }>;
export type Setup = Partial<Protocol.Setup>;

/** What a link tells its screen. */
export interface Listener {
  receive(message: Protocol.Message): void;
  /** Resolves once the screen has nearly shown all that it was told. */
  caughtUp(): Promise<void>;
  /** Whether requests now reach the table. */
  setReachable(isReachable: boolean): void;
  /** Whether the deals of the game with this number were as the table had promised. */
  setFairness(game: number, isFair: boolean): void;
  /** The link has closed for good, and this says why. */
  end(reason: "otherTab" | "noSuchTable"): void;
}

export interface Link {
  /** The address at which friends find the table. At one screen there is none. */
  readonly invitation: string | null;
  open(listener: Listener): void;
  /** Asks for the whole game afresh, in the page's language. */
  join(): void;
  send(request: Protocol.Request): void;
  close(): void;
}

export function joining(more: Protocol.Join = {}): Protocol.Request {
  const { language } = preferences;
  return { action: { join: { protocol: 1, snapshots: true, language, ...more } } };
}

/** The protocol has Rust's keys. The package's own values, which the surfaces draw, have these. */
export function inCamelCase<Value>(data: unknown): Value {
  if (Array.isArray(data)) return data.map(inCamelCase) as Value;
  if (typeof data !== "object" || data === null) return data as Value;
  const camel = (key: string) => key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const fields = Object.entries(data).map(([key, value]) => [camel(key), inCamelCase(value)]);
  return Object.fromEntries(fields) as Value;
}
