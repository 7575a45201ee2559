/** Shows what the address names: the start screen, a stored game, or a table on the server. */
import { closeDialogs } from "./dialog";
import { button, download, fill, html } from "./dom";
import { leadFocus } from "./focus";
import { loadKit } from "./games/kit";
import { guardGestures } from "./gestures";
import { loadTable, LocalLink, tableOf } from "./link/local";
import { OnlineLink } from "./link/online";
import type { Link } from "./link/protocol";
import { dismiss, notify, reasonOf } from "./notices";
import { currentRoute, go, replaceRoute, type Route } from "./route";
import * as shelf from "./shelf";
import { routeTo } from "./start/earlier";
import { StartScreen } from "./start/screen";
import { applyLanguage, strings } from "./strings";
import { Room } from "./table/room";

const main = document.querySelector("main") ?? document.body;
const start = new StartScreen();
let room: Room | null = null;
/** Aborted when the address changes, so that a slow load does not take the screen back. */
let visit = new AbortController();

function showStart(): void {
  replaceRoute("new");
  fill(main, start.element);
  start.show();
  leadFocus(start.element);
}

function showEnd(reason: "otherTab" | "noSuchTable"): void {
  const words = strings();
  const primary = { class: "primary large" };
  const way =
    reason === "otherTab"
      ? button("here", followAddress, primary, words.continueHere)
      : button("home", () => go("new"), primary, words.home);
  const heading = html("h1", { role: "alert", tabindex: -1 }, words[reason]);
  closeDialogs();
  fill(main, html("div", { class: "start" }, heading, way));
  leadFocus(heading);
}

function enter(link: Link): void {
  room = new Room(link, main, showEnd);
}

async function resume(id: string, signal: AbortSignal): Promise<void> {
  const text = shelf.readText(id);
  if (text === null) return showStart();
  try {
    const entry = shelf.parse(text);
    const loading = Promise.all([loadTable(entry.kind), loadKit(entry.kind)]);
    const loaded = await loading.catch((error) => {
      notify("loading", strings().cannotLoad, [reasonOf(error)]);
    });
    if (signal.aborted || !loaded) return;
    // Another tab may have moved while the game was loading.
    enter(new LocalLink(id, entry.kind, tableOf(loaded[0], shelf.read(id) ?? entry)));
  } catch (error) {
    const { cannotRestore, downloadCopy } = strings();
    const rescue = button("rescue", () => download("saved-game.json", text), {}, downloadCopy);
    notify("restoring", cannotRestore, [reasonOf(error)], rescue);
    showStart();
  }
}

function latestRoute(): Route {
  const [latest] = shelf.list();
  return latest ? routeTo(latest.id, latest.entry) : "new";
}

function followAddress(): void {
  visit.abort();
  visit = new AbortController();
  room?.close();
  room = null;
  closeDialogs();
  const route = currentRoute() ?? latestRoute();
  if (route === "new") return showStart();
  replaceRoute(route);
  dismiss("restoring");
  const waiting = "table" in route ? strings().connecting : strings().loading;
  fill(main, html("p", { class: "start", role: "status" }, waiting));
  if ("table" in route) enter(new OnlineLink(route.table));
  else void resume(route.game, visit.signal);
}

applyLanguage();
guardGestures();
addEventListener("hashchange", followAddress);
followAddress();
