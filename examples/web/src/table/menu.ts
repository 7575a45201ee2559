import { closeButton, closeDialogs, confirmThen, showDialog } from "../dialog";
import { button, download, html } from "../dom";
import type { Match } from "../match";
import { languageField, paceField } from "../preferences-form";
import { writeSeats } from "../seats";
import { strings } from "../strings";

interface MenuActions {
  resign: (() => void) | null;
  review: (() => void) | null;
  translate(): void;
}

function downloadRecord({ kit, game, seats, record: opened }: Match): void {
  const words = strings();
  const save = () => {
    const whole = { assuming: game.rules(), maxBytes: Infinity, maxNotes: Infinity };
    const record = opened ? kit.read(opened, whole) : kit.record(game);
    record.setGame(game);
    writeSeats(kit.kind, record, seats);
    download(`${kit.kind}.${kit.fileExtension}`, record.toString());
  };
  if (kit.hasHands && !game.isOver()) confirmThen(words.showsEveryHand, words.download, save);
  else save();
}

/** The settings of this table that a new one would not have, and the main ones. */
function rulesInForce({ kit, game }: Match): HTMLElement {
  const messages = kit.messages();
  const usual = messages.settings();
  const lines = messages.settings(game.rules()).flatMap((setting) => {
    const { key, name, group, isSwitch, choices, selected } = setting;
    const isUsual = usual.some((other) => other.key === key && other.selected === selected);
    if (isUsual && (group !== null || isSwitch)) return [];
    const value = isSwitch ? strings().offAndOn[selected] : choices[selected]?.name;
    const line = value?.includes(":") ? value : strings().labelled(name, value ?? "");
    return html("li", {}, line);
  });
  return html("ul", { class: "rules" }, ...lines);
}

export function showMenu(match: Match, { resign, review, translate }: MenuActions): void {
  const words = strings();
  const language = languageField(() => {
    closeDialogs();
    translate();
  });
  showDialog(
    match.title(),
    html("p", {}, words.goals[match.kit.kind]),
    rulesInForce(match),
    button("download", () => downloadRecord(match), {}, words.download),
    review && match.game.ply() > 0 && button("review-now", review, {}, words.review),
    resign && button("resign", resign, {}, words.resign),
    language,
    paceField(),
    closeButton(),
  );
}
