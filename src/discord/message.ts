import { extname } from "node:path";
import {
  type APIMessageTopLevelComponent,
  ComponentType,
  MessageFlagsBitField,
  type RawFile,
  type RESTAPIAttachment,
  type RESTPatchAPIChannelMessageJSONBody,
} from "discord.js";
import { must, sum } from "../engine/lists.ts";
import { describe } from "../render/describe.ts";
import { fingerprint } from "../render/fingerprint.ts";
import type { Picture } from "../render/picture.ts";
import type { Language } from "../text/languages.ts";
import type { Text } from "../text/phrase.ts";
import { asPlain } from "../text/wording.ts";
import { ERASED_ID, shorten } from "../util/strings.ts";
import { Components } from "./components.ts";
import type { EmojiSet } from "./emojis.ts";
import { asMarkdown } from "./markdown.ts";
import type { Block, Download, Screen } from "./screen.ts";
import { blocksOf } from "./screen.ts";

/** Given, so that discord.js need not guess them from the bytes. */
const MEDIA_TYPES: Readonly<Record<string, string>> = { ".png": "image/png", ".gif": "image/gif" };
const LIMITS = { content: 2000, privateText: 4000, altText: 1024 } as const;

export interface Enclosure {
  readonly name: string;
  readonly description?: string;
  readonly content: Uint8Array;
}

/** What a message is worded with. */
export interface Voice {
  readonly language: Language;
  readonly emojis: EmojiSet;
}

export interface Message {
  readonly body: RESTPatchAPIChannelMessageJSONBody;
  readonly files: RawFile[];
}

export function enclosePicture(picture: Picture, language: Language, content: Enclosure["content"]): Enclosure {
  const description = shorten(asPlain(describe(picture), language), LIMITS.altText);
  const name = `${picture.kind}-${fingerprint({ picture, language })}.${picture.kind === "animation" ? "gif" : "png"}`;
  return { name, description, content };
}

export function encloseDownload({ name, content }: Download): Enclosure {
  return { name, content: Buffer.from(content) };
}

/**
 * A classic message, the only kind whose notification has words. Only `ping` is ever notified.
 * With `enclosures` null, an edit leaves the message's files as they are.
 */
export function composePost(
  screen: Screen,
  voice: Voice,
  enclosures: readonly Enclosure[] | null,
  ping: readonly string[] = [],
): Message {
  const body = {
    content: must(wordWithin([screen.text], voice, LIMITS.content)[0]),
    components: new Components(voice.language, voice.emojis).rows(screen.rows),
    allowed_mentions: {
      parse: [],
      users: [...new Set(ping)].filter((id) => id !== ERASED_ID),
      ...(screen.pingsRole && { roles: [screen.pingsRole] }),
    },
    attachments: enclosures?.map(attachmentOf),
  };
  return { body, files: enclosures?.map(fileOf) ?? [] };
}

/** A Components V2 message: its picture, then its words, then its buttons. It also converts a classic one. */
export function composePrivate(
  screen: Screen,
  voice: Voice,
  { picture, download }: { picture?: Enclosure; download?: Enclosure },
): Message {
  const components = new Components(voice.language, voice.emojis);
  const blocks: Block[] = [{ text: screen.text }, ...blocksOf(screen)];
  const words = wordWithin(
    blocks.map(({ text }) => text),
    voice,
    LIMITS.privateText,
  );
  const parts = blocks.flatMap(({ button }, n): APIMessageTopLevelComponent[] => {
    const display = { type: ComponentType.TextDisplay, content: must(words[n]) } as const;
    if (display.content === "") return [];
    return [
      button ? { type: ComponentType.Section, components: [display], accessory: components.button(button) } : display,
    ];
  });
  if (picture) {
    const items = [{ media: { url: `attachment://${picture.name}` }, description: picture.description }];
    parts.unshift({ type: ComponentType.MediaGallery, items });
  }
  if (download) parts.push({ type: ComponentType.File, file: { url: `attachment://${download.name}` } });
  const enclosures = [picture, download].filter((it) => it !== undefined);
  const body = {
    flags: new MessageFlagsBitField(["IsComponentsV2", "Ephemeral"]).bitfield,
    content: null,
    embeds: [],
    components: [...parts, ...components.rows(screen.rows)],
    allowed_mentions: { parse: [] },
    attachments: enclosures.map(attachmentOf),
  };
  // oxlint-disable-next-line typescript/no-unsafe-enum-assignment -- Discord's types call a set of flags one flag.
  return { body, files: enclosures.map(fileOf) };
}

function attachmentOf({ name, description }: Enclosure, index: number): RESTAPIAttachment {
  return { id: String(index), filename: name, description };
}

function fileOf({ name, content }: Enclosure): RawFile {
  return { name, data: content, contentType: MEDIA_TYPES[extname(name)] };
}

/** Words texts in `limit` characters together. Our own emojis are long, so they give way to Unicode before any word does. */
function wordWithin(texts: readonly Text[], { language, emojis }: Voice, limit: number): string[] {
  const worded = texts.map((text) => asMarkdown(text, language, emojis));
  if (sum(worded, ({ length }) => length) <= limit) return worded;
  let room = limit;
  return texts.map((text) => {
    const content = cut(asMarkdown(text, language), room);
    room -= content.length;
    return content;
  });
}

/** Cuts at a line's end where it can, so that no mention or bold is left half open. */
function cut(content: string, limit: number): string {
  if (content.length <= limit) return content;
  const end = content.lastIndexOf("\n", limit - 2);
  return end > 0 ? `${content.slice(0, end)}\n…` : limit > 0 ? shorten(content, limit) : "";
}
