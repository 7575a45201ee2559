/** Opens a record or a saved game, and asks which game is meant if that is not clear. */
import { closeButton, showDialog } from "../dialog";
import { button, html } from "../dom";
import { loadKit } from "../games/kit";
import { dismiss, notify, reasonOf } from "../notices";
import type { Route } from "../route";
import * as shelf from "../shelf";
import { isolate, sentence, strings } from "../strings";
import { titleOf } from "../table/company";
import { ask } from "../worker/client";
import type { Entry, FoundGame } from "../worker/read-file";
import { shelve } from "./begin";
import { linesOf, showCollection } from "./collection";
import { fullFaultText, warningText } from "./file-faults";

const MAX_FILE_MEGABYTES = 2;
const MAX_WARNINGS = 3;

/** A comment of PDN may also open with a brace, but not with these keys. */
const SAVED_GAME = /^\s*\{\s*"(version|kind|about|saved|seats)"\s*:/;

/** The name of the game that has these rules. What is no draughts game is checkers. */
async function gameCalled(rules: string): Promise<string> {
  const messages = (await loadKit("draughts")).messages();
  try {
    return titleOf("draughts", messages.settings(rules));
  } catch {
    return strings().games.checkers;
  }
}

class Opening {
  constructor(
    private readonly file: File,
    private readonly go: (route: Route) => void,
  ) {}

  refuse(why: string, details: string[] = []): void {
    notify("file", `${strings().cannotOpen(isolate(this.file.name))} ${why}`, details);
  }

  /** Whatever goes wrong in `step` is told. */
  async attempt(step: () => Promise<void>, why = ""): Promise<void> {
    await step().catch((error) => this.refuse(why, [reasonOf(error)]));
  }

  async read(): Promise<void> {
    const text = await this.file.text();
    if (SAVED_GAME.test(text)) {
      const open = async () => this.go(await shelve(shelf.parse(text)));
      return this.attempt(open, strings().damagedFile);
    }
    const entries = await ask("readFile", await this.file.arrayBuffer());
    const isLost = (entry: Entry) => "fault" in entry && entry.fault.candidates.length === 0;
    if (entries.length === 1 || entries.every(isLost)) return this.#choose(entries[0], 0);
    showCollection(entries, (index) => this.attempt(() => this.#choose(entries[index], index)));
  }

  async #choose(entry: Entry | undefined, index: number): Promise<void> {
    const words = strings();
    if (!entry) return this.refuse(words.noGame, [sentence(words.faults.noGame)]);
    if (!("fault" in entry)) return this.#open(entry);
    const { candidates } = entry.fault;
    if (candidates.length === 0) return this.refuse(words.noGame, [await fullFaultText(entry)]);

    const assume = async (rules: string) => {
      const [told] = await ask("readFile", await this.file.arrayBuffer(), { index, rules });
      await this.#choose(told, index);
    };
    const titles = await Promise.all(candidates.map(gameCalled));
    const choices = candidates.map((rules, nth) =>
      button("rules", () => this.attempt(() => assume(rules)), {}, titles[nth] ?? rules),
    );
    const about = html("p", {}, linesOf(entry)[0], html("small", {}, words.inDoubt));
    showDialog(words.whichGame, about, ...choices, closeButton(words.cancel));
  }

  async #open({ kind, rules, record, seats: all, warnings }: FoundGame): Promise<void> {
    const seats = all.slice(0, (await loadKit(kind)).start(rules).players().length);
    this.go(await shelve({ version: 2, kind, setup: { record, seats } }));
    const told = warnings.slice(0, MAX_WARNINGS).map(warningText);
    if (told.length > 0) notify("file", strings().repaired, told);
  }
}

export async function openFile(file: File, go: (route: Route) => void): Promise<void> {
  const opening = new Opening(file, go);
  dismiss("file");
  if (file.size === 0) opening.refuse(strings().emptyFile);
  else if (file.size > MAX_FILE_MEGABYTES * 1e6)
    opening.refuse(strings().hugeFile(MAX_FILE_MEGABYTES));
  else await opening.attempt(() => opening.read());
}
