import type { Directory } from "./directory.ts";
import { MANAGER_PERMISSIONS } from "./model.ts";

// The local table's server, people and channels. Their ids are fixed, because its saved games refer to them.

const GUILD_ID = "1100000000000000000";
const PEOPLE = ["Badger", "Heron", "Otter", "Fox", "Wren", "Hare"];
const CHANNELS = ["games", "more-games", "tournaments"];

export function furnish(directory: Directory): void {
  directory.addGuild("Local table", { id: GUILD_ID });
  for (const [n, name] of PEOPLE.entries()) {
    directory.addPerson(name, { id: `120000000000000000${n}`, ...(n === 0 && { permissions: MANAGER_PERMISSIONS }) });
  }
  for (const [n, name] of CHANNELS.entries()) directory.addChannel(GUILD_ID, name, { id: `130000000000000000${n}` });
}
