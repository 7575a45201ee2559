/** Makes elements. Strings only ever become text nodes, so a name from a file cannot be markup. */

export type Child = Node | string | null | false;
type Attributes = Record<string, string | number | boolean | null>;

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** Sets the children. Those that stay are not moved, so they keep their focus and animations. */
export function fill(parent: Element, ...children: Child[]): void {
  const wanted = children.flatMap((child) => {
    if (!child) return [];
    return typeof child === "string" ? new Text(child) : child;
  });
  const kept = new Set(wanted);
  for (const child of [...parent.childNodes]) if (!kept.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of wanted) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

function build<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A button. Its `key` names it across redraws, so that the focus can come back to it. */
export function button(
  key: string,
  onClick: () => void,
  attributes: Attributes,
  ...children: Child[]
): HTMLButtonElement {
  const element = html("button", { type: "button", "data-key": key, ...attributes }, ...children);
  element.addEventListener("click", () => {
    if (element.ariaDisabled !== "true") onClick();
  });
  return element;
}

/** Unlike `disabled`, this lets a button keep the focus. */
export function enable(element: Element, isEnabled: boolean): void {
  element.ariaDisabled = String(!isEnabled);
}

export function download(fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
