import { html } from "./dom";
import { LANGUAGES, prefer, preferences } from "./preferences";
import { strings } from "./strings";

/** A drop-down list of `options`, which are labels by value. */
export function dropDown<Value extends string>(
  key: string,
  options: Record<Value, string>,
  selected: Value,
  onChange: (value: Value) => void,
): HTMLSelectElement {
  const items = Object.entries<string>(options).map(([value, label]) =>
    html("option", { value, selected: value === selected }, label),
  );
  const select = html("select", { "data-key": key }, ...items);
  select.addEventListener("change", () => onChange(select.value as Value));
  return select;
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

export function languageField(onChange: () => void): HTMLElement {
  const select = dropDown("language", LANGUAGES, preferences.language, (language) => {
    prefer("language", language);
    onChange();
  });
  return field(strings().language, select);
}

export function paceField(): HTMLElement {
  const { pace, paces } = strings();
  return field(
    pace,
    dropDown("pace", paces, preferences.pace, (chosen) => prefer("pace", chosen)),
  );
}
