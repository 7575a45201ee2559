/** What this browser keeps of an online table: its seat, the promised deals, and finished games. */
import { GameError } from "checkers-jackaroo";
import { cleanName } from "../seats";
import * as shelf from "../shelf";
import type { Bytes32, Message, News, Request } from "./protocol";

/** Two tabs may hold two seats, so each also remembers its own. */
function tabsToken(id: string, token?: Bytes32): Bytes32 | null {
  try {
    if (token) sessionStorage.setItem(`checkers-jackaroo.token${id}`, token);
    return sessionStorage.getItem(`checkers-jackaroo.token${id}`);
  } catch {
    return null;
  }
}

export class Guest {
  token: Bytes32 | null;
  readonly #id: string;
  #news: News | null = null;
  #moves: string[] = [];
  /** All that a spectator has: each game's commitment, as it was first seen before the end. */
  readonly #seen = new Map<number, Bytes32>();
  #hasContributed = false;
  #hasAskedRecord = false;

  constructor(
    private readonly table: string,
    private readonly send: (request: Request) => void,
    private readonly report: (game: number, isFair: boolean) => void,
  ) {
    this.#id = `.${table}`;
    this.token = tabsToken(this.#id) ?? this.#ticket()?.token ?? null;
  }

  /** A seat is asked for with a token that is already stored, so no lost answer can lose the seat. */
  sending(request: Request): Request {
    const { action } = request;
    if (typeof action === "string" || !("sit" in action) || !this.#news) return request;
    this.token ??= shelf.randomHex(32);
    tabsToken(this.#id, this.token);
    const contribution = this.#keep(this.#news);
    const sit = { ...action.sit, token: this.token, ...(contribution && { contribution }) };
    return { action: { sit } };
  }

  /** What was on its way may have been lost. */
  rejoined(): void {
    this.#hasContributed = this.#hasAskedRecord = false;
  }

  receive(message: Message): void {
    if ("view" in message) this.#follow(message);
    else if ("record" in message && this.#news?.table.outcome) {
      this.#archive(this.#news, message.record);
      void this.#checkDeals(this.#news, message.record);
    }
  }

  #ticket(): shelf.Ticket | undefined {
    return shelf.read(this.#id)?.ticket;
  }

  #follow(news: News): void {
    const { to, table, ply, history } = news;
    const hasLeft = to === null && (this.#news?.to ?? null) !== null;
    if (table.game !== this.#news?.table.game) this.rejoined();
    this.#news = news;
    this.#moves = [...this.#moves.slice(0, ply - history.length), ...history.map((m) => m.move)];
    if (table.deals && !table.outcome && !this.#seen.has(table.game)) {
      this.#seen.set(table.game, table.deals.commitment);
    }
    if (hasLeft) shelf.remove(this.#id);
    const contribution = to === null ? null : this.#keep(news);
    if (to !== null && contribution && !table.seats[to]?.contribution && !this.#hasContributed) {
      this.#hasContributed = true;
      this.send({ action: { contribute: contribution } });
    }
    if (table.outcome && !this.#hasAskedRecord) this.send({ action: "record" });
    this.#hasAskedRecord = table.outcome !== null;
  }

  /** Stores the ticket, with the commitment to the next game's deals. It gives our part in those. */
  #keep(news: News): Bytes32 | null {
    if (!this.token) return null;
    const { kind, game, next_commitment } = news.table;
    const { commitments = {}, contributions = {} } = this.#ticket() ?? {};
    if (next_commitment) {
      commitments[game + 1] ??= next_commitment;
      // The bytes are drawn a game ahead, so that two tabs at one seat will send the same.
      for (const later of [game + 1, game + 2]) contributions[later] ??= shelf.randomHex(32);
    }
    const ticket = { table: this.table, token: this.token, commitments, contributions };
    const about = news.to === null ? shelf.read(this.#id)?.about : shelf.aboutNews(news);
    shelf.write(this.#id, { version: 2, kind, ticket, ...(about && { about }) });
    return contributions[game + 1] ?? null;
  }

  /** The server forgets a game at the rematch, so its players keep it. */
  #archive(news: News, record: string): void {
    const id = `${this.#id}.${news.table.game}`;
    if (news.to === null || shelf.read(id)?.table) return;
    // It is listed under the table that it was played at.
    const about = { ...shelf.aboutNews(news), savedAt: Date.now() - 1000 };
    const seats = about.seats.map(({ name, level }) => ({ name: cleanName(name), level }));
    shelf.write(id, { version: 2, kind: news.table.kind, about, setup: { record, seats } });
  }

  async #checkDeals({ to, table: { game, deals } }: News, record: string): Promise<void> {
    const ticket = to === null ? undefined : this.#ticket();
    const promised = ticket?.commitments[game];
    const commitment = promised ?? this.#seen.get(game);
    if (!commitment) return;
    if (!deals) return this.report(game, false);
    const contribution = promised && ticket.contributions[game];
    const evidence = {
      record,
      deals,
      commitment,
      moves: this.#moves,
      ...(contribution && { contribution }),
    };
    const { verifyDeals } = await import("checkers-jackaroo/jackaroo/table");
    try {
      verifyDeals(evidence);
      this.report(game, true);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.report(game, false);
    }
  }
}
