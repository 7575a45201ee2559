import { loadTable, tableOf } from "../link/local";
import { joining } from "../link/protocol";
import type { Route } from "../route";
import * as shelf from "../shelf";

/** Puts a game on the shelf beside the others, and gives the way to it. It throws if there is no such game. */
export async function shelve(entry: shelf.Entry): Promise<Route> {
  const table = tableOf(await loadTable(entry.kind), entry);
  const game = shelf.newId();
  const news = table.handle({ request: joining() }).messages.find((message) => "view" in message);
  const about = news && { about: shelf.aboutNews(news) };
  shelf.write(game, { version: 2, kind: entry.kind, table: table.save(), ...about });
  return { game };
}
