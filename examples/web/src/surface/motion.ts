/**
 * Pauses and animations. A board is always drawn as it is after a move, and pieces are then
 * animated from where they were. So a redraw may cut in at any moment, and leaves nothing astray.
 */
import type { Point } from "checkers-jackaroo/jackaroo";
import { PACES, preferences } from "../preferences";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms * PACES[preferences.pace]));
}

/** Holds the first frame for `delay` milliseconds, then runs. It resolves even if cut short. */
export async function animate(
  element: Element | null | undefined,
  frames: Keyframe[],
  duration: number,
  delay = 0,
): Promise<void> {
  const pace = PACES[preferences.pace];
  if (!element || reducedMotion.matches || pace === 0) return;
  element.animate(frames, { duration: duration * pace, delay: delay * pace, fill: "backwards" });
  // A hidden tab does not finish its animations, and the game should go on there.
  await pause(delay + duration);
}

export function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

/** Frames that hop from point to point, growing by `lift` between them. */
export function hops(points: Point[], lift: number): Keyframe[] {
  return points.flatMap((to, index) => {
    const landed = { transform: `${translation(to)} scale(1)`, easing: "ease-in" };
    const from = points[index - 1];
    if (!from) return landed;
    const halfway = translation({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    return [{ transform: `${halfway} scale(${lift})`, easing: "ease-out" }, landed];
  });
}
