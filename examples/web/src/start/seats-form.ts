import type { Player } from "checkers-jackaroo/jackaroo";
import { html } from "../dom";
import type { Game, Kit } from "../games/kit";
import { dropDown } from "../preferences-form";
import { cleanName, isLevel, MAX_NAME_LENGTH, type Seat } from "../seats";
import { strings } from "../strings";
import { colorName } from "../table/company";

interface Seating {
  kit: Kit;
  /** Online, people choose their seats and their names at the table. */
  isOnline: boolean;
  onChange(): void;
}

function seatRow(seating: Seating, player: Player, seat: Seat, team: string | null): HTMLElement {
  const { kit, isOnline, onChange } = seating;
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
  const orient = () => (name.dir = name.value ? "auto" : document.dir);
  orient();
  name.addEventListener("input", () => {
    seat.name = cleanName(name.value);
    orient();
    onChange();
  });

  const options = { person: words.person, ...words.levels };
  const who = dropDown(`seat-${player}`, options, seat.level ?? "person", (value) => {
    seat.level = isLevel(value) ? value : null;
    onChange();
  });
  who.ariaLabel = words.playedBy(color);
  const badge = html("span", { class: "side" }, kit.badge(player), team && html("small", {}, team));
  return html("div", { class: "seat" }, badge, isOnline ? html("strong", {}, color) : name, who);
}

/** One row for each player of `game`. It edits `seats` in place. */
export function seatsForm(game: Game, seats: Seat[], seating: Seating): HTMLElement {
  const teams = game.players().map((player) => game.teamOf(player));
  const hasTeams = new Set(teams).size < teams.length;
  const rows = game.players().map((player) => {
    const team = hasTeams ? strings().team(teams[player] ?? player) : null;
    const seat = seats[player];
    return seat ? seatRow(seating, player, seat, team) : null;
  });
  return html("fieldset", {}, html("legend", {}, strings().seats), ...rows);
}
