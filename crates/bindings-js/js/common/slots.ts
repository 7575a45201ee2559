// The garbage collector cannot free WebAssembly's memory, and finalizers do not run while a loop
// does. So a module holds a bounded number of games. To make room, the one that came first moves out
// to its JSON, which is collected with its `Game`, and it moves back in when it is next used.

import { attempt } from "./error.js";

export const MAX_RESIDENTS = 1024;

interface Storage {
  store(slot: number): string;
  restore(slot: number, json: string): void;
}

/** Where a game is: in a slot, or out as JSON. */
export class Handle {
  constructor(public place: number | string) {}
}

export class Slots {
  readonly #storage: Storage;
  readonly #residents: (Handle | undefined)[] = [];
  #next = 0;

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** Frees a slot, and has `fill` put a game there. */
  admit(fill: (slot: number) => void, handle = new Handle("")): Handle {
    const slot = this.#next;
    const oldest = this.#residents[slot];
    if (oldest) oldest.place = this.#storage.store(slot);
    this.#residents[slot] = undefined;
    attempt(() => fill(slot));
    [this.#residents[slot], handle.place] = [handle, slot];
    this.#next = (slot + 1) % MAX_RESIDENTS;
    return handle;
  }

  /** The game's slot, which holds until another game is admitted. */
  slotOf(handle: Handle): number {
    const { place } = handle;
    if (typeof place === "string") this.admit((slot) => this.#storage.restore(slot, place), handle);
    return handle.place as number;
  }

  jsonOf({ place }: Handle): string {
    return typeof place === "string" ? place : this.#storage.store(place);
  }
}
