import type { Directory } from "./directory.ts";
import { MANAGER_PERMISSIONS } from "./model.ts";

// The local table's servers, people, roles and channels. Their ids are fixed, because its saved games refer to them.

const PEOPLE = ["Badger", "Heron", "Otter", "Fox", "Wren", "Hare"];
const SERVERS = [
  { name: "Local table", channels: ["games", "more-games", "tournaments"] },
  { name: "Second server", channels: ["railways", "find-a-game"] },
];
const ROLES = { Organisers: ["Heron"], Players: ["Otter", "Fox", "Wren"] };

export function furnish(directory: Directory): void {
  const people = PEOPLE.map((name, n) =>
    directory.addPerson(name, { id: `120000000000000000${n}`, ...(n === 0 && { permissions: MANAGER_PERMISSIONS }) }),
  );
  for (const [server, { name, channels }] of SERVERS.entries()) {
    const guild = directory.addGuild(name, { id: `110000000000000000${server}` });
    for (const [n, channel] of channels.entries())
      directory.addChannel(guild.id, channel, { id: `13000000000000000${server}${n}` });
    for (const [n, [role, holders]] of Object.entries(ROLES).entries()) {
      const { id } = directory.addRole(guild, role, { id: `14000000000000000${server}${n}` });
      for (const person of people) if (holders.includes(person.name)) person.roles.push(id);
    }
  }
}
