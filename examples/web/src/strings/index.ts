/** The page's own words. All that concerns the rules comes from the package's `Messages`. */
import { preferences, type Language } from "../preferences";
import { ar } from "./ar";
import { en, type Strings } from "./en";
import { fr } from "./fr";

const STRINGS: Record<Language, Strings> = { en, fr, ar };

export function strings(): Strings {
  return STRINGS[preferences.language];
}

export function applyLanguage(): void {
  document.documentElement.lang = preferences.language;
  document.dir = strings().direction;
  document.title = strings().title;
}

/** Keeps a name's direction from spilling into the sentence round it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

/** Keeps notation, such as 11-15, from being turned round in Arabic. */
export function ltr(text: string): string {
  return `\u2066${text}\u2069`;
}

/** The package's messages are clauses, with no capital. */
export function sentence(clause: string): string {
  return clause.charAt(0).toUpperCase() + clause.slice(1);
}
