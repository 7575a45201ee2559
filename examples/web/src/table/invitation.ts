import { button, html } from "../dom";
import { strings } from "../strings";

/** A table's link, with ways to pass it on. */
export function invitation(url: string): HTMLElement {
  const words = strings();
  const about = { "aria-label": words.invite, "data-key": "invitation" };
  const text = html("input", { value: url, readonly: true, dir: "ltr", ...about });
  const copy = () => {
    text.select();
    // Unlike `navigator.clipboard`, this works over plain HTTP, as between phones at home.
    if (document.execCommand("copy")) copier.textContent = words.copied;
  };
  const copier = button("copy", copy, { "data-stays": true }, words.copy);
  // It rejects when the player closes the sheet.
  const share = () => void navigator.share({ url }).catch(() => null);
  const sharer =
    "share" in navigator && button("share", share, { "data-stays": true }, words.share);
  const row = html("div", { class: "row" }, text, copier, sharer);
  return html("div", { class: "invitation" }, html("p", {}, words.invite), row);
}
