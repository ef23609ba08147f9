import { channelLink } from "discord.js";
import type { Picture } from "../render/picture.ts";
import type { Icon } from "../text/icons.ts";
import { lines, type Parts, type Phrase, say, small, type Text } from "../text/phrase.ts";
import type { Control } from "./controls.ts";

/** A Unicode emoji, or one of the board's own symbols. */
export type Emoji = string | { readonly icon: Icon };

export interface Button {
  readonly label: Text;
  /** What a tap does, or the address it opens. */
  readonly action: Control | string;
  readonly emoji?: Emoji;
  readonly style?: "primary" | "success" | "danger";
  readonly disabled?: boolean;
  /** As on a block. */
  readonly dropOrder?: number;
}

/** Picking an entry is the same as tapping a button with its control. */
export interface Entry {
  readonly label: Text;
  readonly action: Control;
  readonly details?: Text;
  readonly emoji?: Emoji;
}

export interface Menu {
  readonly placeholder: Text;
  readonly entries: readonly Entry[];
}

/** Buttons that do not apply can be left in place as `false`. Empty rows are dropped. */
export type Row = readonly (Button | false | undefined)[] | Menu | false | undefined;

export interface Download {
  readonly name: string;
  readonly content: string;
}

/** A part of a screen's words, with the button that belongs beside it. */
export interface Block {
  readonly text: Text;
  readonly button?: Button;
  /** It may be left out where the screen would be too tall. The highest number goes first. */
  readonly dropOrder?: number;
  /** The first-time tip that it is. */
  readonly tip?: string;
}

/** A message, not yet in any language, and with its pictures not yet drawn. */
export interface Screen {
  readonly text: Text;
  /** Below the text. Only a private screen has them. */
  readonly blocks?: readonly (Block | false | undefined)[];
  /** One at most, as a phone has no room for two. */
  readonly pictures?: readonly Picture[];
  /** The picture is of cards that the words list too, and may lose some or all of them to make room. */
  readonly repeatsCards?: boolean;
  readonly download?: Download;
  readonly rows?: readonly Row[];
  /** The one role that a post notifies. */
  readonly pingsRole?: string;
  /** A private screen is replaced by another once something has happened in a game, unless it was tapped first. */
  readonly sequel?: Sequel;
  /** Likewise, once a worker is done. The person's other requests do not wait for it. */
  readonly outcome?: Promise<Screen>;
}

export interface Field {
  readonly label: Text;
  readonly value: string | null;
  readonly longest: number;
  readonly lines: "one" | "many";
}

/** A pop-up with up to five fields. What is typed in them becomes the last arguments of its control. */
export interface Form {
  readonly title: Text;
  readonly fields: readonly Field[];
  readonly action: Control;
}

export interface Sequel {
  readonly gameId: number;
  readonly when: () => boolean;
  readonly screen: () => Screen;
}

export interface Page<T> {
  readonly items: readonly T[];
  readonly index: number;
  readonly count: number;
}

export const MENU_SIZE = 25;

/** An index out of range gives the nearest page, as a list may have shrunk since its button was made. */
export function pageOf<T>(items: readonly T[], size: number, wanted: number): Page<T> {
  const count = Math.max(1, Math.ceil(items.length / size));
  const index = Math.max(0, Math.min(count - 1, wanted));
  return { items: items.slice(index * size, (index + 1) * size), index, count };
}

export function pageButtons({ index, count }: Page<unknown>, turnTo: (index: number) => Control): Button[] {
  if (count === 1) return [];
  return [
    { label: say("button.previous"), action: turnTo(index - 1), disabled: index === 0 },
    { label: say("button.next"), action: turnTo(index + 1), disabled: index === count - 1 },
  ];
}

export function pageNote({ index, count }: Page<unknown>): Phrase | false {
  return count > 1 && small(say("page", { page: index + 1, pages: count }));
}

/** A menu of any length: where Discord's 25 entries do not suffice, the last one leads on to the next page. */
export function pagedMenu(
  placeholder: Text,
  entries: readonly Entry[],
  wanted: number,
  turnTo: (index: number) => Control,
): Menu {
  if (entries.length <= MENU_SIZE) return { placeholder, entries };
  const { items, index, count } = pageOf(entries, MENU_SIZE - 1, wanted);
  const next = (index + 1) % count;
  const more = { label: say("menu.more", { page: next + 1, pages: count }), emoji: "➡️", action: turnTo(next) };
  return { placeholder, entries: [...items, more] };
}

export function withNote(screen: Screen, ...notes: Parts): Screen {
  return { ...screen, text: lines([...notes, screen.text]) };
}

export function channelUrl({ guildId, channelId }: { guildId: string; channelId: string }): string {
  return channelLink(channelId, guildId);
}

export function blocksOf({ blocks = [] }: Screen): Block[] {
  return blocks.filter((block) => block !== false && block !== undefined);
}

export function isMenu(row: Row): row is Menu {
  return typeof row === "object" && "placeholder" in row;
}

export function buttonsIn(row: Row): Button[] {
  return !row || isMenu(row) ? [] : row.filter((button) => button !== false && button !== undefined);
}
