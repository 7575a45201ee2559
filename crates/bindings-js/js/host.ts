// What the modules call. WebAssembly would turn any argument into some number or fail on it, so
// each is checked here.

import { COLORS } from "./colors.js";
import { type ErrorCode, GameError, ReadError, type Refusal, type SentRefusal } from "./error.js";

/** A module's memory never shrinks, so no text or file may be longer than this unless it asks. */
const MAX_INPUT = 64 * 1024 * 1024;
const MAX_U32 = 2 ** 32 - 1;
/** Far beyond any board. */
const MAX_COORDINATE = 1_000_000;
const MAX_QUOTED = 40;
const KEY_BYTES = 32;

// A quote inside a JSON string has a backslash before it, so these patterns match only keys.
const SNAKE_KEY = /"[a-z]+(?:_[a-z]+)+":/g;
const CAMEL_KEY = /"[a-z]+(?:[A-Z][a-z]*)+":/g;

/** The value of Rust's JSON, with its keys in camelCase. */
export function plain(json: string): unknown {
  const camel = (key: string) => key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return JSON.parse(json.includes("_") ? json.replace(SNAKE_KEY, camel) : json);
}

/** The JSON of plain data, with its keys as Rust spells them. */
export function rustJson(value: unknown, name: string): string {
  const snake = (key: string) => key.replace(/[A-Z]/g, "_$&").toLowerCase();
  return jsonOf(value, name).replace(CAMEL_KEY, snake);
}

export function refusal(json: string, innermost = "null"): GameError {
  const { error, code, reason } = JSON.parse(json) as SentRefusal;
  return new GameError(error, code as ErrorCode, plain(innermost) as Refusal | null, reason);
}

export function readError(json: string, partial: unknown = null): ReadError {
  const sent = JSON.parse(json) as ReadError & SentRefusal;
  const { error, code, game, line, column, candidates } = sent;
  const facts = { fault: code, game, line, column, candidates, partial };
  return Object.assign(new ReadError(error, "invalid_record", null, sent.reason), facts);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MAX_QUOTED));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value).slice(0, MAX_QUOTED);
  if (isBinary(value)) return "bytes";
  return Array.isArray(value) ? "an array" : "this object";
}

export function wrong(name: string, expected: string, value: unknown): GameError {
  return new GameError(`${name} must be ${expected}, not ${describe(value)}`, "invalid_argument");
}

export function text(value: unknown, name: string): string {
  if (typeof value !== "string") throw wrong(name, "a string", value);
  if (value.length > MAX_INPUT) throw wrong(name, `at most ${MAX_INPUT} characters`, value);
  return value;
}

export function whole(value: unknown, name: string, least: number, most: number): number {
  const isWhole = typeof value === "number" && Number.isInteger(value);
  if (isWhole && value >= least && value <= most) return value;
  throw wrong(name, `a whole number from ${least} to ${most}`, value);
}

/** A limit that is left out, or a number, or `Infinity` for none. */
export function limit(value: unknown, name: string): number | undefined {
  if (value === undefined) return value;
  return value === Infinity ? MAX_U32 : whole(value, name, 0, MAX_U32);
}

export function coordinate(point: unknown, axis: string): number {
  const value = field(point, axis);
  if (typeof value === "number" && Math.abs(value) <= MAX_COORDINATE) return Math.round(value);
  throw wrong(`the point's ${axis}`, `a number within ${MAX_COORDINATE} of 0`, value);
}

export function timeOf(now: unknown = Date.now()): number {
  if (typeof now === "number" && now >= 0 && now <= Number.MAX_SAFE_INTEGER) return now;
  throw wrong("the time", "a number of milliseconds, from 0", now);
}

export function field(object: unknown, key: string): unknown {
  return (object as Record<string, unknown> | null | undefined)?.[key];
}

function plainObject(value: unknown, name: string): object {
  const parent: unknown = typeof value === "object" && value ? Object.getPrototypeOf(value) : {};
  // An object from another frame has another `Object.prototype`.
  if (parent === null || Object.getPrototypeOf(parent) === null) return value as object;
  throw wrong(name, "a plain object", value);
}

/** Refuses an unknown option, which is most likely a slip. The copy has no getter to throw. */
export function checkOptions(value: unknown, known: string): object {
  const [options, names] = [{ ...plainObject(value, "the options") }, known.split(" ")];
  for (const key of Object.keys(options)) {
    if (!names.includes(key)) throw wrong("an option", names.join(" or ") || "left out", key);
  }
  return options;
}

export function jsonOf(value: unknown, name: string): string {
  try {
    return text(JSON.stringify(value), name);
  } catch {
    throw wrong(name, `plain data of at most ${MAX_INPUT} characters`, value);
  }
}

/** Stored JSON comes as its text, as the parsed object, or as an object with `toJSON`. */
export function stored(value: unknown, name: string): string {
  if (typeof value === "string") return text(value, name);
  if (typeof value === "object" && value !== null && !isBinary(value)) return jsonOf(value, name);
  throw wrong(name, "JSON, as a string or an object", value);
}

export function setupOf(setup: unknown = {}, kind: string): string {
  return jsonOf({ kind, ...plainObject(setup, "the setup") }, "the setup");
}

export function runWith(runJob: unknown, job: string): string {
  if (typeof runJob === "function") return jsonOf(runJob(job), "the answer");
  throw wrong("runJob", "a function", runJob);
}

export function variablesOf(variables: unknown = {}): [string, string][] {
  return Object.entries(plainObject(variables, "the variables")).map(([name, value]) => [
    name,
    Number.isFinite(value) ? String(value) : text(value, `the variable ${name}`),
  ]);
}

export function seatOf(
  seat: unknown,
  count: number,
  named: boolean,
  others: string[] = [],
): number {
  const colors: readonly unknown[] = named ? COLORS : [];
  if (colors.includes(seat)) return colors.indexOf(seat);
  const isNumber = typeof seat === "number" && seat === (seat & 0xff);
  if (isNumber && seat < count) return seat;
  const seats = JSON.stringify([...Array(count).keys(), ...colors, ...others]);
  const error = wrong("the player", `one of ${seats}`, seat);
  throw isNumber ? new GameError(error.message, "no_such_player") : error;
}

/** A spectator has no seat. */
export function viewerOf(viewer: unknown, count: number, named: boolean): number | undefined {
  if (viewer === "spectator") return undefined;
  return seatOf(field(viewer, "player") ?? viewer, count, named, ["spectator"]);
}

/** With no seed, a random one. */
export function seed64(seed: unknown = crypto.getRandomValues(new BigUint64Array(1))[0]): bigint {
  const value = typeof seed === "number" && Number.isSafeInteger(seed) ? BigInt(seed) : seed;
  if (typeof value === "bigint" && value === BigInt.asUintN(64, value)) return value;
  throw wrong("the seed", "a whole number from 0 to 2^53 - 1, or a bigint below 2^64", seed);
}

/** With no key, one from the secure generator. */
export function keyOf(
  key: unknown = crypto.getRandomValues(new Uint8Array(KEY_BYTES)),
): Uint8Array {
  if (isBytes(key) && key.length === KEY_BYTES) return key;
  throw wrong("a key", `a Uint8Array of ${KEY_BYTES} bytes`, key);
}

function isBinary(value: unknown): boolean {
  return ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
}

function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === "Uint8Array";
}

export function encodingOf(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw wrong("the encoding", "a label that TextDecoder knows", label);
  }
}

/** The bytes of a text or a file. With a `label`, they are turned from that encoding into UTF-8. */
export function bytesOf(input: unknown, maxBytes = 0, label?: string): Uint8Array {
  const given = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  if (typeof given !== "string" && !isBytes(given)) {
    throw wrong("the record", "a string, a Uint8Array or an ArrayBuffer", input);
  }
  whole(given.length, "a file's length", 0, Math.max(maxBytes, MAX_INPUT));
  if (typeof given === "string") return new TextEncoder().encode(given);
  if (label === undefined) return given;
  const decoder = new TextDecoder(encodingOf(label), { fatal: true });
  try {
    // In one call, some releases of Node take Windows-1252 for Latin-1.
    return new TextEncoder().encode(decoder.decode(given, { stream: true }) + decoder.decode());
  } catch {
    throw new GameError(`the file is not in the encoding ${decoder.encoding}`, "invalid_record");
  }
}

export function* drain(reader: { read(): unknown; free(): void }): Generator {
  try {
    for (let game; (game = reader.read());) yield game;
  } finally {
    reader.free();
  }
}

/** A `Game` belongs to another module, so the bots and the messages ask it what they need. */
interface Game {
  playerToMove(): number | null;
  view(viewer: unknown): { free(): void };
  history(viewer: unknown, fromPly: number): unknown;
}

function isGame(value: unknown): value is Game {
  return typeof field(value, "history") === "function";
}

/** The JSON of a view. A game stands for the view of its player to move. */
export function seen(value: unknown): string {
  if (!isGame(value)) return stored(value, "the view");
  const view = value.view(value.playerToMove() ?? "spectator");
  const json = stored(view, "the view");
  view.free();
  return json;
}

export function historyOf(game: unknown, fromPly: number): unknown {
  if (isGame(game)) return game.history("spectator", fromPly);
  if (Array.isArray(game)) return game.slice(fromPly);
  throw wrong("the game", "a Game or a history", game);
}

export function stageOf(selection: unknown): unknown {
  const stage = field(selection, "stage");
  if (typeof stage === "function") return stage.call(selection);
  throw wrong("the selection", "a Selection", selection);
}

/** The caller's clock. If it fails the search ends, and `check` then throws its error. */
export class Stopwatch {
  readonly #now: () => unknown;
  readonly #started: number;
  readonly #failures: unknown[] = [];

  constructor(
    readonly ms: number | undefined,
    now: unknown = () => performance.now(),
  ) {
    if (ms !== undefined && !(Number.isFinite(ms) && ms >= 0)) throw wrong("ms", "at least 0", ms);
    if (typeof now !== "function") throw wrong("now", "a function", now);
    this.#now = () => now();
    this.#started = this.#read();
  }

  #read(time = this.#now()): number {
    if (!Number.isFinite(time)) throw wrong("the time", "a finite number", time);
    return time as number;
  }

  /** It never throws: an exception that passed through WebAssembly would leak the search's memory. */
  elapsed(): number {
    try {
      return this.#read() - this.#started;
    } catch (failure) {
      return this.#failures.push(failure) * Number.MAX_SAFE_INTEGER;
    }
  }

  check(): void {
    if (this.#failures.length > 0) throw this.#failures[0];
  }
}
