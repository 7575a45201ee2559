/** The rules of a table, as a form made from the library's own descriptions. */
import { html } from "../dom";
import type { Setting } from "../games/kit";
import { dropDown } from "../preferences-form";

type OnChange = (rules: string) => void;

/** Whether the other rules leave it anything to decide. */
export function isOffered({ choices }: Setting): boolean {
  return choices.filter(({ isIdle }) => !isIdle).length > 1;
}

export function settingField(setting: Setting, onChange: OnChange): HTMLElement {
  const { key, name, choices, selected, isSwitch } = setting;
  const choose = (index: number) => {
    const choice = choices[index];
    if (choice) onChange(choice.rules);
  };
  let control: HTMLElement;
  if (isSwitch) {
    const box = html("input", { type: "checkbox", checked: selected === 1, "data-key": key });
    box.addEventListener("change", () => choose(Number(box.checked)));
    control = box;
  } else {
    // A choice's name may repeat the setting's before a colon, so that it can stand alone.
    const labels = choices.map((choice, index) => [index, choice.name.replace(/^[^:]*:\s*/, "")]);
    const offered = labels.filter((_, index) => index === selected || !choices[index]?.isIdle);
    control = dropDown(key, Object.fromEntries(offered), String(selected), (index) =>
      choose(+index),
    );
  }
  const description = choices[selected]?.description ?? setting.description;
  const label = html("span", {}, name, description && html("small", {}, description));
  return html("label", { class: "field" }, label, control);
}

/** The settings under their headings. */
export function settingGroups(settings: Setting[], onChange: OnChange): HTMLElement[] {
  return [...new Set(settings.map(({ group }) => group))].map((heading) => {
    const members = settings.filter(({ group }) => group === heading);
    const fields = members.map((setting) => settingField(setting, onChange));
    return html("fieldset", {}, heading && html("legend", {}, heading), ...fields);
  });
}
