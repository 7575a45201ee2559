/** A game on the screen. It shows what the table says, and offers what the table allows. */
import type { Player } from "checkers-jackaroo/jackaroo";
import { keepingFocus } from "../focus";
import type { Played, View } from "../games/kit";
import { noteMove } from "../gestures";
import { inCamelCase, type Action, type Link, type Message, type Refused } from "../link/protocol";
import { go } from "../route";
import { applyLanguage, ltr, strings } from "../strings";
import type { Scene, Surface } from "../surface/surface";
import { Clocks } from "./clocks";
import { EndPanel } from "./end-panel";
import { Frame } from "./frame";
import { handOverPanel } from "./hand-over";
import { showMenu } from "./menu";
import { notesOf } from "./notes";
import { Offers } from "./offers";
import { Playback } from "./playback";
import { Records } from "./records";
import { Review } from "./review";
import { can, isBreak, type State } from "./state";
import { statusOf } from "./status";

/** What belongs to one position, and so outlasts news that leaves the position as it is. */
interface Turn {
  key: string;
  view: View | null;
  mark: Played | null;
  /** What is said under the prompt of a hint or a mark. */
  aside: string | null;
  awaitsHint: boolean;
}

function keyOf({ news }: State): string {
  return JSON.stringify([news.table.game, news.ply, news.view]);
}

function hasTurn(state: State): boolean {
  // One who has left, or is out, is still told the moves that the bot is choosing among.
  return state.snapshot.legalMoves.length > 0 && can(state, "resign");
}

export class Table {
  readonly element: HTMLElement;
  readonly #frame: Frame;
  readonly #surface: Surface;
  readonly #clocks = new Clocks();
  readonly #end = new EndPanel();
  readonly #offers = new Offers((action, state) => this.#send(action, state));
  readonly #records: Records;
  readonly #playback = new Playback({
    showMove: (state) => this.#showMove(state),
    show: (state) => this.#show(state),
  });
  #shown: State;
  #latest: State;
  #turn: Turn = { key: "", view: null, mark: null, aside: null, awaitsHint: false };
  #facing: Player | null = null;
  #review: Review | null = null;
  #isReachable = true;

  constructor(
    private readonly link: Link,
    first: State,
  ) {
    this.#shown = this.#latest = first;
    const { kit } = first.company;
    this.#records = new Records(link, kit);
    this.#surface = kit.surface({
      play: (play) => {
        noteMove();
        this.#frame.holdFocus();
        this.#send({ play });
      },
      prompt: (text, detail) => this.#prompt(text, detail),
      refuse: (reason) => this.#frame.refuse(reason),
    });
    this.#frame = new Frame(kit.kind, this.#surface, this.#offers.element, {
      home: () => go("new"),
      hint: () => this.#askHint(),
      undo: () => this.#send("ask_take_back"),
      menu: () => this.#showMenu(),
      pick: (ply) => (this.#review ? this.#review.goTo(ply) : this.#pointOut(ply)),
    });
    this.element = this.#frame.element;
  }

  take(state: State): void {
    const isNewTurn = hasTurn(state) && keyOf(state) !== keyOf(this.#latest);
    this.#latest = state;
    this.#clocks.follow(state);
    this.#offers.show(state);
    if (isBreak(state)) this.#fetchNotes(state);
    if (isBreak(state) || (this.#review && isNewTurn)) this.#jump();
    else this.#playback.push(state);
  }

  takeReply(message: Message): void {
    if ("record" in message) this.#records.take(message.record);
    else if ("error" in message) this.#refused(message);
    else {
      if ("hint" in message) this.#showHint(inCamelCase(message.hint));
      if ("review" in message) this.#review?.take(message.review, inCamelCase(message.verdict));
      this.#askAgain();
    }
  }

  caughtUp(): Promise<void> {
    return this.#playback.caughtUp();
  }

  setReachable(isReachable: boolean): void {
    if (isReachable === this.#isReachable) return;
    this.#isReachable = isReachable;
    // The news that follows shows whether a move on its way has arrived.
    this.#turn.key = "";
    if (!isReachable) return this.#redraw();
    this.#records.askAgain();
    this.#review?.askAgain();
  }

  setFairness(game: number, isFair: boolean): void {
    this.#end.setFairness(game, isFair);
    this.#redraw();
  }

  close(): void {
    this.#playback.hold();
    this.#clocks.stop();
  }

  #send(action: Action, { news } = this.#shown): void {
    this.link.send({ seq: news.seq, action, ...(news.to !== null && { player: news.to }) });
  }

  /** Shows the latest news at once. */
  #jump(): void {
    this.#review = null;
    this.#turn.key = "";
    this.#frame.moves.unmark();
    this.#playback.jumpTo(this.#latest);
  }

  #redraw(): void {
    if (this.#playback.isAtRest) this.#show(this.#shown);
  }

  #scene({ company, news, snapshot }: State): Scene {
    const isOwnScreen = this.link.invitation !== null || company.people.length === 1;
    // Two people round one board keep their sides, but a hand is held up to its owner.
    const follows = isOwnScreen || company.kit.hasHands ? news.to : null;
    const facing = (this.#facing = follows ?? this.#facing ?? company.firstMover);
    const { view, mark } = this.#turn;
    const [seats, own] = [news.table.seats, isOwnScreen ? news.to : null];
    return {
      company,
      seats,
      own,
      snapshot,
      facing,
      view,
      mark,
      clockOf: (p) => this.#clocks.of(p),
    };
  }

  #begin(state: State, takesTaps: boolean): void {
    const { company, news } = (this.#shown = state);
    const key = takesTaps ? keyOf(state) : `${keyOf(state)} waiting`;
    if (key !== this.#turn.key) {
      const view = takesTaps ? company.kit.view(news.view) : null;
      this.#turn = { key, view, mark: null, aside: null, awaitsHint: false };
    }
    this.#frame.translate(company.title);
    this.#frame.moves.show(state.lines);
    const undo = can(state, "ask_take_back") && this.#isReachable;
    this.#frame.enableTools({ hint: takesTaps && can(state, "hint"), undo }, this.#turn.awaitsHint);
  }

  async #showMove(state: State): Promise<void> {
    this.#begin(state, false);
    this.#frame.say("", state.lines.at(-1));
    this.#frame.showPanel(null);
    await this.#surface.showMove(this.#scene(state));
  }

  #show(state: State): void {
    this.#begin(state, hasTurn(state) && this.#isReachable);
    const scene = this.#scene(state);
    keepingFocus(() => {
      this.#frame.showPanel(this.#panel(state, scene));
      this.#surface.show(scene);
    });
    if (this.#turn.view) return;
    const status = this.#isReachable ? statusOf(state, this.link.invitation !== null) : "";
    this.#frame.say(status, this.#detail());
  }

  #panel(state: State, { own, company }: Scene): HTMLElement | null {
    const { outcome, pass_to: next } = state.news.table;
    const send = (action: Action) => this.#send(action);
    if (outcome) return this.#end.of(state, own, send, () => this.#startReview());
    return next === null ? null : handOverPanel(company, next, () => send("take_screen"));
  }

  #detail(own?: string): string {
    const { happening, lines, news } = this.#shown;
    // The bar above the board tells of an open offer.
    return this.#turn.aside ?? own ?? ((news.table.offer ? "" : happening) || (lines.at(-1) ?? ""));
  }

  #prompt(text: string, detail?: string): void {
    const { company, news } = this.#shown;
    const isShared = this.link.invitation === null && company.people.length > 1;
    const who = isShared ? company.nameOf(news.to ?? 0) : strings().yourTurn;
    this.#frame.say(strings().labelled(who, text), this.#detail(detail), true);
  }

  /** A table thinks about one question at a time, so each answer makes way for the next. */
  #askAgain(): void {
    if (this.#review) this.#review.askAgain();
    else if (this.#turn.awaitsHint) this.#send("hint");
  }

  #refused({ code, text, error }: Refused): void {
    if (code === "stale") return this.#askAgain();
    if (code === "busy" || code === "already_done") return;
    if (this.#review) return this.#review.stop(text ?? error);
    this.#turn.key = "";
    this.#redraw();
    this.#frame.refuse(text ?? strings().notDone);
  }

  #askHint(): void {
    if (this.#turn.awaitsHint) return;
    Object.assign(this.#turn, { awaitsHint: true, aside: strings().lookingForHint });
    this.#redraw();
    this.#send("hint");
  }

  #showHint({ bestMove }: { bestMove: string }): void {
    if (!this.#turn.awaitsHint) return;
    const words = strings();
    const { snapshot, company } = this.#shown;
    const mark = snapshot.legalMoves.find(({ move }) => move === bestMove) ?? null;
    const aside = words.labelled(words.hint, company.messages.move?.(bestMove) ?? ltr(bestMove));
    Object.assign(this.#turn, { awaitsHint: false, mark, aside });
    this.#redraw();
  }

  /** Draws a move of the list on the board. */
  #pointOut(ply: number): void {
    const { history, lines } = this.#shown;
    const isAgain = this.#turn.mark === history[ply - 1];
    const pointed = { mark: history[ply - 1] ?? null, aside: lines[ply - 1] ?? null };
    Object.assign(this.#turn, isAgain ? { mark: null, aside: null } : pointed);
    this.#redraw();
  }

  #fetchNotes(state: State): void {
    if (state.company.kit.hasHands || !can(state, "record")) return;
    this.#records.read((record) => this.#frame.moves.setNotes(notesOf(record)));
  }

  #startReview(): void {
    this.#records.read((record) => {
      this.#playback.hold();
      this.#frame.enableTools({ hint: false, undo: false }, false);
      this.#review = new Review(
        record.toGame(),
        this.#scene(this.#shown),
        this.#surface,
        this.#frame,
        {
          judge: (review) => this.link.send({ action: { review } }),
          close: () => this.#jump(),
        },
      );
    });
  }

  #showMenu(): void {
    const state = this.#latest;
    showMenu(state, this.link.invitation, {
      send: (action) => this.#send(action, state),
      download: () => this.#records.download(),
      review: () => this.#startReview(),
      translate: () => {
        applyLanguage();
        this.link.join();
      },
    });
  }
}
