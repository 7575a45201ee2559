/** The banners at the top of the page. There is at most one on each topic. */
import { button, html, type Child } from "./dom";
import { icon } from "./icons";
import { strings } from "./strings";

type Topic = "saving" | "restoring" | "loading" | "file";

export function dismiss(topic: Topic): void {
  document.querySelector(`#notices > [data-topic="${topic}"]`)?.remove();
}

/** `details` come from the libraries or the browser, and are in English. */
export function notify(topic: Topic, text: string, details: string[] = [], action?: Child): void {
  dismiss(topic);
  const lines = details.map((line) => html("small", { lang: "en", dir: "ltr" }, line));
  const close = { class: "tool", "aria-label": strings().close };
  const notice = html(
    "div",
    { class: "notice", "data-topic": topic },
    html("div", {}, text, ...lines, action ?? null),
    button("dismiss", () => dismiss(topic), close, icon("close")),
  );
  document.getElementById("notices")?.append(notice);
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
