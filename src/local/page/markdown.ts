import { make } from "./dom.ts";
import { renderEmoji, withEmojis } from "./emoji.ts";
import type { Named, Scene } from "./protocol.ts";

const TOKEN = new RegExp(
  [
    /\\(?<escaped>[^\w\s]|_)/,
    /`(?<code>[^`]+)`/,
    /\*\*(?<bold>(?:\\.|[^\\])+?)\*\*(?!\*)/,
    /\*(?<starred>[^\s*\\](?:\\.|[^*\\])*)\*/,
    /\b_(?<slanted>(?:\\.|[^_\\])+)_\b/,
    /~~(?<struck>(?:\\.|[^\\])+?)~~/,
    /<a?:(?<emojiName>\w+):(?<emoji>\d+)>/,
    /<@&?(?<person>\d+)>/,
    /<#(?<channel>\d+)>/,
    /<(?<command>\/[\w -]+):\d+>/,
    /<t:(?<time>\d+):(?<style>\w)>/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const LINE_TAGS = [
  ["-# ", "small"],
  ["# ", "h1"],
  ["## ", "h2"],
  ["### ", "h3"],
  ["> ", "blockquote"],
  ["- ", "li"],
] as const;
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** The part of Discord's markdown that the bot writes. */
export function renderMarkdown(content: string, scene: Scene): Node[] {
  return content
    .trim()
    .split("\n")
    .map((line) => {
      const [mark, tag] = LINE_TAGS.find(([start]) => line.startsWith(start)) ?? ["", "div"];
      return line === "" ? make("div", {}, make("br")) : make(tag, {}, ...inline(line.slice(mark.length), scene));
    });
}

function inline(text: string, scene: Scene): (Node | string)[] {
  const nodes: (Node | string)[] = [];
  let done = 0;
  for (const match of text.matchAll(TOKEN)) {
    nodes.push(...withEmojis(text.slice(done, match.index)), token(match.groups ?? {}, scene));
    done = match.index + match[0].length;
  }
  return [...nodes, ...withEmojis(text.slice(done))];
}

function token(parts: Partial<Record<string, string>>, scene: Scene): Node | string {
  const { escaped, code, bold, starred, slanted = starred, struck, emoji, emojiName = "" } = parts;
  const { person, channel, command, time, style } = parts;
  const nameIn = (all: readonly Named[], id: string): string => all.find((it) => it.id === id)?.name ?? "unknown";
  if (code) return make("code", {}, code);
  if (bold) return make("strong", {}, ...inline(bold, scene));
  if (slanted) return make("em", {}, ...inline(slanted, scene));
  if (struck) return make("s", {}, ...inline(struck, scene));
  if (emoji) return renderEmoji({ id: emoji, name: emojiName });
  if (command) return make("span", { className: "mention" }, command);
  if (person) return make("span", { className: "mention" }, `@${nameIn([...scene.people, ...scene.roles], person)}`);
  if (channel) return make("a", { className: "mention", href: `#${channel}` }, `#${nameIn(scene.channels, channel)}`);
  return time ? make("span", { className: "time" }, wordTime(Number(time), style)) : (escaped ?? "");
}

function wordTime(seconds: number, style: string | undefined): string {
  if (style !== "R")
    return new Date(seconds * 1000).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const ahead = seconds - Date.now() / 1000;
  const [unit, length] = UNITS.find(([, size]) => Math.abs(ahead) >= size) ?? UNITS[3];
  return new Intl.RelativeTimeFormat("en").format(Math.round(ahead / length), unit);
}
