import { whole } from "../common/arguments.js";
import { attempt } from "../common/error.js";
import type { Kit } from "../common/kit.js";
import { BaseRecord } from "../common/record.js";
import type { Family } from "../common/types.js";
import type * as Wasm from "../generated/checkers_rules.js";

/** Something written about a move: marks such as `?!`, a glyph's number, a text, or other moves. */
export type PdnNote<Move> =
  | { strength: string }
  | { glyph: number }
  | { comment: string }
  | { variation: PdnVariation<Move> };

/** What might have been played in place of a move. */
export interface PdnVariation<Move> {
  moves: Move[];
  /** Its own notes, each with the number of its moves that it follows. */
  notes: [ply: number, note: PdnNote<Move>][];
}

type PdnKit = Kit & { wasm: Pick<typeof Wasm, "main_line"> };

/** One game of a PDN file. */
export abstract class PdnRecord<F extends Family> extends BaseRecord<F> {
  readonly #kit: PdnKit;
  /** A viewer asks at every ply, so the text is read once for as long as it stays the same. */
  #read: (PdnVariation<F["move"]> & { text: string }) | undefined;

  /** @internal */
  constructor(kit: PdnKit, summary: string) {
    super(kit, summary);
    this.#kit = kit;
  }

  /** The notes that follow `ply` moves. Those of ply 0 come before the first move. */
  notes(ply: number): PdnNote<F["move"]>[] {
    const [wanted, text] = [whole(ply, "the ply"), this.toString()];
    if (this.#read?.text !== text) {
      const line = attempt(() => this.#kit.wasm.main_line(text));
      this.#read = { ...(JSON.parse(line) as PdnVariation<F["move"]>), text };
    }
    const found = this.#read.notes.filter(([at]) => at === wanted);
    return found.map(([, note]) => structuredClone(note));
  }
}
