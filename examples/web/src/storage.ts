/** The one stored game. A tab writes only over what it has itself read or written. */
import type { Match } from "./match";
import { dismiss, notify, reasonOf } from "./notices";
import { strings } from "./strings";

const KEY = "checkers-jackaroo.game";

let lastSeen: string | null = null;
let hasWarned = false;

/** The stored text. There is none if the browser denies storage, which `store` then reports. */
export function readStored(): string | null {
  try {
    lastSeen = localStorage.getItem(KEY);
  } catch {
    lastSeen = null;
  }
  return lastSeen;
}

/** Stores the match, or says that it cannot. It gives `false` if another tab has taken over. */
export function store(match: Match): boolean {
  const text = JSON.stringify(match.save());
  try {
    const present = localStorage.getItem(KEY);
    if (present !== null && present !== lastSeen) return false;
    localStorage.setItem(KEY, text);
    lastSeen = text;
    hasWarned = false;
    dismiss("saving");
  } catch (error) {
    if (!hasWarned) notify("saving", strings().cannotSave, [reasonOf(error)]);
    hasWarned = true;
  }
  return true;
}

export function onStoredByAnotherTab(listener: () => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === KEY && newValue !== null && newValue !== lastSeen) listener();
  });
}
