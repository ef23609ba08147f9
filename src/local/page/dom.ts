type Child = Node | string | false | undefined;

/** Text is only ever appended as text, so nothing in a message can become markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function find<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no #${id}`);
  return element;
}

/** A line in a list to pick from. */
export function choiceButton(
  label: Node | string,
  details: string | undefined,
  onclick: () => void,
): HTMLButtonElement {
  return make("button", { type: "button", className: "choice", onclick }, label, details && make("small", {}, details));
}
