import { closeButton, closeDialogs, confirmThen, showDialog } from "../dialog";
import { button, html } from "../dom";
import type { Action } from "../link/protocol";
import { languageField, paceField } from "../preferences-form";
import { strings } from "../strings";
import { invitation } from "./invitation";
import { rulesInForce } from "./rules-in-force";
import { can, type State } from "./state";

interface MenuActions {
  send(action: Action): void;
  download(): void;
  review(): void;
  translate(): void;
}

export function showMenu(state: State, link: string | null, actions: MenuActions): void {
  const words = strings();
  const { company, news } = state;
  const language = languageField(() => {
    closeDialogs();
    actions.translate();
  });
  const confirmed = (action: Action & string, label: string, question: string) => {
    const ask = () => confirmThen(question, label, () => actions.send(action));
    return can(state, action) && button(action, ask, {}, label);
  };
  const name = company.nameOf(news.to ?? 0);
  const showsHands = company.kit.hasHands && news.table.outcome === null;
  const warn = () => confirmThen(words.showsEveryHand, words.download, actions.download);
  const lessons = company.lessons.map((lesson) => html("li", {}, lesson));
  const howToPlay = [html("summary", {}, words.howToPlay), html("ul", {}, ...lessons)];
  const hasRecord = can(state, "record");
  showDialog(
    company.title,
    html("details", {}, ...howToPlay),
    rulesInForce(company),
    link !== null && invitation(link),
    hasRecord && button("download", showsHands ? warn : actions.download, {}, words.download),
    hasRecord &&
      !showsHands &&
      news.ply > 0 &&
      button("review-now", actions.review, {}, words.review),
    confirmed("offer_draw", words.offerDraw, words.confirmDraw),
    confirmed("resign", words.resign, words.confirmResign(name)),
    link !== null && !news.table.outcome && confirmed("leave", words.leave, words.confirmLeave),
    language,
    paceField(),
    closeButton(),
  );
}
