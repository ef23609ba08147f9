import {
  bold,
  channelMention,
  formatEmoji,
  HeadingLevel,
  heading,
  roleMention,
  subtext,
  TimestampStyles,
  time,
  userMention,
} from "discord.js";
import type { Medium } from "../text/formatting.ts";
import { UNICODE_ICONS } from "../text/icons.ts";
import type { Language } from "../text/languages.ts";
import type { Text } from "../text/phrase.ts";
import { wordIn } from "../text/wording.ts";
import type { EmojiSet } from "./emojis.ts";

const MENTIONS = { user: userMention, role: roleMention, channel: channelMention };
const STYLES = { bold, small: subtext, heading: (text: string) => heading(text, HeadingLevel.Two) };

/** For message content, where Discord reads markdown. */
export function asMarkdown(text: Text, language: Language, emojis?: EmojiSet): string {
  const show: Medium["show"] = (rich, word) => {
    if ("style" in rich) return STYLES[rich.style](word(rich.text));
    if ("url" in rich) return rich.url;
    if ("mention" in rich) return MENTIONS[rich.mention](rich.id);
    if ("time" in rich)
      return time(
        new Date(rich.time),
        rich.relative ? TimestampStyles.RelativeTime : TimestampStyles.LongDateShortTime,
      );
    const own = emojis?.get(rich.icon);
    return own ? formatEmoji(own) : UNICODE_ICONS[rich.icon];
  };
  return wordIn({ markdown: true, escape: escapeMarkdown, show }, text, language);
}

/** discord.js's own escaper lets mentions, timestamps and links through, and a name may hold any of them. */
function escapeMarkdown(text: string): string {
  // A zero-width space breaks up what a backslash does not: mentions of everyone, and links.
  return text
    .replace(/[\\*_~`|[\]<>]|^[#+-]/g, "\\$&")
    .replace(/^(\d+)\.(?= )/, "$1\\.")
    .replace(/@(?=everyone|here)|:(?=\/\/)|discord\.(?=gg)/gi, "$&\u200B");
}
