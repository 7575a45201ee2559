/** Switches between the start screen and the table, and resumes the stored game. */
import { closeDialogs, confirmThen } from "./dialog";
import { button, download, fill, html } from "./dom";
import { leadFocus } from "./focus";
import { Match } from "./match";
import { dismiss, notify, reasonOf } from "./notices";
import { StartScreen } from "./start/screen";
import { onStoredByAnotherTab, readStored, store } from "./storage";
import { applyLanguage, strings } from "./strings";
import { Table } from "./table/table";

const main = document.querySelector("main") ?? document.body;
const start = new StartScreen(begin);
let table: Table | null = null;
/** Whether storage holds a game that could not be restored. Only its owner may give that up. */
let holdsDamagedGame = false;

function leaveTable(): void {
  table?.close();
  table = null;
  closeDialogs();
}

function showStart(match?: Match): void {
  leaveTable();
  fill(main, start.element);
  start.show(match && !match.game.isOver() ? () => sitAt(match) : null, match?.kit.kind);
  leadFocus(main.querySelector("button"));
}

function sitAt(match: Match): void {
  leaveTable();
  table = new Table(match, {
    save: () => {
      const isOurs = store(match);
      if (!isOurs) yieldToOtherTab();
      return isOurs;
    },
    leave: () => showStart(match),
    playAgain: () => begin(new Match(match.kit, match.kit.start(match.game.rules()), match.seats)),
  });
  fill(main, table.element);
  table.open();
}

/** Starts a match in place of the stored one. */
function begin(match: Match): void {
  if (holdsDamagedGame) {
    return confirmThen(strings().replaceDamaged, strings().replace, () => {
      holdsDamagedGame = false;
      begin(match);
    });
  }
  dismiss("restoring");
  dismiss("file");
  readStored();
  store(match);
  sitAt(match);
}

function yieldToOtherTab(): void {
  leaveTable();
  const { otherTab, continueHere } = strings();
  const takeOver = button("here", resume, { class: "primary large" }, continueHere);
  fill(main, html("div", { class: "start" }, html("h1", { role: "alert" }, otherTab), takeOver));
  leadFocus(takeOver);
}

async function resume(): Promise<void> {
  const text = readStored();
  holdsDamagedGame = false;
  dismiss("restoring");
  if (text === null) return showStart();
  fill(main, html("p", { class: "start", role: "status" }, strings().loading));
  try {
    sitAt(await Match.restore(JSON.parse(text)));
  } catch (error) {
    holdsDamagedGame = true;
    const { cannotRestore, downloadCopy } = strings();
    const rescue = button("rescue", () => download("saved-game.json", text), {}, downloadCopy);
    notify("restoring", cannotRestore, [reasonOf(error)], rescue);
    showStart();
  }
}

applyLanguage();
onStoredByAnotherTab(() => (table ? yieldToOtherTab() : start.show(resume)));
void resume();
