/** All that the screen knows after a piece of news. */
import type { Kit, Played, Snapshot } from "../games/kit";
import { inCamelCase, type Action, type News } from "../link/protocol";
import { Company } from "./company";

export interface State {
  news: News;
  /** By `performance.now`. The clocks count down from then. */
  arrivedAt: number;
  company: Company;
  snapshot: Snapshot;
  /** Every move of the game, and a line about each. */
  history: Played[];
  lines: string[];
  /** The last thing that happened at the table since the last move. */
  happening: string;
}

export function can({ news }: State, action: Action): boolean {
  return news.can.includes(action);
}

/** Whether the news breaks with what came before, so that no move leads to it. */
export function isBreak({ news: { events, history } }: State): boolean {
  const kinds = events?.flatMap((event) => (typeof event === "string" ? [] : Object.keys(event)));
  if (!kinds || kinds.includes("started") || kinds.includes("took_back")) return true;
  return kinds.includes("ended") && history.length === 0;
}

function happeningOf({ text, table, events }: News, company: Company): string | undefined {
  // The panel of the end tells of this.
  if (events?.some((event) => typeof event === "object" && "ended" in event)) return "";
  // The table calls a seat with no name by its number, and the page by its colour.
  const unnamed = company.players.filter((player) => !table.seats[player]?.name);
  const rename = (line: string) =>
    unnamed.reduce(
      (so, player) => so.replace(text?.names[player] ?? "", company.nameOf(player)),
      line,
    );
  return text?.events.slice(-1).map(rename)[0];
}

export function stateAfter(news: News, kit: Kit, before: State | null): State {
  // The empty board comes only when it is new.
  const snapshot = { ...before?.snapshot, ...inCamelCase<Snapshot>(news.snapshot) };
  const { seats } = news.table;
  const isSeatedAsBefore = seats.every(({ name, level }, player) => {
    const earlier = before?.company.seats[player];
    return name === earlier?.name && level === earlier.level;
  });
  // A change of language makes the page join afresh, and such news has no events.
  const kept = news.events && isSeatedAsBefore ? before : null;
  const company = kept?.company ?? new Company(kit, snapshot.rules, seats);
  const standing = news.ply - news.history.length;
  const history = [
    ...(before?.history.slice(0, standing) ?? []),
    ...inCamelCase<Played[]>(news.history),
  ];
  const told = kept?.lines.slice(0, standing) ?? [];
  const lines = [...told, ...company.commentator.commentary(history.slice(told.length))];
  const isSameTurn = kept?.news.ply === news.ply && kept.news.table.game === news.table.game;
  const happening = happeningOf(news, company) ?? (isSameTurn ? kept.happening : "");
  return { news, arrivedAt: performance.now(), company, snapshot, history, lines, happening };
}
