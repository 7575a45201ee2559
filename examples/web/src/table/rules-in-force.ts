import { html } from "../dom";
import { isOffered } from "../start/settings-form";
import { strings } from "../strings";
import type { Company } from "./company";

/** The settings of this table that a new one would not have, and the main ones. */
export function rulesInForce({ messages, settings }: Company): HTMLElement {
  const usual = messages.settings();
  const lines = settings.filter(isOffered).flatMap((setting) => {
    const { key, name, group, isSwitch, choices, selected } = setting;
    const isUsual = usual.some((other) => other.key === key && other.selected === selected);
    if (isUsual && (group !== null || isSwitch)) return [];
    const value = isSwitch ? strings().offAndOn[selected] : choices[selected]?.name;
    const line = value?.includes(":") ? value : strings().labelled(name, value ?? "");
    return html("li", {}, line);
  });
  return html("ul", { class: "rules" }, ...lines);
}
