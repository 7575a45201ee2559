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

function stored(name: keyof Preferences): string | null {
  try {
    return localStorage.getItem(`checkers-jackaroo.${name}`);
  } catch {
    return null;
  }
}

function firstKnown<Key extends string>(known: Record<Key, unknown>, wishes: unknown[]) {
  return wishes.find((wish): wish is Key => Object.hasOwn(known, String(wish)));
}

const spoken = navigator.languages.map((tag) => tag.split("-")[0]);

export const preferences: Preferences = {
  language: firstKnown(LANGUAGES, [stored("language"), ...spoken]) ?? "en",
  pace: firstKnown(PACES, [stored("pace")]) ?? "relaxed",
};

export function prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  preferences[name] = value;
  try {
    localStorage.setItem(`checkers-jackaroo.${name}`, value);
  } catch {
    // It still holds for this visit.
  }
}
