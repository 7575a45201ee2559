/** The banners at the top of the page. There is at most one on each topic. */
import { button, html, type Child } from "./dom";
import { icon } from "./icons";
import { strings } from "./strings";

type Topic = "saving" | "restoring" | "loading" | "file" | "link";

function shown(topic: Topic): Element | null {
  return document.querySelector(`#notices > [data-topic="${topic}"]`);
}

export function dismiss(topic: Topic): void {
  shown(topic)?.remove();
}

export function notify(
  topic: Topic,
  text: string,
  details: string[] = [],
  action: Child = null,
  canBeClosed = true,
): void {
  const lines = details.map((line) => html("small", { dir: "auto" }, line));
  const close = { class: "tool", "aria-label": strings().close };
  const notice = html(
    "div",
    { class: "notice", "data-topic": topic },
    html("div", {}, text, ...lines, action),
    canBeClosed && button("dismiss", () => dismiss(topic), close, icon("close")),
  );
  // A screen reader would tell of the same notice again.
  if (!action && shown(topic)?.isEqualNode(notice)) return;
  dismiss(topic);
  document.getElementById("notices")?.append(notice);
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
