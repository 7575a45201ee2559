/** The language and the pace, which outlast a game. */

export const LANGUAGES = { en: "English", fr: "Français", ar: "العربية" };
export type Language = keyof typeof LANGUAGES;

/** What every pause and every animation is multiplied by. */
export const PACES = { relaxed: 1, quick: 0.5, instant: 0 };
export type Pace = keyof typeof PACES;

interface Preferences {
  language: Language;
  pace: Pace;
}

/** What is remembered beside the games. */
type Memory = keyof Preferences | "form" | "name";

export function recall(name: Memory): string | null {
  try {
    return localStorage.getItem(`checkers-jackaroo.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Memory, text: string): void {
  try {
    localStorage.setItem(`checkers-jackaroo.${name}`, text);
  } catch {
    // It still holds for this visit.
  }
}

function firstKnown<Key extends string>(known: Record<Key, unknown>, wishes: unknown[]) {
  return wishes.find((wish): wish is Key => Object.hasOwn(known, String(wish)));
}

const spoken = navigator.languages.map((tag) => tag.split("-")[0]);

export const preferences: Preferences = {
  language: firstKnown(LANGUAGES, [recall("language"), ...spoken]) ?? "en",
  pace: firstKnown(PACES, [recall("pace")]) ?? "relaxed",
};

export function prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  preferences[name] = value;
  remember(name, value);
}
