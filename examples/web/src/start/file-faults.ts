/** What is wrong with a file, in the page's language. The package tells it in English, with a code. */
import type { ReadWarning } from "checkers-jackaroo/files";
import { loadKit } from "../games/kit";
import { preferences } from "../preferences";
import { strings } from "../strings";
import type { Strings } from "../strings/en";
import type { Entry, Fault } from "../worker/read-file";

const FAULTS: Record<Exclude<keyof Strings["faults"], "other">, string> = {
  noGame: "no_game",
  move: "move too_ambiguous",
  deal: "deal",
  position: "fen start fen_missing setup_among_moves starter_in_doubt",
  rules: `rules no_rules rules_differ other_game_type game_type_field tags_disagree larger_board
    algebraic_without_game_type`,
  result: "results_differ result_against_board result_may_be_reversed unknown_ending wrong_ending",
  tag: "broken_tag tag_repeated",
  cutShort: "cut_short unclosed",
  tooLarge: "too_large too_many_tags too_many_notes too_deep",
  encoding: "malformed_text unknown_encoding",
  version: "unknown_version",
};

const WARNINGS: Record<Exclude<keyof Strings["warnings"], "other">, string> = {
  comment: `title prose variation_cut variation_before_moves setup_in_variation
    ambiguous_last_move`,
  skipped: "text_skipped",
  position: "crowned fen_missing other_side_starts unknown_turn",
  result: "unknown_result played_past_result",
};

function groupOf<Group extends string>(groups: Record<Group, string>, code: string) {
  const names = Object.keys(groups) as Group[];
  return names.find((name) => groups[name].split(/\s+/).includes(code)) ?? "other";
}

export function faultText({ code, line, error }: Fault): string {
  if (preferences.language === "en") return error;
  const words = strings();
  const text = words.faults[groupOf(FAULTS, code)];
  return code === "no_game" ? text : words.atLine(line, text);
}

/** The same, with the rule that a move breaks. */
export async function fullFaultText({ kind, rules, fault }: Extract<Entry, { fault: Fault }>) {
  const text = faultText(fault);
  if (preferences.language === "en" || fault.code !== "move") return text;
  const { error, reason } = fault;
  const rule = (await loadKit(kind)).messages(undefined, rules).refusal({ error, reason });
  return rule === error ? text : `${text} (${rule})`;
}

export function warningText({ code, line, message }: ReadWarning): string {
  if (preferences.language === "en") return message;
  return strings().atLine(line, strings().warnings[groupOf(WARNINGS, code)]);
}
