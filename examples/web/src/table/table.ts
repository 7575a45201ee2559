/** Runs a match: whose turn it is, who may see what, and the bots. */
import { GameError } from "checkers-jackaroo";
import type { Player } from "checkers-jackaroo/jackaroo";
import { confirmThen } from "../dialog";
import { dealIfDue, type Messages } from "../games/kit";
import type { Match } from "../match";
import { reasonOf } from "../notices";
import { applyLanguage, ltr, strings } from "../strings";
import { pause } from "../surface/motion";
import type { Scene, Surface } from "../surface/surface";
import { ask } from "../worker/client";
import { Frame } from "./frame";
import { showMenu } from "./menu";
import { endPanel, handOverPanel, retryPanel } from "./panels";
import { Review } from "./review";

const THINK_MS = 650;
const DEAL_MS = 600;
const HINT_LEVEL = 5;

export interface Room {
  /** Gives `false` if the game now belongs to another tab. */
  save(): boolean;
  leave(): void;
  playAgain(): void;
}

export class Table {
  readonly element: HTMLElement;
  readonly #frame: Frame;
  readonly #surface: Surface;
  #messages: Messages;
  #commentator: Messages;
  #facing: Player;
  /** The person whose taps count now. */
  #actor: Player | null = null;
  #review: Review | null = null;
  /** Aborted whenever the game moves on, so that a late answer or timer is dropped. */
  #phase = new AbortController();

  constructor(
    private readonly match: Match,
    private readonly room: Room,
  ) {
    this.#messages = match.messages();
    this.#commentator = match.messages("commentator");
    const people = match.people();
    this.#facing = people.length === 1 ? (people[0] ?? 0) : this.#firstMover();
    this.#surface = match.kit.surface({
      play: (move) => {
        this.#frame.holdFocus();
        void this.#play(move);
      },
      prompt: (text, detail) => this.#prompt(text, detail),
      refuse: (error) => {
        if (!(error instanceof GameError)) throw error;
        this.#frame.refuse(this.#messages.refusal(error));
      },
    });
    this.#frame = new Frame(match.kit.kind, this.#surface, {
      home: room.leave,
      hint: () => void this.#hint(),
      undo: () => this.#undo(),
      menu: () => this.#showMenu(),
    });
    this.element = this.#frame.element;
  }

  /** Draws the game afresh, and goes on with it. */
  open(): void {
    this.#frame.translate(this.match.title());
    this.#frame.moves.replace(this.#commentator.commentary(this.match.game));
    void this.#advance();
  }

  close(): void {
    this.#nextPhase();
  }

  #translate(): void {
    applyLanguage();
    this.#messages = this.match.messages();
    this.#commentator = this.match.messages("commentator");
    this.open();
  }

  #firstMover(): Player {
    return this.match.kit.start(this.match.game.rules()).playerToMove() ?? 0;
  }

  #nextPhase(): AbortSignal {
    this.#phase.abort();
    this.#phase = new AbortController();
    this.#actor = null;
    this.#review = null;
    return this.#phase.signal;
  }

  #scene(hint: string | null = null): Scene {
    const { match } = this;
    const takesTaps = this.#actor !== null;
    const showsHand = takesTaps || match.people().length === 1;
    const [messages, facing] = [this.#messages, this.#facing];
    return { match, game: match.game, messages, facing, showsHand, takesTaps, hint };
  }

  #updateTools(): void {
    const canUndo = this.match.game.isOver() || this.match.movesToUndo() > 0;
    const hasPeople = this.match.people().length > 0;
    this.#frame.enableTools(this.#actor !== null, canUndo && hasPeople && !this.#review);
  }

  /** Does whatever the game waits for. */
  async #advance(): Promise<void> {
    const phase = this.#nextPhase();
    const { match } = this;
    const { game } = match;
    const words = strings();
    this.#frame.showPanel(null);
    this.#updateTools();
    const player = game.playerToMove();
    if (player !== null && match.levelOf(player) === null) return this.#offerTurn(player);

    this.#surface.show(this.#scene());
    if (game.isOver()) return this.#showEnd();
    if (player !== null) return this.#letBotMove(player, phase);
    this.#frame.say(words.dealing);
    await pause(DEAL_MS);
    if (!phase.aborted && dealIfDue(game) && this.room.save()) void this.#advance();
  }

  #offerTurn(player: Player): void {
    const { match } = this;
    const begin = () => {
      this.#actor = player;
      if (match.kit.hasHands) this.#facing = player;
      this.#frame.showPanel(null);
      this.#updateTools();
      this.#surface.show(this.#scene());
    };
    if (!match.kit.hasHands || match.people().length === 1) return begin();
    this.#surface.show(this.#scene());
    this.#frame.say(strings().passTo(match.nameOf(player)));
    this.#frame.showPanel(handOverPanel(match, player, begin));
  }

  #prompt(text: string, detail?: string): void {
    const { match } = this;
    const isAlone = match.people().length === 1 || this.#actor === null;
    const who = isAlone ? strings().yourTurn : match.nameOf(this.#actor ?? 0);
    this.#frame.say(strings().labelled(who, text), detail, true);
  }

  #chooseMove(player: Player): Promise<string | null> {
    const { kit, game, botSeed } = this.match;
    const level = this.match.levelOf(player) ?? HINT_LEVEL;
    return ask("choose", kit.kind, game.view(player).toJSON(), level, botSeed + game.ply());
  }

  async #letBotMove(player: Player, phase: AbortSignal): Promise<void> {
    this.#frame.say(strings().thinking(this.match.nameOf(player)));
    try {
      const [move] = await Promise.all([this.#chooseMove(player), pause(THINK_MS)]);
      if (!phase.aborted && move !== null) await this.#play(move);
    } catch (error) {
      if (phase.aborted) return;
      this.#frame.say(strings().botFailed, reasonOf(error));
      this.#frame.showPanel(retryPanel(() => void this.#advance()));
    }
  }

  async #play(move: string): Promise<void> {
    const { game } = this.match;
    game.play(move);
    const phase = this.#nextPhase();
    if (!this.room.save()) return;
    this.#frame.moves.add(this.#commentator.commentary(game, game.ply() - 1));
    this.#frame.say("");
    this.#updateTools();
    await this.#surface.showMove(this.#scene());
    if (!phase.aborted) void this.#advance();
  }

  async #hint(): Promise<void> {
    const { signal } = this.#phase;
    if (this.#actor === null) return;
    const words = strings();
    try {
      const move = await this.#chooseMove(this.#actor);
      if (signal.aborted || move === null) return;
      this.#surface.show(this.#scene(move));
      this.#frame.explain(words.labelled(words.hint, this.#messages.move?.(move) ?? ltr(move)));
    } catch {
      if (!signal.aborted) this.#frame.refuse(words.botFailed);
    }
  }

  /** Withdraws a resignation, or else goes back to a person's last turn. */
  #undo(): void {
    const { game } = this.match;
    if (game.reopen() === null) {
      for (let count = this.match.movesToUndo(); count > 0; count--) game.undo();
    }
    if (this.room.save()) this.open();
  }

  #resign(player: Player): void {
    const { game } = this.match;
    confirmThen(strings().confirmResign(this.match.nameOf(player)), strings().resign, () => {
      if (!game.isOver()) game.resign(player);
      if (this.room.save()) this.open();
    });
  }

  #showEnd(): void {
    this.#frame.say("");
    const panel = endPanel(this.match, this.#messages, {
      review: () => this.#startReview(),
      playAgain: this.room.playAgain,
    });
    this.#frame.showPanel(panel);
  }

  #startReview(): void {
    const phase = this.#nextPhase();
    const scene = { ...this.#scene(), showsHand: false };
    this.#review = new Review(scene, this.#surface, this.#frame, phase, () => this.open());
    this.#updateTools();
  }

  #showMenu(): void {
    const { match } = this;
    const [onlyPerson, another] = match.people();
    const resigner = another === undefined ? onlyPerson : (match.personToMove() ?? undefined);
    const isOver = match.game.isOver();
    showMenu(match, {
      resign: isOver || resigner === undefined ? null : () => this.#resign(resigner),
      review: isOver || !match.kit.hasHands ? () => this.#startReview() : null,
      translate: () => this.#translate(),
    });
  }
}
