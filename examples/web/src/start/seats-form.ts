import type { Player } from "checkers-jackaroo/jackaroo";
import { html } from "../dom";
import type { Game, Kit } from "../games/kit";
import { colorName } from "../match";
import { dropDown } from "../preferences-form";
import { cleanName, isLevel, LEVELS, MAX_NAME_LENGTH, type Seat } from "../seats";
import { strings } from "../strings";

function seatRow(kit: Kit, player: Player, seat: Seat, team: string | null): HTMLElement {
  const words = strings();
  const color = colorName(kit.kind, player);
  const name = html("input", {
    value: seat.name,
    placeholder: color,
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "off",
    "aria-label": words.nameFor(color),
    "data-key": `name-${player}`,
  });
  name.addEventListener("input", () => (seat.name = cleanName(name.value)));

  const levels = LEVELS.map((level) => [`level${level}`, words.levels[level]]);
  const options: Record<string, string> = { person: words.person, ...Object.fromEntries(levels) };
  const selected = seat.level ? `level${seat.level}` : "person";
  const who = dropDown(`seat-${player}`, options, selected, (value) => {
    const level = Number(value.replace("level", ""));
    seat.level = isLevel(level) ? level : null;
  });
  who.ariaLabel = words.playedBy(color);
  const tag = team && html("span", { class: "team" }, team);
  return html("div", { class: "seat" }, kit.badge(player), name, tag, who);
}

/** One row for each player of `game`. It edits `seats` in place. */
export function seatsForm(kit: Kit, game: Game, seats: Seat[]): HTMLElement {
  const teams = game.players().map((player) => game.teamOf(player));
  const hasTeams = new Set(teams).size < teams.length;
  const rows = game.players().map((player) => {
    const team = hasTeams ? strings().team(teams[player] ?? player) : null;
    const seat = seats[player];
    return seat ? seatRow(kit, player, seat, team) : null;
  });
  return html("fieldset", {}, html("legend", {}, strings().seats), ...rows);
}
