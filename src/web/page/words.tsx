import { computed } from "@preact/signals";
import type { ComponentChild, VNode } from "preact";
import { COLOURS } from "../../engine/vocabulary.ts";
import type { Medium } from "../../text/formatting.ts";
import { ICONS } from "../../text/icons.ts";
import { colourName } from "../../text/names.ts";
import type { Rich, Text } from "../../text/phrase.ts";
import { DAY } from "../../util/durations.ts";
import { GameIcon } from "./icons.tsx";
import { formatter } from "./language.ts";

export const language = computed(() => formatter.value?.language);

// Noncharacters carry icons and emphasis through the message formatter. They are removed from every name first.
const ICON = "\uFDD0";
const BOLD = "\uFDD1";
const escape = (text: string): string => text.replace(/[\uFDD0\uFDD1]/g, "");

const SPOKEN: Medium = {
  markdown: false,
  escape,
  show(rich, word) {
    if ("style" in rich) return word(rich.text);
    if (!("icon" in rich)) return other(rich);
    const colour = COLOURS.find((it) => it === rich.icon);
    return colour ? ` ${word(colourName(colour))} ` : "";
  },
};

const SHOWN: Medium = {
  markdown: false,
  escape,
  show(rich, word) {
    if ("style" in rich) return `${BOLD}${word(rich.text)}${BOLD}`;
    return "icon" in rich ? `${ICON}${rich.icon}${ICON}` : other(rich);
  },
};

function other(rich: Rich): string {
  if (!("time" in rich)) return "";
  const day =
    Math.abs(rich.time - Date.now()) < 6 * DAY
      ? ({ weekday: "short" } as const)
      : ({ day: "numeric", month: "short" } as const);
  return new Date(rich.time).toLocaleString(language.value, { ...day, hour: "numeric", minute: "2-digit" });
}

/** Empty until the language has arrived. */
function wordIn(medium: Medium, text: Text): string {
  return formatter.value?.word(medium, text) ?? "";
}

/** For attributes and screen readers. */
export function plain(text: Text): string {
  return wordIn(SPOKEN, text).replace(/ +/g, " ").trim();
}

/** A phrase as text nodes, icons and emphasis. Nothing in it is ever read as markup. */
export function words(text: Text): ComponentChild {
  const runs = wordIn(SHOWN, text).split(BOLD);
  return runs.map((run, n) => (n % 2 === 1 ? <b>{withIcons(run)}</b> : withIcons(run)));
}

/** Punctuation that a browser would let wrap away from the icon before it. */
const CLOSING = /^[).,;:]+/;

function withIcons(run: string): (VNode | string)[] {
  const parts = run.split(ICON);
  return parts.map((part, n) => {
    const icon = n % 2 === 1 ? ICONS.find((it) => it === part) : undefined;
    if (!icon) return n > 0 ? part.replace(CLOSING, "") : part;
    const colour = COLOURS.find((it) => it === icon);
    const picture = <GameIcon icon={icon} label={colour && plain(colourName(colour))} />;
    const closing = CLOSING.exec(parts[n + 1] ?? "")?.[0];
    return closing ? <span class="unbroken">{[picture, closing]}</span> : picture;
  });
}
