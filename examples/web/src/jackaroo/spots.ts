/** Which places of a Jackaroo board can be tapped, and what each is called. */
import type { Place, PlacedPiece, Selection, Snapshot } from "checkers-jackaroo/jackaroo";
import { strings } from "../strings";
import type { Spot } from "../surface/spots";
import type { Company } from "../table/company";
import type { Marbles } from "./marbles";
import { isSamePlace, keyOf, locate, moveBegunBy, placeName } from "./places";

const RING_SIZE = 40;

/** What going to `place` would do: how many steps it takes, and whether it kills. */
function outlook(snapshot: Snapshot, selection: Selection, place: Place) {
  const taps = [...selection.taps(), { place }];
  // After the card, each part of a move has two taps: its marble and its goal.
  const part = moveBegunBy(snapshot, taps)?.parts[(taps.length - 1) / 2 - 1];
  const steps = part && !("home" in part.from.place) ? part.path.length - 1 : 0;
  return { steps, takes: part !== undefined && part.victims.length > 0 };
}

export interface Board {
  company: Company;
  snapshot: Snapshot;
  pieces: PlacedPiece[];
  marbles: Marbles;
}

/** A spot for each choice and each marble. */
export function spotsOf(
  { company, snapshot, pieces, marbles }: Board,
  selection: Selection | undefined,
  tap: (place: Place, wasDropped: boolean) => void,
): Spot[] {
  const words = strings();
  const { board } = snapshot;
  const placesOf = (taps = selection?.choices() ?? []) =>
    taps.flatMap((each) => (typeof each === "object" && "place" in each ? each.place : []));
  const choices = placesOf();
  const stage = selection?.stage();
  const holdsMarble = stage === "destination" || stage === "other_marble";
  const chosen = holdsMarble ? placesOf(selection?.taps()).at(-1) : undefined;
  const places = [...pieces.map(({ at }) => at.place), ...choices];

  const spots = [...new Map(places.map((place) => [keyOf({ place }), place]))].map(
    ([key, place]): Spot => {
      const isAt = (other: Place | undefined) => other !== undefined && isSamePlace(other, place);
      const state = choices.some(isAt) ? "lit" : isAt(chosen) ? "chosen" : "plain";
      const isGoal = selection && state === "lit" && stage === "destination";
      const { steps = 0, takes = false } = isGoal ? outlook(snapshot, selection, place) : {};
      const here = pieces.filter(({ at }) => isAt(at.place));
      const marble = here[0] ? words.marbleOf(company.nameOf(here[0].color)) : words.empty;
      const label = words.list([
        placeName(place, (player) => company.nameOf(player)),
        "home" in place ? words.marbles(here.length) : marble,
        snapshot.protected.some((cell) => isAt(cell.place)) ? words.protectedMarble : "",
        steps > 0 ? words.steps(steps) : "",
        words.states[state],
      ]);
      const width = steps > 0 ? board.pitch : RING_SIZE;
      const { x, y } = locate(board, place);
      return {
        key,
        x,
        y,
        size: "home" in place ? 2 * board.homeRadius + 12 : width,
        label,
        state,
        isRoomy: "home" in place,
        piece: marbles.on(place),
        text: steps > 0 ? String(steps) : "",
        takes,
        tap: (wasDropped) => tap(place, wasDropped),
      };
    },
  );
  return spots.sort((a, b) => a.key.localeCompare(b.key, "en", { numeric: true }));
}
