/** What was last chosen on the start screen. It outlasts a reload. */
import { KINDS, type Kind, type Kit } from "../games/kit";
import type { Setup } from "../link/protocol";
import { recall, remember } from "../preferences";
import { cleanName, isLevel, type Seat } from "../seats";

export const USUAL_LEVEL = "level2";
const MAX_SEATS = 4;

export const CLOCKS = {
  none: {},
  blitz: { clock: "180+2" },
  rapid: { clock: "600+5" },
  slow: { clock: "1800+15" },
  turn: { turn_limit: 30_000 },
} satisfies Record<string, Setup>;

/** A game that has not begun, and who is to sit at it. */
export interface Draft {
  rules: string;
  here: Seat[];
  online: Seat[];
}

export interface Form {
  kind: Kind;
  place: "here" | "online";
  clock: keyof typeof CLOCKS;
  drafts: Partial<Record<Kind, Draft>>;
}

export function recallForm(): Form {
  let stored: Partial<Form> = {};
  try {
    stored = { ...(JSON.parse(recall("form") ?? "{}") as Partial<Form>) };
  } catch {
    // A damaged form starts afresh.
  }
  return {
    kind: KINDS.find((kind) => kind === stored.kind) ?? "jackaroo",
    place: stored.place === "online" ? "online" : "here",
    clock: stored.clock && Object.hasOwn(CLOCKS, stored.clock) ? stored.clock : "none",
    drafts: { ...stored.drafts },
  };
}

export function rememberForm(form: Form): void {
  remember("form", JSON.stringify(form));
}

/** The draft that was remembered, if it still holds together, or else the usual one. */
export function draftFor(kit: Kit, recalled: Draft | undefined): Draft {
  const fourOf = (seat: (player: number) => Seat) =>
    Array.from({ length: MAX_SEATS }, (_, p) => seat(p));
  const checked = (seats: Seat[]) =>
    fourOf((player) => {
      const { name = "", level } = seats[player] ?? {};
      return { name: cleanName(name), level: isLevel(level) ? level : null };
    });
  try {
    if (recalled) {
      const rules = kit.start(recalled.rules).rules();
      return { rules, here: checked(recalled.here), online: checked(recalled.online) };
    }
  } catch {
    // It is made afresh.
  }
  const game = kit.start();
  const person = game.playerToMove() ?? 0;
  const here = fourOf((player) => ({ name: "", level: player === person ? null : USUAL_LEVEL }));
  return { rules: game.rules(), here, online: checked([]) };
}
