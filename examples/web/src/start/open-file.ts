/** Opens a record, and asks which game is meant if it holds several. */
import { closeButton, showDialog } from "../dialog";
import { button, html } from "../dom";
import { KINDS, type Kind } from "../games/kit";
import { colorName, Match, newBotSeed } from "../match";
import { dismiss, notify, reasonOf } from "../notices";
import { isolate, strings } from "../strings";
import { en } from "../strings/en";
import { ask } from "../worker/client";
import type { Entry, FoundGame } from "../worker/read-file";

const MAX_FILE_MEGABYTES = 2;
const MAX_WARNINGS = 3;

function faultLines(faults: [Kind, string][]): string[] {
  return faults.map(([kind, reason]) => `${en.games[kind]}: ${reason}`);
}

function listItem(entry: Entry, open: (game: FoundGame) => void): HTMLElement {
  if ("faults" in entry) {
    const lines = faultLines(entry.faults).map((line) => html("small", { dir: "ltr" }, line));
    return html("li", {}, strings().unreadableGame, ...lines);
  }
  const { kind, seats } = entry.match;
  const names = ([0, 1] as const).map((player) =>
    isolate(seats[player]?.name || colorName(kind, player)),
  );
  const about = html("small", {}, `${strings().games[kind]} ${isolate(entry.event)}`);
  return html(
    "li",
    {},
    button("game", () => open(entry), {}, names.join(" – "), about),
  );
}

/** `chosen` is the game on the start screen, which decides for a file that does not say. */
export async function openFile(
  file: File,
  chosen: { kind: Kind; rules: string | undefined },
  play: (match: Match) => void,
): Promise<void> {
  const words = strings();
  const refuse = (why: string, details: string[] = []) =>
    notify("file", `${words.cannotOpen(isolate(file.name))} ${why}`, details);
  const open = async ({ match, warnings }: FoundGame) => {
    try {
      play(await Match.restore({ ...match, botSeed: newBotSeed() }));
      if (warnings.length > 0) notify("file", words.repaired, warnings.slice(0, MAX_WARNINGS));
    } catch (error) {
      refuse("", [reasonOf(error)]);
    }
  };

  dismiss("file");
  if (file.size === 0) return refuse(words.emptyFile);
  if (file.size > MAX_FILE_MEGABYTES * 1e6) return refuse(words.hugeFile(MAX_FILE_MEGABYTES));
  try {
    const kinds = [...new Set([chosen.kind, ...KINDS])];
    const rules = chosen.kind === "draughts" ? chosen.rules : undefined;
    const { entries, total } = await ask("readFile", await file.arrayBuffer(), kinds, rules);
    const [first = { faults: [] }] = entries;
    if (total === 1 || entries.every((entry) => "faults" in entry)) {
      return "faults" in first ? refuse(words.noGame, faultLines(first.faults)) : await open(first);
    }
    showDialog(
      words.chooseGame,
      total > entries.length && html("p", {}, words.firstGames(entries.length, total)),
      html("ol", { class: "found" }, ...entries.map((entry) => listItem(entry, open))),
      closeButton(words.cancel),
    );
  } catch (error) {
    refuse("", [reasonOf(error)]);
  }
}
