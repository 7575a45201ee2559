/** The games of a file, to search and to choose from. */
import { closeButton, showDialog } from "../dialog";
import { button, fill, html } from "../dom";
import { isolate, ltr, sentence, strings } from "../strings";
import { colorName, namesInOrder } from "../table/company";
import type { Entry } from "../worker/read-file";
import { faultText } from "./file-faults";

/** The list grows by so many as it is scrolled, since thousands at once would stall a phone. */
const BATCH = 100;

/** Without case or accents. */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function resultOf(entry: Entry): string {
  const words = strings();
  if ("fault" in entry) return entry.result && ltr(entry.result);
  const { kind, outcome } = entry;
  if (outcome === null || outcome === "no_result") return words.unfinished;
  return outcome === "draw" ? words.drawn : words.wins(colorName(kind, outcome.win));
}

/** The players, and a line of facts. */
export function linesOf(entry: Entry): [string, string] {
  const { kind, seats, event, date } = entry;
  const names = namesInOrder(kind, seats.slice(0, 2));
  const game = "fault" in entry ? "" : strings().games[kind];
  const facts = [resultOf(entry), date && ltr(date), event && isolate(event), game];
  return [names.join(" – "), sentence(strings().list(facts))];
}

function item(entry: Entry, index: number, choose: (index: number) => void): HTMLElement {
  const words = strings();
  const [names, facts] = linesOf(entry);
  const content = [names, html("small", {}, facts)];
  const fault = "fault" in entry ? entry.fault : null;
  if (fault?.candidates.length === 0) {
    const why = `${words.unreadableGame} ${faultText(fault)}`;
    return html("li", { value: index + 1 }, ...content, html("small", { class: "refusal" }, why));
  }
  const doubt = fault && html("small", {}, words.inDoubt);
  const open = button("game", () => choose(index), {}, ...content, doubt);
  return html("li", { value: index + 1 }, open);
}

export function showCollection(entries: Entry[], choose: (index: number) => void): void {
  const words = strings();
  const all = entries.map((entry, index) => ({
    entry,
    index,
    text: folded(linesOf(entry).join(" ")),
  }));
  const search = html("input", {
    placeholder: words.search,
    "aria-label": words.search,
    "data-key": "search",
  });
  const count = html("small", { role: "status" });
  const list = html("ol", { class: "found" });
  let matches = all;
  const grow = () => {
    const next = matches.slice(list.children.length, list.children.length + BATCH);
    list.append(...next.map(({ entry, index }) => item(entry, index, choose)));
  };
  const filter = () => {
    const wanted = folded(search.value).split(/\s+/);
    matches = all.filter(({ text }) => wanted.every((word) => text.includes(word)));
    count.textContent = words.gamesFound(matches.length, all.length);
    fill(list);
    grow();
  };
  search.addEventListener("input", filter);
  list.addEventListener("scroll", () => {
    if (list.scrollTop + 3 * list.clientHeight > list.scrollHeight) grow();
  });
  filter();
  showDialog(words.chooseGame, search, count, list, closeButton(words.cancel)).className = "tall";
}
