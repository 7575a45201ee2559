import { button, html, type Child } from "./dom";
import { strings } from "./strings";

/** Shows a modal dialog, which any of its buttons closes. */
export function showDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const heading = html("h2", { id: "dialog-title" }, title);
  const dialog = html("dialog", { "aria-labelledby": heading.id }, heading, ...content);
  // Capturing closes it before the button acts, which may open another.
  dialog.addEventListener(
    "click",
    ({ target }) => {
      if (target instanceof Element && target.closest("button")) dialog.close();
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
