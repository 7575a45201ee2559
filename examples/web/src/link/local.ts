/** A table in this page. Its bots think in the worker, and it is kept on the shelf. */
import type { Table } from "checkers-jackaroo/jackaroo/table";
import { button } from "../dom";
import type { Kind } from "../games/kit";
import { dismiss, notify, reasonOf } from "../notices";
import { replaceRoute } from "../route";
import * as shelf from "../shelf";
import { strings } from "../strings";
import { ask } from "../worker/client";
import { joining, type Input, type Job, type Link, type Listener } from "./protocol";
import type { News, Request } from "./protocol";

/** Online, a page needs none of these. */
export async function loadTable(kind: Kind): Promise<typeof Table> {
  const loaders = {
    jackaroo: () => import("checkers-jackaroo/jackaroo/table"),
    checkers: () => import("checkers-jackaroo/checkers/table"),
    draughts: () => import("checkers-jackaroo/draughts/table"),
  };
  // The page's types of the protocol are Jackaroo's.
  return (await loaders[kind]()).Table as unknown as typeof Table;
}

/** Throws if the entry does not hold together. */
export function tableOf(OfItsKind: typeof Table, { table, setup }: shelf.Entry): Table {
  return table ? OfItsKind.restore(table) : new OfItsKind({ ...setup, mode: "one_screen" });
}

export class LocalLink implements Link {
  readonly invitation = null;
  readonly #closing = new AbortController();
  #listener: Listener | null = null;
  #alarm: ReturnType<typeof setTimeout> | undefined;
  /** A tab writes only over what it has itself read or written. */
  #lastSeen: string | null;
  #news: News | null = null;
  #failed: Job[] = [];

  constructor(
    private id: string,
    private readonly kind: Kind,
    private readonly table: Table,
  ) {
    this.#lastSeen = shelf.readText(id);
  }

  open(listener: Listener): void {
    this.#listener = listener;
    shelf.onStoredByAnotherTab(() => this.#yieldIfOvertaken(), this.#closing.signal);
    this.join();
  }

  join(): void {
    this.send(joining());
  }

  send(request: Request): void {
    this.#handle({ request });
  }

  close(): void {
    this.#closing.abort();
    clearTimeout(this.#alarm);
    dismiss("link");
  }

  #handle(input: Input): void {
    this.#yieldIfOvertaken();
    if (this.#closing.signal.aborted) return;
    const { store, messages, jobs, wake_at } = this.table.handle(input);
    const news = messages.findLast((message) => "view" in message);
    if (news && this.#news && news.table.game !== this.#news.table.game) {
      // A rematch leaves the finished game where it is.
      this.id = shelf.newId();
      replaceRoute({ game: this.id });
    }
    this.#news = news ?? this.#news;
    if (store && this.#news) {
      const about = shelf.aboutNews(this.#news);
      this.#lastSeen = shelf.write(this.id, { version: 2, kind: this.kind, about, table: store });
    }
    for (const message of messages) this.#listener?.receive(message);
    // Bots that ran far ahead of the screen would finish a game that nobody has seen.
    const turn = news ? this.#listener?.caughtUp() : null;
    for (const job of jobs) void Promise.resolve(turn).then(() => this.#run(job));
    clearTimeout(this.#alarm);
    if (wake_at !== null) {
      this.#alarm = setTimeout(() => this.#handle("wake"), wake_at - Date.now());
    }
  }

  async #run(job: Job): Promise<void> {
    let answer;
    try {
      answer = await ask("runJob", this.kind, job);
    } catch (error) {
      if (this.#closing.signal.aborted) return;
      this.#failed.push(job);
      const retry = button("retry", () => this.#retry(), {}, strings().retry);
      return notify("link", strings().botFailed, [reasonOf(error)], retry, false);
    }
    this.#handle(answer);
  }

  #retry(): void {
    dismiss("link");
    for (const job of this.#failed.splice(0)) void this.#run(job);
  }

  #yieldIfOvertaken(): void {
    const present = shelf.readText(this.id);
    if (this.#closing.signal.aborted || present === null || present === this.#lastSeen) return;
    this.close();
    this.#listener?.end("otherTab");
  }
}
