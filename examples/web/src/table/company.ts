/** The players of one game, and the words for them in the page's language. */
import type { Player } from "checkers-jackaroo/jackaroo";
import { chosen, type Kind, type Kit, type Messages, type Setting } from "../games/kit";
import { cleanName, type Seat } from "../seats";
import { isolate, strings } from "../strings";

export function colorName(kind: Kind, player: number): string {
  const { marbleColors, sideColors } = strings();
  return (kind === "jackaroo" ? marbleColors : sideColors)[player] ?? "";
}

/** What the seats are called, in the order of a game's title: in draughts, White comes first. */
export function namesInOrder(kind: Kind, seats: Seat[]): string[] {
  const names = seats.map(({ name }, player) =>
    isolate(cleanName(name) || colorName(kind, player)),
  );
  return kind === "draughts" ? names.reverse() : names;
}

/** A game's name, which in draughts is that of its variant. */
export function titleOf(kind: Kind, settings: Setting[]): string {
  return chosen(settings, "variant")?.name ?? strings().games[kind];
}

export class Company {
  readonly players: Player[];
  readonly people: Player[];
  readonly teams: Player[];
  readonly firstMover: Player;
  readonly messages: Messages;
  readonly commentator: Messages;
  readonly settings: Setting[];
  readonly lessons: string[];
  readonly title: string;

  constructor(
    readonly kit: Kit,
    rules: string,
    readonly seats: readonly Seat[],
  ) {
    const start = kit.start(rules);
    this.players = start.players();
    this.people = this.players.filter((player) => !seats[player]?.level);
    this.teams = this.players.map((player) => start.teamOf(player));
    this.firstMover = start.playerToMove() ?? 0;
    const names = this.players.map((player) => this.nameOf(player));
    this.messages = kit.messages(names, rules);
    this.commentator = kit.commentator(names, rules);
    this.settings = this.messages.settings(rules);
    this.lessons = kit.lessons(this.settings);
    this.title = titleOf(kit.kind, this.settings);
  }

  /** The name given to the seat, or else its colour. */
  bareNameOf(player: Player): string {
    return cleanName(this.seats[player]?.name ?? "") || colorName(this.kit.kind, player);
  }

  /** The same, to stand in a sentence. */
  nameOf(player: Player): string {
    const name = this.bareNameOf(player);
    return this.seats[player]?.name ? isolate(name) : name;
  }
}
