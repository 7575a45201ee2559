/** Steps through a game on the board, while the table judges the people's moves. */
import type { Verdict } from "checkers-jackaroo/checkers/bots";
import type { Player } from "checkers-jackaroo/jackaroo";
import { button, enable, fill, html } from "../dom";
import type { Game, Played } from "../games/kit";
import { icon } from "../icons";
import { ltr, sentence, strings } from "../strings";
import type { Scene, Surface } from "../surface/surface";
import type { Frame } from "./frame";
import { Replay } from "./replay";

/** The package grades every game alike. */
type Finding = Pick<Verdict, "grade"> & { betterMove: string | null; betterLine: string[] };

/** As much of a better line as fits under the prompt. */
const MAX_LINE_MOVES = 5;

interface Requests {
  /** Asks for a verdict on the move that followed `ply` others. */
  judge(ply: number): void;
  close(): void;
}

export class Review {
  readonly #replay: Replay;
  readonly #judged: Player[];
  /** The moves that have yet to be judged, by how many came before them. */
  readonly #due: number[];
  /** By the ply that the move led to. */
  readonly #findings = new Map<number, Finding>();
  readonly #slider: HTMLInputElement;
  readonly #summary = html("div", { class: "summary" });
  readonly #nextSlip: HTMLElement;
  readonly #better = button("better", () => this.#toggleBetter(), {}, strings().showBetter);
  #ply: number;

  constructor(
    game: Game,
    private readonly scene: Scene,
    private readonly surface: Surface,
    private readonly frame: Frame,
    private readonly requests: Requests,
  ) {
    const words = strings();
    const { people, players, commentator } = scene.company;
    const { moves } = (this.#replay = new Replay(game));
    this.#judged = people.length > 0 ? people : players;
    this.#due = moves.flatMap(({ player }, ply) => (this.#judged.includes(player) ? ply : []));
    const last = (this.#ply = moves.length);
    this.#slider = html("input", { type: "range", max: last, "aria-label": words.moves });
    this.#slider.addEventListener("input", () => this.goTo(this.#slider.valueAsNumber));
    const step = (name: "first" | "previous" | "next" | "last", target: () => number) => {
      const attributes = { class: "tool", "aria-label": words.stepTo[name], "data-repeats": true };
      return button(name, () => this.goTo(target()), attributes, icon(name));
    };
    const steps = html(
      "div",
      { class: "steps" },
      step("first", () => 0),
      step("previous", () => this.#ply - 1),
      this.#slider,
      step("next", () => this.#ply + 1),
      step("last", () => last),
    );
    const repeats = { "data-repeats": true };
    this.#nextSlip = button("slip", () => this.#goToSlip(), repeats, words.nextMistake);
    const done = button("done", requests.close, { class: "primary" }, words.close);
    const others = html("div", { class: "row" }, this.#nextSlip, this.#better, done);
    frame.showPanel(html("div", { class: "panel review" }, steps, others, this.#summary));
    frame.moves.show(commentator.commentary(moves));
    frame.moves.unmark();
    this.goTo(last);
    this.askAgain();
  }

  goTo(wanted: number): void {
    const ply = Math.max(0, Math.min(wanted, this.#replay.moves.length));
    const scene = this.#sceneAt(ply, this.scene.facing);
    if (ply === this.#ply + 1) void this.surface.showMove(scene);
    else this.surface.show(scene);
    this.#ply = ply;
    this.#slider.valueAsNumber = ply;
    this.#better.ariaPressed = "false";
    this.frame.moves.setCurrent(ply);
    this.#describe();
  }

  /** Takes the verdict on the move that followed `ply` others. */
  take(ply: number, finding: Finding | null): void {
    if (ply === this.#due[0]) {
      this.#due.shift();
      if (finding) this.#findings.set(ply + 1, finding);
      const grade = finding?.grade ?? "sound";
      if (grade !== "sound") this.frame.moves.mark(ply + 1, grade, strings().grades[grade]);
      this.#describe();
    }
  }

  /** Asks for the next verdict, or sums up. */
  askAgain(): void {
    const [next] = this.#due;
    if (next === undefined) return fill(this.#summary, ...this.#judged.map((p) => this.#tally(p)));
    fill(this.#summary, html("small", {}, strings().judging(next + 1, this.#replay.moves.length)));
    this.requests.judge(next);
  }

  /** The table will not judge this game now. */
  stop(why: string): void {
    fill(this.#summary, html("small", {}, strings().labelled(strings().noVerdicts, why)));
  }

  #tally(player: Player): HTMLElement {
    const words = strings();
    const own = [...this.#findings].filter(
      ([ply]) => this.#replay.moves[ply - 1]?.player === player,
    );
    const count = (wanted: string) => own.filter(([, { grade }]) => grade === wanted).length;
    const counts = words.judged(count("mistake"), count("blunder"));
    return html("small", {}, words.labelled(this.scene.company.nameOf(player), counts));
  }

  #sceneAt(ply: number, viewer: Player, move?: string | null): Scene {
    const snapshot = this.#replay.at(ply).snapshot(viewer);
    const mark: Played | null = snapshot.legalMoves.find((legal) => legal.move === move) ?? null;
    return { ...this.scene, snapshot, mark, view: null };
  }

  #slips(): number[] {
    const isSlip = ({ grade }: Finding) => grade === "mistake" || grade === "blunder";
    return [...this.#findings].filter(([, finding]) => isSlip(finding)).map(([ply]) => ply);
  }

  #goToSlip(): void {
    const slips = this.#slips();
    this.goTo(slips.find((ply) => ply > this.#ply) ?? slips[0] ?? this.#ply);
  }

  #describe(): void {
    const words = strings();
    const { moves } = this.frame;
    const { grade, betterMove, betterLine = [] } = this.#findings.get(this.#ply) ?? {};
    const line = ltr(betterLine.slice(0, MAX_LINE_MOVES).join(" "));
    const better =
      grade !== "sound" && betterMove && (this.scene.company.messages.move?.(betterMove) ?? line);
    const title = words.list([
      words.moveOf(this.#ply, this.#replay.moves.length),
      grade ? words.grades[grade] : "",
    ]);
    const told = [sentence(moves.lineAt(this.#ply)), moves.noteAt(this.#ply)];
    const showsBetter = better && this.#better.ariaPressed === "true";
    const played = told.filter(Boolean).join(" — ");
    this.frame.say(title, showsBetter ? words.labelled(words.better, better) : played);
    enable(this.#better, Boolean(better));
    enable(this.#nextSlip, this.#slips().length > 0);
  }

  /** Shows the board as it was before the move, with the better one drawn on it. */
  #toggleBetter(): void {
    if (this.#better.ariaPressed === "true") return this.goTo(this.#ply);
    // Only the mover's snapshot has the legal moves.
    const mover = this.#replay.moves[this.#ply - 1]?.player ?? 0;
    const better = this.#findings.get(this.#ply)?.betterMove;
    this.surface.show(this.#sceneAt(this.#ply - 1, mover, better));
    this.#better.ariaPressed = "true";
    this.#describe();
  }
}
