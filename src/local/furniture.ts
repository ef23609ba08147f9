import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { z } from "zod";
import type { Directory } from "./directory.ts";
import { type Channel, MANAGER_PERMISSIONS } from "./model.ts";

// The local table's server, people and channels. Their ids are fixed, because its saved games refer to them.

const GUILD_ID = "1100000000000000000";
const PEOPLE = ["Badger", "Heron", "Otter", "Fox", "Wren", "Hare"];
const CHANNELS = ["games", "more-games", "tournaments"];
const MESSAGES_KEPT = 12;

const savedChannels = z.array(
  z.custom<Channel>((it) => z.object({ id: z.string(), messages: z.array(z.unknown()) }).safeParse(it).success),
);

export function furnish(directory: Directory, file: string): void {
  directory.addGuild("Local table", { id: GUILD_ID });
  for (const [n, name] of PEOPLE.entries()) {
    directory.addPerson(name, { id: `120000000000000000${n}`, ...(n === 0 && { permissions: MANAGER_PERMISSIONS }) });
  }
  for (const [n, name] of CHANNELS.entries()) directory.addChannel(GUILD_ID, name, { id: `130000000000000000${n}` });
  for (const channel of load(file)) {
    directory.channels.set(channel.id, channel);
    for (const attachment of channel.messages.flatMap(({ attachments }) => attachments))
      directory.files.set(attachment.id, attachment);
  }
}

/** Keeps threads and the latest posts across a restart. As in Discord, private replies do not last. */
export function saveChannels(directory: Directory, file: string): void {
  const channels = [...directory.channels.values()].map((channel) => ({
    ...channel,
    messages: channel.messages.filter(({ privateTo }) => !privateTo).slice(-MESSAGES_KEPT),
  }));
  writeFileSync(`${file}.partial`, serialize(channels));
  renameSync(`${file}.partial`, file);
}

function load(file: string): Channel[] {
  try {
    return existsSync(file) ? savedChannels.parse(deserialize(readFileSync(file))) : [];
  } catch {
    // Only scenery is lost: the games are in the database.
    return [];
  }
}
