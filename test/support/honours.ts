import { PermissionFlagsBits } from "discord.js";

/** For `furnish`: a role for champions, below one that lets the manager and the bot give it. */
export function addChampionRole(table) {
  const { directory } = table.standIn;
  const giver = { permissions: PermissionFlagsBits.ManageRoles, position: 5 };
  table.champion = directory.addRole(table.guild, "Champion", { position: 2 });
  table.botRole = directory.addRole(table.guild, "Steam Power", { ...giver, managed: true });
  table.guild.botRoles = [table.botRole.id];
  table.manager.person.roles = [directory.addRole(table.guild, "Moderator", giver).id];
}

export const holders = (table) => table.people.filter(({ person }) => person.roles.includes(table.champion.id));

export const runningThreads = (table) =>
  [...table.standIn.directory.channels.values()].filter(({ id }) => table.store.matches.openIn(id)?.tournament);

/** Ends every running table. Whoever comes first in `favourites` wins. */
export async function finishRound(table, favourites = table.people) {
  for (const thread of runningThreads(table)) {
    const seated = table.seats(thread).map(({ id }) => id);
    await table.finish(
      favourites.find(({ id }) => seated.includes(id)),
      thread,
    );
  }
}

export async function signUp(table, options, entrants = table.people) {
  await table.manager.run("tournament create", { name: "Cup", format: "knockout", maps: "ireland", ...options });
  const { post } = table;
  for (const human of entrants) await human.sees(post).tap("Join");
}
