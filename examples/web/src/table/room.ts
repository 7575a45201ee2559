/** Listens to a link, and shows its lobby or its game. It cannot tell where the table is. */
import { fill } from "../dom";
import { loadKit, type Kit } from "../games/kit";
import type { Link, Listener, Message } from "../link/protocol";
import { notify, reasonOf } from "../notices";
import { strings } from "../strings";
import { Lobby } from "./lobby";
import { stateAfter, type State } from "./state";
import { Table } from "./table";

export class Room implements Listener {
  /** Messages wait here, in order, while their game is loading. */
  #inbox = Promise.resolve();
  #kit: Promise<Kit | null> | null = null;
  #state: State | null = null;
  #lobby: Lobby | null = null;
  #table: Table | null = null;
  #isClosed = false;

  constructor(
    private readonly link: Link,
    private readonly parent: Element,
    private readonly onEnd: Listener["end"],
  ) {
    link.open(this);
  }

  receive(message: Message): void {
    this.#inTurn(() => this.#take(message));
  }

  caughtUp(): Promise<void> {
    return this.#inbox.then(() => this.#table?.caughtUp());
  }

  setReachable(isReachable: boolean): void {
    this.#inTurn(() => this.#table?.setReachable(isReachable));
  }

  setFairness(game: number, isFair: boolean): void {
    this.#inTurn(() => this.#table?.setFairness(game, isFair));
  }

  end(reason: Parameters<Listener["end"]>[0]): void {
    this.close();
    this.onEnd(reason);
  }

  close(): void {
    this.#isClosed = true;
    this.link.close();
    this.#table?.close();
  }

  #inTurn(act: () => void | Promise<void>): void {
    this.#inbox = this.#inbox.then(() => (this.#isClosed ? undefined : act())).catch(reportError);
  }

  async #take(message: Message): Promise<void> {
    if (!("view" in message)) {
      if (this.#table) this.#table.takeReply(message);
      else if ("error" in message) this.#lobby?.refuse(message.text ?? message.error);
      return;
    }
    const kit = await (this.#kit ??= loadKit(message.table.kind).catch((error) => {
      notify("loading", strings().cannotLoad, [reasonOf(error)]);
      return null;
    }));
    if (!kit || this.#isClosed) return;
    const state = (this.#state = stateAfter(message, kit, this.#state));
    const screen =
      message.table.game === 0
        ? (this.#lobby ??= new Lobby(this.link))
        : (this.#table ??= new Table(this.link, state));
    fill(this.parent, screen.element);
    screen.take(state);
  }
}
