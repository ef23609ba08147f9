import { make } from "./dom.ts";
import type { EmojiInfo } from "./protocol.ts";

const UNICODE_EMOJI = new RegExp("(\\p{RGI_Emoji})", "v");

/** Discord gives a Unicode emoji the same square as a custom one. */
export function renderEmoji({ id, name }: EmojiInfo): HTMLElement {
  return id
    ? make("img", { className: "emoji", src: `/emojis/${id}`, alt: `:${name}:` })
    : make("span", { className: "emoji" }, make("span", {}, name));
}

export function withEmojis(text: string): (Node | string)[] {
  return text.split(UNICODE_EMOJI).map((part, n) => (n % 2 === 1 ? renderEmoji({ name: part }) : part));
}
