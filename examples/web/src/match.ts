/** A game together with who sits at it. */
import type { Saved } from "checkers-jackaroo";
import type { Player } from "checkers-jackaroo/jackaroo";
import type { Level } from "checkers-jackaroo/jackaroo/bots";
import { KINDS, loadKit, type Game, type Kind, type Kit, type Messages } from "./games/kit";
import { cleanName, isLevel, type Seat } from "./seats";
import { isolate, strings } from "./strings";

/** A match as plain data. */
export interface SavedMatch {
  version: 1;
  kind: Kind;
  seats: Seat[];
  /** Seeds the bots, so that a reload or an undo does not change their minds. */
  botSeed: number;
  saved: Saved;
  /** The file that it was opened from, whose tags and notes a download keeps. */
  record?: string | undefined;
}

function newBotSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export class Match {
  constructor(
    readonly kit: Kit,
    readonly game: Game,
    readonly seats: readonly Seat[],
    readonly record?: string,
    readonly botSeed = newBotSeed(),
  ) {}

  /** Opens what `save` gave. It may have been damaged since, and then this throws. */
  static async restore(data: unknown): Promise<Match> {
    const { version, kind, seats, botSeed, saved, record } = (data ?? {}) as Partial<SavedMatch>;
    if (version !== 1 || !kind || !KINDS.includes(kind) || !saved) {
      throw new Error("it is not a game that this version of the page saved");
    }
    const kit = await loadKit(kind);
    const game = kit.restore(saved);
    const checked = game.players().map((player) => {
      const seat = seats?.[player];
      if (typeof seat?.name !== "string" || (seat.level !== null && !isLevel(seat.level))) {
        throw new Error(`seat ${player} is neither a person nor a level`);
      }
      return { name: cleanName(seat.name), level: seat.level };
    });
    return new Match(kit, game, checked, record, Number(botSeed) >>> 0);
  }

  save(): SavedMatch {
    const { kit, game, seats, botSeed, record } = this;
    return { version: 1, kind: kit.kind, seats: [...seats], botSeed, saved: game.save(), record };
  }

  levelOf(player: Player): Level | null {
    return this.seats[player]?.level ?? null;
  }

  people(): Player[] {
    return this.game.players().filter((player) => this.levelOf(player) === null);
  }

  /** The person whose turn it is, if it is a person's. */
  personToMove(game = this.game): Player | null {
    const player = game.playerToMove();
    return player !== null && this.levelOf(player) === null ? player : null;
  }

  /** The name given to the seat, or else its colour. */
  nameOf(player: Player): string {
    const name = this.seats[player]?.name;
    return name ? isolate(name) : colorName(this.kit.kind, player);
  }

  messages(voice: "messages" | "commentator" = "messages"): Messages {
    const names = this.game.players().map((player) => this.nameOf(player));
    return this.kit[voice](names, this.game.rules());
  }

  /** The game's name, which in draughts is that of its variant. */
  title(): string {
    const settings = this.kit.messages().settings(this.game.rules());
    const variant = settings.find(({ key }) => key === "variant");
    return variant?.choices[variant.selected]?.name ?? strings().games[this.kit.kind];
  }

  /** How many moves lie between now and a person's last turn. 0 if there was none. */
  movesToUndo(): number {
    if (this.people().length === 0) return 0;
    const earlier = this.game.clone();
    for (let count = 1; earlier.undo() !== null; count++) {
      if (this.personToMove(earlier) !== null) return count;
    }
    return 0;
  }
}

export function colorName(kind: Kind, player: Player): string {
  const { marbleColors, sideColors } = strings();
  return (kind === "jackaroo" ? marbleColors : sideColors)[player] ?? "";
}
