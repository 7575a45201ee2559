import { moverOf } from "../games/kit";
import { strings } from "../strings";
import type { State } from "./state";

/** Whom the table is waiting for, when that is not the person at the screen. */
export function statusOf({ news, company, snapshot }: State, isOnline: boolean): string {
  const words = strings();
  const mover = moverOf(snapshot);
  if (mover === null) return "";
  const name = company.nameOf(mover);
  if (news.table.pass_to !== null) return words.passTo(name);
  const { level, away, out, connected } = news.table.seats[mover] ?? {};
  const person = connected ? words.waitingFor(name) : words.waitingForReturn(name);
  const status = level || away || out ? words.thinking(name) : person;
  return isOnline && news.to === null ? words.labelled(words.watching, status) : status;
}
