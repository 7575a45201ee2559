import { jsonOf, wrong } from "../common/arguments.js";
import { plain } from "../common/json.js";
import type { Stored } from "../common/types.js";
import { BaseSelection, BaseView, loadView } from "../common/view.js";
import type { Geometry, Place, Point, Stage } from "../generated/jackaroo.js";
import { type Types, kit } from "./kit.js";

/** Far beyond any board. */
const MAX_COORDINATE = 1_000_000;

/** All that one viewer may know: everything but the other hands and the draw pile. */
export class View extends BaseView<Types> {
  /** Loads what `toJSON` or Rust stored. */
  static fromJSON(view: Stored | string): View {
    return new View(kit, loadView(kit, view));
  }

  /** A selection with nothing tapped. Take a new one from each new view. */
  selection(): Selection {
    return new Selection(kit, this.json);
  }

  /** The empty board, with the viewer at the bottom. */
  geometry(): Geometry {
    return plain(kit.wasm.geometry(this.json));
  }

  /** The place at a point of this view's `geometry`, as from a finger. */
  placeAt(point: Point): Place | null {
    return plain(
      kit.wasm.place_at(this.json, coordinate(point?.x, "x"), coordinate(point?.y, "y")),
    );
  }
}

function coordinate(value: unknown, name: string): number {
  if (typeof value === "number" && Math.abs(value) <= MAX_COORDINATE) return Math.round(value);
  throw wrong(`the point's ${name}`, `a number within ${MAX_COORDINATE} of 0`, value);
}

/** A move in the making: a card, a marble, its destination, then the rest of a 7. */
export class Selection extends BaseSelection<Types> {
  /** What is asked for next. */
  stage(): Stage {
    return this.state.stage;
  }

  /** @internal */
  protected encode(tap: unknown): string {
    return jsonOf(tap, "the tap");
  }
}
