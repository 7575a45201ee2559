/** What takes the place of the hand while the screen goes from one person to the next. */
import type { Player } from "checkers-jackaroo/jackaroo";
import { button, html } from "../dom";
import { strings } from "../strings";
import type { Company } from "./company";

export function handOverPanel(company: Company, player: Player, take: () => void): HTMLElement {
  const label = [company.kit.badge(player), strings().showCards(company.nameOf(player))];
  const show = button("reveal", take, { class: "primary large" }, ...label);
  return html("div", { class: "panel hand-over" }, show);
}
