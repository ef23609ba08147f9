import { choiceButton, find, make } from "./dom.ts";
import { renderEmoji } from "./emoji.ts";
import type { ButtonInfo, EmojiInfo, MenuInfo } from "./protocol.ts";

export type Tap = (customId: string, value?: string) => void;

const sheet = find("sheet", HTMLDialogElement);
sheet.addEventListener("click", () => sheet.close());

function face({ emoji, label }: { readonly emoji?: EmojiInfo | null; readonly label?: string }): HTMLElement {
  return make("span", {}, emoji ? renderEmoji(emoji) : undefined, emoji && label ? " " : undefined, label);
}

export function renderButton(button: ButtonInfo, tap: Tap): HTMLElement {
  const { style, custom_id: customId, url, disabled = false } = button;
  // The bot links only to channels, which here are parts of this page.
  const onclick = (): void => (customId ? tap(customId) : location.assign(`#${url?.split("/").at(-1)}`));
  return make("button", { className: `control style-${style}`, disabled, onclick }, face(button));
}

export function renderMenu(
  { custom_id: customId, placeholder = "", disabled = false, options }: MenuInfo,
  tap: Tap,
): HTMLElement {
  const open = (): void => {
    const entries = options.map((it) => choiceButton(face(it), it.description, () => tap(customId, it.value)));
    sheet.replaceChildren(make("h2", {}, placeholder), ...entries);
    sheet.showModal();
  };
  const chosen = options.find((it) => it.default);
  return make("button", { className: "control menu", disabled, onclick: open }, chosen ? face(chosen) : placeholder);
}
