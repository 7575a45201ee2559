/** Steps through a game on the board, while the worker judges the people's moves. */
import type { Verdict } from "checkers-jackaroo/checkers/bots";

import { button, enable, html } from "../dom";
import { icon } from "../icons";
import { ltr, strings } from "../strings";
import type { Scene, Surface } from "../surface/surface";
import { ask } from "../worker/client";
import type { Frame } from "./frame";
import { Replay } from "./replay";

/** The package grades every game alike. */
type Finding = Pick<Verdict, "grade"> & { betterMove: string | null };

export class Review {
  readonly #replay: Replay;
  /** By the ply that the move led to. */
  readonly #findings = new Map<number, Finding>();
  readonly #slider: HTMLInputElement;
  readonly #summary = html("small");
  readonly #nextSlip = button("slip", () => this.#goToSlip(), {}, strings().nextMistake);
  readonly #better = button("better", () => this.#toggleBetter(), {}, strings().showBetter);
  #ply: number;

  constructor(
    private readonly scene: Scene,
    private readonly surface: Surface,
    private readonly frame: Frame,
    private readonly phase: AbortSignal,
    close: () => void,
  ) {
    const words = strings();
    this.#replay = new Replay(scene.game);
    const last = (this.#ply = this.#replay.moves.length);
    this.#slider = html("input", { type: "range", max: last, "aria-label": words.moves });
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    const step = (name: "first" | "previous" | "next" | "last", target: () => number) => {
      const attributes = { class: "tool", "aria-label": words.stepTo[name] };
      return button(name, () => this.#goTo(target()), attributes, icon(name));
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
    const done = button("done", close, { class: "primary" }, words.close);
    const others = html("div", { class: "row" }, this.#nextSlip, this.#better, done);
    frame.showPanel(html("div", { class: "panel review" }, steps, others, this.#summary));
    frame.moves.link((ply) => this.#goTo(ply));
    this.#goTo(last);
    void this.#judgeAll();
  }

  async #judgeAll(): Promise<void> {
    const { match, game } = this.scene;
    const words = strings();
    const replay = new Replay(game);
    const hasPeople = match.people().length > 0;
    try {
      for (const [index, move] of replay.moves.entries()) {
        const before = replay.at(index);
        const player = hasPeople ? match.personToMove(before) : before.playerToMove();
        if (player === null) continue;
        this.#summary.textContent = words.judging(index + 1, replay.moves.length);
        const verdict = await ask("judge", match.kit.kind, before.view(player).toJSON(), move);
        if (this.phase.aborted) return;
        if (verdict) this.#note(index + 1, verdict);
      }
      const grades = [...this.#findings.values()].map(({ grade }) => grade);
      const count = (wanted: string) => grades.filter((grade) => grade === wanted).length;
      this.#summary.textContent = words.judged(count("mistake"), count("blunder"));
    } catch {
      this.#summary.textContent = words.botFailed;
    }
  }

  #note(ply: number, { grade, betterMove }: Finding): void {
    this.#findings.set(ply, { grade, betterMove: grade === "sound" ? null : betterMove });
    if (grade !== "sound") this.frame.moves.mark(ply, grade, strings().grades[grade]);
    if (ply === this.#ply) this.#describe();
    enable(this.#nextSlip, this.#slips().length > 0);
  }

  #slips(): number[] {
    const isSlip = ({ grade }: Finding) => grade === "mistake" || grade === "blunder";
    return [...this.#findings].filter(([, finding]) => isSlip(finding)).map(([ply]) => ply);
  }

  #goToSlip(): void {
    const slips = this.#slips();
    this.#goTo(slips.find((ply) => ply > this.#ply) ?? slips[0] ?? this.#ply);
  }

  #goTo(wanted: number): void {
    const ply = Math.max(0, Math.min(wanted, this.#replay.moves.length));
    const scene = { ...this.scene, game: this.#replay.at(ply) };
    if (ply === this.#ply + 1) void this.surface.showMove(scene);
    else this.surface.show(scene);
    this.#ply = ply;
    this.#slider.valueAsNumber = ply;
    this.#better.ariaPressed = "false";
    this.frame.moves.setCurrent(ply);
    enable(this.#nextSlip, this.#slips().length > 0);
    this.#describe();
  }

  #describe(): void {
    const words = strings();
    const { grade, betterMove } = this.#findings.get(this.#ply) ?? {};
    const better = betterMove && (this.scene.messages.move?.(betterMove) ?? ltr(betterMove));
    const title = words.list([
      words.moveOf(this.#ply, this.#replay.moves.length),
      grade ? words.grades[grade] : "",
    ]);
    const played = this.frame.moves.lineAt(this.#ply) ?? "";
    const showsBetter = better && this.#better.ariaPressed === "true";
    this.frame.say(title, showsBetter ? words.labelled(words.better, better) : played);
    enable(this.#better, Boolean(better));
  }

  /** Shows the board as it was before the move, with the better one drawn on it. */
  #toggleBetter(): void {
    if (this.#better.ariaPressed === "true") return this.#goTo(this.#ply);
    const game = this.#replay.at(this.#ply - 1);
    const hint = this.#findings.get(this.#ply)?.betterMove ?? null;
    // Only the mover's snapshot has the legal moves of a game with hands.
    const mover = this.scene.match.kit.hasHands ? game.playerToMove() : null;
    this.surface.show({ ...this.scene, game, hint, facing: mover ?? this.scene.facing });
    this.#better.ariaPressed = "true";
    this.#describe();
  }
}
