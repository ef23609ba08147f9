import { make } from "./dom.ts";
import type { Named, Scene } from "./protocol.ts";

const TOKEN =
  /\\(?<escaped>[^\w\s]|_)|`(?<code>[^`]+)`|\*\*(?<bold>(?:\\.|[^\\])+?)\*\*(?!\*)|<@(?<person>\d+)>|<#(?<channel>\d+)>|<t:(?<time>\d+):(?<style>\w)>/g;
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** The part of Discord's markdown that the bot writes. */
export function renderMarkdown(content: string, scene: Scene): Node[] {
  return content
    .split("\n")
    .map((line) =>
      line.startsWith("-# ")
        ? make("small", {}, ...inline(line.slice(3), scene))
        : make("div", {}, ...inline(line, scene)),
    );
}

function inline(text: string, scene: Scene): (Node | string)[] {
  const nodes: (Node | string)[] = [];
  let done = 0;
  for (const match of text.matchAll(TOKEN)) {
    nodes.push(text.slice(done, match.index), token(match.groups ?? {}, scene));
    done = match.index + match[0].length;
  }
  return [...nodes, text.slice(done)];
}

function token(
  { escaped, code, bold, person, channel, time, style }: Partial<Record<string, string>>,
  scene: Scene,
): Node | string {
  const nameIn = (all: readonly Named[], id: string): string => all.find((it) => it.id === id)?.name ?? "unknown";
  if (code) return make("code", {}, code);
  if (bold) return make("strong", {}, ...inline(bold, scene));
  if (person) return make("span", { className: "mention" }, `@${nameIn(scene.people, person)}`);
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
