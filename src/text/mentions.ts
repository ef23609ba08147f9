import { markup, type Phrase } from "./phrase.ts";

export const mention = (userId: string): Phrase => markup(`<@${userId}>`, `@${userId}`);
export const roleMention = (roleId: string): Phrase => markup(`<@&${roleId}>`, `@${roleId}`);
export const channelLink = (channelId: string): Phrase => markup(`<#${channelId}>`, `#${channelId}`);

/** Shown by Discord in the reader's own time zone: `R` as "in 2 days", `f` as a date and time. */
export function timestamp(time: number, style: "R" | "f" = "R"): Phrase {
  return markup(`<t:${Math.floor(time / 1000)}:${style}>`, new Date(time).toISOString());
}
