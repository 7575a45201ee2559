/** The stored games. Each has a key of its own, and only its owner ever deletes one. */
import type { Saved } from "checkers-jackaroo";
import { KINDS, type Kind } from "./games/kit";
import type { Bytes32, News, Setup } from "./link/protocol";
import { dismiss, notify, reasonOf } from "./notices";
import { cleanName, isLevel, type Seat } from "./seats";
import { strings } from "./strings";

/** A game's key is this and its id. Version 0.1 kept one game, whose id is the empty one. */
const PREFIX = "checkers-jackaroo.game";

/** What the list of games tells of one. */
export interface About {
  seats: Seat[];
  ply: number;
  isOver: boolean;
  savedAt: number;
}

/** The way back to a seat on the server. The two lists are by the number of the game. */
export interface Ticket {
  table: string;
  token: Bytes32;
  commitments: Record<number, Bytes32>;
  contributions: Record<number, Bytes32>;
}

/** It has one of `table`, `setup` and `ticket`. */
export interface Entry {
  version: 2;
  kind: Kind;
  about?: About;
  /** What the table's `save` gave. */
  table?: string;
  /** For a game that has not yet been at a table here. */
  setup?: Setup;
  ticket?: Ticket;
}

interface FirstVersion {
  version: 1;
  kind: Kind;
  seats: { name: string; level: number | null }[];
  saved: Saved;
}

/** What the browser would not store lasts for this visit. */
const unstored = new Map<string, string>();

export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function newId(): string {
  return `.${randomHex(6)}`;
}

export function aboutNews({ table, ply }: News): About {
  const seats = table.seats.map(({ name, level }) => ({ name, level }));
  return { seats, ply, isOver: table.outcome !== null, savedAt: Date.now() };
}

function migrated({ kind, seats, saved }: FirstVersion): Entry {
  const checked = seats.map(({ name, level: number }) => {
    const level = number === null ? null : `level${number}`;
    if (level !== null && !isLevel(level)) throw new Error("a seat has no known level");
    return { name: cleanName(name), level };
  });
  const setup = { game: saved.game, generator: saved.generator ?? null, seats: checked };
  return { version: 2, kind, setup };
}

/** Reads what any version of the page stored. It throws if that is damaged. */
export function parse(text: string): Entry {
  const stored = JSON.parse(text) as Entry | FirstVersion | null;
  if (stored && KINDS.includes(stored.kind)) {
    if (stored.version === 1) return migrated(stored);
    if (stored.version === 2 && (stored.table || stored.setup || stored.ticket)) return stored;
  }
  throw new Error("it is not a game that this version of the page saved");
}

export function readText(id: string): string | null {
  try {
    return unstored.get(id) ?? localStorage.getItem(PREFIX + id);
  } catch {
    return null;
  }
}

/** `null` if there is none, or it is damaged. */
export function read(id: string): Entry | null {
  try {
    return parse(readText(id) ?? "");
  } catch {
    return null;
  }
}

/** Stores the entry, or says that it cannot. It gives the text. */
export function write(id: string, entry: Entry): string {
  const text = JSON.stringify(entry);
  try {
    localStorage.setItem(PREFIX + id, text);
    if (unstored.delete(id)) dismiss("saving");
  } catch (error) {
    if (!unstored.has(id)) notify("saving", strings().cannotSave, [reasonOf(error)]);
    unstored.set(id, text);
  }
  return text;
}

export function remove(id: string): void {
  unstored.delete(id);
  if (readText(id) !== null) localStorage.removeItem(PREFIX + id);
}

function storedIds(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** The games, the latest first. A damaged one has no entry. */
export function list(): { id: string; entry: Entry | null }[] {
  const ids = new Set([...storedIds(), ...unstored.keys()]);
  const time = (entry: Entry | null) => Number(entry?.about?.savedAt) || 0;
  return (
    [...ids]
      .map((id) => ({ id, entry: read(id) }))
      // Such a ticket is for a seat that was asked for, and never given.
      .filter(({ entry }) => !entry?.ticket || entry.about)
      .sort((a, b) => time(b.entry) - time(a.entry))
  );
}

export function onStoredByAnotherTab(listener: (id: string) => void, signal?: AbortSignal): void {
  const tell = ({ key }: StorageEvent) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  };
  addEventListener("storage", tell, signal && { signal });
}
