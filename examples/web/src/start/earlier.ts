/** The list of the games that are stored. */
import { confirmThen } from "../dialog";
import { button, html } from "../dom";
import { icon } from "../icons";
import { preferences } from "../preferences";
import { go, type Route } from "../route";
import * as shelf from "../shelf";
import { strings } from "../strings";
import { namesInOrder } from "../table/company";

export function routeTo(id: string, entry: shelf.Entry | null): Route {
  return entry?.ticket ? { table: entry.ticket.table } : { game: id };
}

/** A title, and a line under it. */
export function describe(entry: shelf.Entry | null): [string, string] {
  const words = strings();
  try {
    if (!entry?.about) return [entry ? words.games[entry.kind] : words.damagedGame, ""];
    const { seats, ply, isOver, savedAt } = entry.about;
    const names = namesInOrder(entry.kind, seats);
    const style = { dateStyle: "medium", timeStyle: "short", numberingSystem: "latn" } as const;
    const facts = [
      entry.ticket ? words.places.online : "",
      isOver ? words.finished : words.unfinished,
      words.movesPlayed(ply),
      new Date(savedAt).toLocaleString(preferences.language, style),
    ];
    return [words.labelled(words.games[entry.kind], words.list(names)), words.list(facts)];
  } catch {
    return [words.damagedGame, ""];
  }
}

export function earlierItems(onRemoved: () => void): HTMLElement[] {
  const words = strings();
  return shelf.list().map(({ id, entry }) => {
    const [title, facts] = describe(entry);
    const remove = () =>
      confirmThen(words.confirmDelete(title), words.delete, () => {
        shelf.remove(id);
        onRemoved();
      });
    return html(
      "li",
      {},
      button("earlier", () => go(routeTo(id, entry)), {}, title, html("small", {}, facts)),
      button("delete", remove, { class: "tool", "aria-label": words.delete }, icon("close")),
    );
  });
}
