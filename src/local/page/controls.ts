import { choiceButton, find, make } from "./dom.ts";
import { renderEmoji } from "./emoji.ts";
import type { ButtonInfo, EmojiInfo, MenuInfo } from "./protocol.ts";

export type Tap = (customId: string, value?: string) => void;

const sheet = find("sheet", HTMLDialogElement);
sheet.addEventListener("click", () => sheet.close());

function face({ emoji, label }: { readonly emoji?: EmojiInfo | null; readonly label?: string }): HTMLElement {
  return make("span", {}, emoji ? renderEmoji(emoji) : undefined, emoji && label ? " " : undefined, label);
}

/** Discord's channels are parts of this page. Any other link, as to the touch board, opens beside it. */
function follow(url: string): void {
  if (url.startsWith("https://discord.com/channels/")) location.assign(`#${url.split("/").at(-1)}`);
  else if (/^https?:/.test(url)) window.open(url, "_blank", "noopener,noreferrer");
}

export function renderButton(button: ButtonInfo, tap: Tap): HTMLElement {
  const { style, custom_id: customId, url, disabled = false } = button;
  const onclick = (): void => (customId ? tap(customId) : follow(url ?? ""));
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
