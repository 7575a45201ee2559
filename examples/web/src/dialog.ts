import { button, html, type Child } from "./dom";
import { strings } from "./strings";

/** Shows a modal dialog, which any of its buttons closes unless it has `data-stays`. */
export function showDialog(title: string, ...content: Child[]): HTMLDialogElement {
  // The focus starts on no button, so that one Enter too many does nothing.
  const heading = html("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title);
  const dialog = html("dialog", { "aria-labelledby": heading.id }, heading, ...content);
  // Capturing closes it before the button acts, which may open another.
  dialog.addEventListener(
    "click",
    ({ target }) => {
      if (target instanceof Element && target.closest("button:not([data-stays])")) dialog.close();
    },
    true,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function closeButton(label = strings().close): HTMLButtonElement {
  return button("close", closeDialogs, {}, label);
}

export function confirmThen(question: string, yes: string, act: () => void): void {
  const answers = [closeButton(strings().cancel), button("yes", act, { class: "primary" }, yes)];
  showDialog(question, html("div", { class: "row" }, ...answers));
}
