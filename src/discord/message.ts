import { extname } from "node:path";
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
  type RawFile,
  type RESTAPIAttachment,
  type RESTPatchAPIChannelMessageJSONBody,
} from "discord.js";
import { describe } from "../render/describe.ts";
import { fingerprint } from "../render/fingerprint.ts";
import type { Picture } from "../render/picture.ts";
import type { Language } from "../text/languages.ts";
import type { Text } from "../text/phrase.ts";
import { asPlain } from "../text/wording.ts";
import { ERASED_ID, shorten } from "../util/strings.ts";
import { type Control, writeControl } from "./controls.ts";
import { asMarkdown } from "./markdown.ts";
import type { Button, Download, Emoji, Row, Screen } from "./screen.ts";

/** Given, so that discord.js need not guess them from the bytes. */
const MEDIA_TYPES: Readonly<Record<string, string>> = { ".png": "image/png", ".gif": "image/gif" };
const LIMITS = { content: 2000, button: 80, entry: 100, placeholder: 150, altText: 1024 } as const;
const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

/** A file of a message: new bytes, or the id of the attachment that the message already has. */
export interface Enclosure {
  readonly name: string;
  readonly description?: string;
  readonly content: Uint8Array | { readonly id: string };
  /** Discord sets attachments side by side, which a phone shows tiny. An embed puts a picture underneath instead. */
  readonly below?: boolean;
}

export interface Message {
  readonly body: RESTPatchAPIChannelMessageJSONBody;
  readonly files: RawFile[];
}

/** The name changes only when the picture does, which is how a panel knows what it need not send again. */
export function fileNameOf(picture: Picture, language: Language): string {
  return `${picture.kind}-${fingerprint({ picture, language })}.${picture.kind === "animation" ? "gif" : "png"}`;
}

export function enclosePicture(picture: Picture, language: Language, content: Enclosure["content"]): Enclosure {
  const description = shorten(asPlain(describe(picture), language), LIMITS.altText);
  return { name: fileNameOf(picture, language), description, content };
}

export function encloseDownload({ name, content }: Download): Enclosure {
  return { name, content: Buffer.from(content) };
}

/**
 * Words a screen within Discord's limits. Only `ping` is ever notified.
 * With `enclosures` null, an edit leaves the message's files as they are.
 */
export function compose(
  screen: Screen,
  language: Language,
  enclosures: readonly Enclosure[] | null,
  ping: readonly string[] = [],
): Message {
  const files: RawFile[] = [];
  const attachments = enclosures?.map(({ name, description, content }): RESTAPIAttachment => {
    if ("id" in content) return { id: content.id, filename: name };
    return {
      id: String(files.push({ name, data: content, contentType: MEDIA_TYPES[extname(name)] }) - 1),
      filename: name,
      description,
    };
  });
  const embeds = enclosures?.flatMap(({ name, below }): APIEmbed[] =>
    below ? [{ image: { url: `attachment://${name}` } }] : [],
  );
  const body = {
    content: fit(asMarkdown(screen.text, language)),
    components: componentsOf(screen.rows ?? [], language),
    allowed_mentions: { parse: [], users: [...new Set(ping)].filter((id) => id !== ERASED_ID) },
    attachments,
    embeds,
  };
  return { body, files };
}

/** Cuts at a line's end where it can, so that no mention or bold is left half open. */
function fit(content: string): string {
  if (content.length <= LIMITS.content) return content;
  const end = content.lastIndexOf("\n", LIMITS.content - 2);
  return end > 0 ? `${content.slice(0, end)}\n…` : shorten(content, LIMITS.content);
}

function componentsOf(
  rows: readonly Row[],
  language: Language,
): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  let slot = 0;
  const idOf = (action: Control): string => writeControl(action, slot++);
  const plain = (text: Text, limit: number): string => shorten(asPlain(text, language), limit);
  const icon = (emoji: Emoji | undefined): { name: string } | undefined =>
    emoji ? { name: asPlain(emoji) } : undefined;

  const button = ({ label, action, emoji, style, disabled }: Button): APIButtonComponent => {
    const face = {
      type: ComponentType.Button,
      label: plain(label, LIMITS.button),
      emoji: icon(emoji),
      disabled,
    } as const;
    if (typeof action === "string") return { ...face, style: ButtonStyle.Link, url: action };
    return { ...face, style: style ? STYLES[style] : ButtonStyle.Secondary, custom_id: idOf(action) };
  };
  const contents = (row: Row): APIComponentInMessageActionRow[] => {
    if (!row) return [];
    if (!("placeholder" in row)) return row.flatMap((item) => (item ? [button(item)] : []));
    const options = row.entries.map(({ label, details, action, emoji }) => ({
      label: plain(label, LIMITS.entry),
      description: details === undefined ? undefined : plain(details, LIMITS.entry),
      emoji: icon(emoji),
      value: idOf(action),
    }));
    const placeholder = plain(row.placeholder, LIMITS.placeholder);
    return options.length > 0
      ? [{ type: ComponentType.StringSelect, custom_id: `menu|${slot++}`, placeholder, options }]
      : [];
  };
  return rows
    .map(contents)
    .filter((components) => components.length > 0)
    .map((components) => ({ type: ComponentType.ActionRow, components }));
}
