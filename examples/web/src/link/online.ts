/** A table on the server that serves the page. A connection that is lost is made again. */
import { dismiss, notify } from "../notices";
import { addressOf } from "../route";
import { strings } from "../strings";
import { Guest } from "./guest";
import { joining, type Link, type Listener, type Message, type Request } from "./protocol";

/** The server takes 20 messages a second. */
const SEND_EVERY_MS = 55;
/** A browser may not notice a dead connection for minutes, so a quiet one is asked for news. */
const MAX_QUIET_MS = 20_000;
const MAX_ANSWER_MS = 10_000;
const MAX_RETRY_MS = 8_000;

type Timer = ReturnType<typeof setTimeout> | undefined;

export class OnlineLink implements Link {
  readonly invitation: string;
  readonly #closing = new AbortController();
  readonly #guest: Guest;
  #listener: Listener | null = null;
  #socket: WebSocket | null = null;
  #outbox: Request[] = [];
  #since: number | null = null;
  #hasJoined = false;
  #isAwaiting = false;
  #failures = 0;
  #pacer: Timer;
  /** For the next attempt, or for the end of a silence. */
  #alarm: Timer;

  constructor(private readonly name: string) {
    this.invitation = addressOf({ table: name });
    this.#guest = new Guest(
      name,
      (request) => this.send(request),
      (game, isFair) => this.#listener?.setFairness(game, isFair),
    );
  }

  open(listener: Listener): void {
    this.#listener = listener;
    const { signal } = this.#closing;
    const hurry = () => (this.#socket ? this.send({ action: "look" }) : this.#connect());
    addEventListener("online", hurry, { signal });
    addEventListener("offline", hurry, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || hurry(), { signal });
    this.#connect();
  }

  join(): void {
    this.#since = null;
    this.send(joining());
  }

  /** What cannot be sent now is dropped: the news after the next join shows what became of it. */
  send(request: Request): void {
    if (this.#hasJoined) this.#post(this.#guest.sending(request));
  }

  close(): void {
    this.#closing.abort();
    this.#hangUp();
    dismiss("link");
  }

  #connect(): void {
    const address = new URL(`tables/${encodeURIComponent(this.name)}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => this.#post(joining({ token: this.#guest.token, since: this.#since }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(String(data)) as Message);
    socket.onclose = () => this.#lose();
    this.#setAlarm(MAX_ANSWER_MS, () => this.#lose());
  }

  #hangUp(): void {
    if (this.#socket) this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = null;
    this.#outbox = [];
    this.#hasJoined = this.#isAwaiting = false;
    clearTimeout(this.#alarm);
  }

  #lose(why = strings().reconnecting): void {
    this.#hangUp();
    this.#listener?.setReachable(false);
    notify("link", why, [], null, false);
    this.#setAlarm(Math.min(MAX_RETRY_MS, 250 * 2 ** this.#failures++), () => this.#connect());
  }

  #setAlarm(ms: number, ring: () => void): void {
    clearTimeout(this.#alarm);
    this.#alarm = setTimeout(ring, ms);
  }

  #post(request: Request): void {
    this.#outbox.push(request);
    if (this.#pacer === undefined) this.#flush();
  }

  #flush(): void {
    const request = this.#outbox.shift();
    this.#pacer = request && setTimeout(() => this.#flush(), SEND_EVERY_MS);
    if (!request) return;
    this.#socket?.send(JSON.stringify(request));
    if (!this.#isAwaiting) this.#setAlarm(MAX_ANSWER_MS, () => this.#lose());
    this.#isAwaiting = true;
  }

  #receive(message: Message): void {
    this.#isAwaiting = false;
    this.#setAlarm(MAX_QUIET_MS, () => this.send({ action: "look" }));
    if ("error" in message && !this.#hasJoined) return this.#turnedAway(message.code);
    if ("view" in message) {
      this.#since = message.seq;
      if (!this.#hasJoined) {
        this.#hasJoined = true;
        this.#failures = 0;
        dismiss("link");
        this.#guest.rejoined();
        this.#listener?.setReachable(true);
      }
    }
    this.#listener?.receive(message);
    this.#guest.receive(message);
  }

  #turnedAway(code: string | undefined): void {
    if (code === "no_such_table") {
      this.close();
      this.#listener?.end("noSuchTable");
    } else if (code === "not_your_seat") {
      this.#guest.token = null;
      this.#post(joining({ since: this.#since }));
    } else this.#lose(code?.endsWith("_full") ? strings().serverFull : undefined);
  }
}
