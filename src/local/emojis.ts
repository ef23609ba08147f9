import { z } from "zod";
import type { Component } from "./components.ts";
import type { Directory } from "./directory.ts";
import { imageInfo } from "./images.ts";
import { check } from "./limits.ts";
import { ApiError, type Emoji, invalid } from "./model.ts";
import { controlsIn } from "./tree.ts";

// The application's own emojis.

const MOST_EMOJIS = 2000;
const LARGEST_EMOJI = 256 * 1024;
const SIDE = 128;

const name = z.string().regex(/^\w{2,32}$/);
const upload = z.object({ name, image: z.string().regex(/^data:image\/(png|gif|jpe?g|webp);base64,[\w+/]+=*$/) });

/** Not always the bot's fault: an upload whose answer was lost gets this when it is sent again. */
export class NameTaken extends ApiError {
  constructor(taken: string) {
    super(400, 50035, `Invalid Form Body\nan emoji named ${taken} already exists`);
  }
}

export function findEmoji({ emojis }: Directory, id: string): Emoji {
  const emoji = emojis.get(id);
  if (!emoji) throw new ApiError(404, 10014, "Unknown Emoji");
  return emoji;
}

export function createEmoji(directory: Directory, body: unknown): Emoji {
  const wanted = check(upload, body);
  const bytes = new Uint8Array(Buffer.from(wanted.image.slice(wanted.image.indexOf(",") + 1), "base64"));
  if (bytes.length > LARGEST_EMOJI) throw invalid("an emoji has at most 256 KiB");
  const image = imageInfo(bytes);
  if (image?.width !== SIDE || image.height !== SIDE) throw invalid(`an emoji is a picture of ${SIDE}×${SIDE}`);
  if (directory.emojis.size >= MOST_EMOJIS)
    throw new ApiError(400, 30008, `Maximum number of emojis reached (${MOST_EMOJIS})`);
  return keep(directory, { id: directory.newId(), name: wanted.name, bytes, image });
}

export function renameEmoji(directory: Directory, id: string, body: unknown): Emoji {
  return keep(directory, { ...findEmoji(directory, id), ...check(z.object({ name }), body) });
}

export function deleteEmoji(directory: Directory, id: string): void {
  directory.emojis.delete(findEmoji(directory, id).id);
  directory.emit("emojis");
}

function keep(directory: Directory, emoji: Emoji): Emoji {
  if ([...directory.emojis.values()].some((it) => it.name === emoji.name && it.id !== emoji.id))
    throw new NameTaken(emoji.name);
  directory.emojis.set(emoji.id, emoji);
  directory.emit("emojis");
  return emoji;
}

/** Refuses a custom emoji that does not exist. As in Discord, only the id counts. */
export function checkEmojis({ emojis }: Directory, words: string, components: readonly Component[]): void {
  const written = [...words.matchAll(/\\.|`[^`]+`|<a?:\w+:(\d+)>/g)].map(([, id]) => id);
  const worn = controlsIn(components)
    .flatMap((it) => ("options" in it ? it.options.map(({ emoji }) => emoji) : [it.emoji]))
    .map((emoji) => emoji?.id);
  const unknown = [...written, ...worn].find((id) => id && !emojis.has(id));
  if (unknown) throw invalid(`there is no emoji ${unknown}`);
}
