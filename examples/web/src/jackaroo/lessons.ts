/** What a newcomer needs to know of Jackaroo, and which of it matters now. */
import type { Snapshot } from "checkers-jackaroo/jackaroo";
import type { Setting } from "../games/kit";
import { strings } from "../strings";

export function lessons(settings: Setting[]): string[] {
  const { race, fielding, discarding, protection, complex, partner } = strings().lessons;
  const selected = (key: string) => settings.find((each) => each.key === key)?.selected;
  const FOUR_PLAYERS = 2;
  const hasPartners = selected("players") === FOUR_PLAYERS && !selected("no-teams");
  return [
    race,
    fielding,
    ...(selected("fold") ? [] : [discarding]),
    protection,
    ...(selected("mode") ? [complex] : []),
    ...(hasPartners ? [partner] : []),
  ];
}

export function isAllAtHome({ pieces, side }: Snapshot): boolean {
  return !pieces.some(({ color, at }) => color === side && "track" in at.place);
}

/** `all` again, from the lesson that fits the snapshot best. */
export function mostNeededFirst(all: string[], snapshot: Snapshot): string[] {
  const { protection, complex, nowPartner } = strings().lessons;
  const { viewer, side, hand } = snapshot;
  if (viewer !== "spectator" && side !== viewer.player) return [nowPartner, ...all];
  if (isAllAtHome(snapshot)) return all;
  const holdsComplexCard =
    all.includes(complex) && hand.some(({ rank }) => [5, 10, 13].includes(rank));
  const needed = holdsComplexCard ? complex : snapshot.protected.length > 0 ? protection : "";
  const index = Math.max(0, all.indexOf(needed));
  return [...all.slice(index), ...all.slice(0, index)];
}
