/** Which places of a Jackaroo board can be tapped, and what each is called. */
import type { Place, PlacedPiece, Selection, Snapshot } from "checkers-jackaroo/jackaroo";
import type { Match } from "../match";
import { strings } from "../strings";
import type { Spot } from "../surface/spots";
import { isSamePlace, keyOf, locate, placeName } from "./places";

const RING_SIZE = 40;

/** What going to `place` would do: how many steps it takes, and whether it kills. */
function outlook(selection: Selection, place: Place): { steps: number; takes: boolean } {
  const events = selection.preview({ place }).slice(selection.effects().length);
  const [steps = 0] = events.flatMap((event) =>
    "moved" in event ? event.moved.path.length - 1 : [],
  );
  return { steps, takes: events.some((event) => "killed" in event) };
}

/** A spot for each choice and each marble. */
export function spotsOf(
  match: Match,
  snapshot: Snapshot,
  pieces: PlacedPiece[],
  selection: Selection | undefined,
  tap: (place: Place) => void,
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
      const { steps, takes } = isGoal ? outlook(selection, place) : { steps: 0, takes: false };
      const here = pieces.filter(({ at }) => isAt(at.place));
      const marble = here[0] ? words.marbleOf(match.nameOf(here[0].color)) : words.empty;
      const label = words.list([
        placeName(place, (player) => match.nameOf(player)),
        "home" in place ? words.marbles(here.length) : marble,
        snapshot.protected.some((cell) => isAt(cell.place)) ? words.protectedMarble : "",
        steps > 0 ? words.steps(steps) : "",
        words.states[state],
      ]);
      const width = steps > 0 ? board.pitch : RING_SIZE;
      const size = "home" in place ? 2 * board.homeRadius + 12 : width;
      const { x, y } = locate(board, place);
      const text = steps > 0 ? String(steps) : "";
      return { key, x, y, size, label, state, text, takes, tap: () => tap(place) };
    },
  );
  return spots.sort((a, b) => a.key.localeCompare(b.key, "en", { numeric: true }));
}
