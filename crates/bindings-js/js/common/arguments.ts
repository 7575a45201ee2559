// WebAssembly would turn any argument into some number or fail on it, so each is checked here.

import { GameError, attempt } from "./error.js";
import type { Seed } from "./types.js";

/** A module that runs out of memory cannot go on, so no text or file may be longer than this. */
export const MAX_INPUT = 64 * 1024 * 1024;
export const MAX_U32 = 2 ** 32 - 1;
const MAX_QUOTED = 40;
const KEY_BYTES = 32;

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MAX_QUOTED));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value).slice(0, MAX_QUOTED);
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return "bytes";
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

export function optionalText(value: unknown, name: string): string | undefined {
  return value === undefined ? value : text(value, name);
}

export function whole(value: unknown, name: string, least = 0, most = MAX_U32): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) {
    return value;
  }
  throw wrong(name, `a whole number from ${least} to ${most}`, value);
}

export function plainObject(value: unknown, name: string): object {
  const parent: unknown = typeof value === "object" && value ? Object.getPrototypeOf(value) : {};
  // An object from another frame has another `Object.prototype`.
  if (parent === null || Object.getPrototypeOf(parent) === null) return value as object;
  throw wrong(name, "a plain object", value);
}

/** Refuses an unknown option, which is most likely a slip. */
export function options<T extends object>(value: T, ...known: (keyof T & string)[]): T {
  for (const key of Object.keys(plainObject(value, "the options"))) {
    if (!(known as string[]).includes(key)) throw wrong("an option", known.join(" or "), key);
  }
  return value;
}

export function jsonOf(value: unknown, name: string): string {
  try {
    return text(JSON.stringify(value), name);
  } catch {
    throw wrong(name, "plain data", value);
  }
}

/** Stored JSON comes as its text, as the parsed object, or as an object with `toJSON`. */
export function stored(value: unknown, name: string): string {
  if (typeof value === "string") return text(value, name);
  const isBinary = ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
  if (typeof value === "object" && value !== null && !isBinary) return jsonOf(value, name);
  throw wrong(name, "JSON, as a string or an object", value);
}

/** As `attempt`, for a call in which only the argument `name` can be malformed JSON. */
export function reading<T>(name: string, call: () => T): T {
  try {
    return attempt(call);
  } catch (error) {
    if (!(error instanceof GameError) || error.code !== "invalid_data") throw error;
    const cause = error.message.replace(/ at line \d+ column \d+$/, "");
    throw new GameError(`that is no ${name}: ${cause}`, "invalid_argument");
  }
}

/** As `attempt`, for a call that loads JSON, which may be that of another game or another class. */
export function loading<T>(expected: string, call: () => T): T {
  try {
    return attempt(call);
  } catch (error) {
    if (!(error instanceof GameError) || error.code !== "invalid_data") throw error;
    throw new GameError(`that is not the JSON of a ${expected}: ${error.message}`, error.code);
  }
}

export function seed64(seed: unknown): bigint {
  const value = typeof seed === "number" && Number.isSafeInteger(seed) ? BigInt(seed) : seed;
  if (typeof value === "bigint" && value === BigInt.asUintN(64, value)) return value;
  throw wrong("the seed", "a whole number from 0 to 2^53 - 1, or a bigint below 2^64", seed);
}

export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === "Uint8Array";
}

/** The 8 bytes of a seed, or a key's 32. With no seed, a key from the secure generator. */
export function seedBytes(seed: Seed | undefined): Uint8Array {
  if (seed === undefined) return crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  if (isBytes(seed)) {
    whole(seed.length, "a key's length", KEY_BYTES, KEY_BYTES);
    return Uint8Array.from(seed);
  }
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setBigUint64(0, seed64(seed), true);
  return bytes;
}
