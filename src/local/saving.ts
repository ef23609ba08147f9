import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { z } from "zod";
import type { Directory } from "./directory.ts";
import { imageInfo } from "./images.ts";
import type { Channel, Emoji } from "./model.ts";

const MESSAGES_KEPT = 12;

const savedChannel = z.custom<Channel>(
  (it) => z.object({ id: z.string(), messages: z.array(z.unknown()) }).safeParse(it).success,
);
const savedEmoji: z.ZodType<Emoji> = z.object({
  id: z.string(),
  name: z.string(),
  bytes: z.instanceof(Uint8Array),
  image: z.object({ type: z.string(), width: z.int(), height: z.int() }),
});

/**
 * Keeps threads, the latest posts and the emojis across a restart, in files whose names begin with `path`. Each change
 * is written before the bot hears that it was made, as the bot never sends it again. As in Discord, private replies do
 * not last.
 */
export function keepSaved(directory: Directory, path: string): void {
  const [channelsFile, emojisFile] = [`${path}.channels`, `${path}.emojis`];
  for (const emoji of load(emojisFile, savedEmoji)) directory.emojis.set(emoji.id, emoji);
  for (const channel of load(channelsFile, savedChannel)) {
    directory.channels.set(channel.id, channel);
    // An earlier release saved no sizes.
    for (const message of channel.messages)
      message.attachments = message.attachments.map((it) => directory.keepFile({ ...it, image: imageInfo(it.bytes) }));
  }

  const saveChannels = (): void => save(channelsFile, [...directory.channels.values()].map(lasting));
  directory.on("channel", saveChannels);
  directory.on("message", ({ privateTo }) => {
    if (!privateTo) saveChannels();
  });
  directory.on("emojis", () => save(emojisFile, [...directory.emojis.values()]));
}

function lasting(channel: Channel): Channel {
  return { ...channel, messages: channel.messages.filter(({ privateTo }) => !privateTo).slice(-MESSAGES_KEPT) };
}

function save(file: string, records: readonly object[]): void {
  try {
    writeFileSync(`${file}.partial`, serialize(records));
    renameSync(`${file}.partial`, file);
  } catch (error) {
    // The change itself stands, so the request that made it must not fail.
    process.emitWarning(`Cannot save ${file}: ${String(error)}`);
  }
}

function load<T>(file: string, record: z.ZodType<T>): T[] {
  try {
    return z.array(record).parse(deserialize(readFileSync(file)));
  } catch {
    // Only scenery is lost: the games are in the database.
    return [];
  }
}
