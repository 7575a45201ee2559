/** Opens a record, and asks which game is meant if it holds several. */
import { closeButton, showDialog } from "../dialog";
import { button, html } from "../dom";
import { loadKit } from "../games/kit";
import { colorName, Match } from "../match";
import { dismiss, notify, reasonOf } from "../notices";
import { isolate, strings } from "../strings";
import { ask } from "../worker/client";
import type { Fault, FoundGame } from "../worker/read-file";

const MAX_FILE_MEGABYTES = 2;
const MAX_WARNINGS = 3;

/** Why a game was refused, with a button for each game that it may be. */
function faultItem({ fault, candidates }: Fault, assume: (rules: string) => void): HTMLElement {
  const choices = candidates.map((rules) => button("rules", () => assume(rules), {}, rules));
  const why = html("small", { dir: "ltr" }, fault);
  return html("li", {}, strings().unreadableGame, why, ...choices);
}

function gameItem(entry: FoundGame, open: (game: FoundGame) => void): HTMLElement {
  const { kind, seats } = entry;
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

/** `assuming` is the player's answer about a game that was in doubt. */
export async function openFile(
  file: File,
  play: (match: Match) => void,
  assuming?: string,
): Promise<void> {
  const words = strings();
  const refuse = (why: string, details: string[] = []) =>
    notify("file", `${words.cannotOpen(isolate(file.name))} ${why}`, details);
  const open = async ({ kind, game, record, seats, warnings }: FoundGame) => {
    try {
      const kit = await loadKit(kind);
      const loaded = kit.load(game);
      play(new Match(kit, loaded, seats.slice(0, loaded.players().length), record));
      if (warnings.length > 0) notify("file", words.repaired, warnings.slice(0, MAX_WARNINGS));
    } catch (error) {
      refuse("", [reasonOf(error)]);
    }
  };

  dismiss("file");
  if (file.size === 0) return refuse(words.emptyFile);
  if (file.size > MAX_FILE_MEGABYTES * 1e6) return refuse(words.hugeFile(MAX_FILE_MEGABYTES));
  try {
    const { entries, total } = await ask("readFile", await file.arrayBuffer(), assuming);
    const [first] = entries;
    if (first && !("fault" in first) && total === 1) return await open(first);
    if (entries.every((entry) => "fault" in entry && entry.candidates.length === 0)) {
      return refuse(words.noGame, first && "fault" in first ? [first.fault] : []);
    }
    const assume = (rules: string) => void openFile(file, play, rules);
    const items = entries.map((entry) =>
      "fault" in entry ? faultItem(entry, assume) : gameItem(entry, open),
    );
    showDialog(
      words.chooseGame,
      total > entries.length && html("p", {}, words.firstGames(entries.length, total)),
      html("ol", { class: "found" }, ...items),
      closeButton(words.cancel),
    );
  } catch (error) {
    refuse("", [reasonOf(error)]);
  }
}
