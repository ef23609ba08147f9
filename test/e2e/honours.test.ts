import { PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { addChampionRole, finishRound, holders, runningThreads, signUp } from "../support/honours.ts";
import { textOf } from "../support/people.ts";
import { DAY, HOUR, openTable } from "../support/table.ts";

async function open(furnish = () => {}) {
  const table = await openTable({
    people: 4,
    furnish(it) {
      addChampionRole(it);
      furnish(it);
    },
  });
  const set = (role = table.champion) => table.manager.run("server", { "champion-role": role.id });
  return { table, set };
}

async function win(table, winner, name = "Cup") {
  await signUp(table, { name });
  await table.manager.run("tournament start");
  await finishRound(table, [winner, ...table.people]);
  await table.pass(HOUR);
}

const directTo = (table, { id }) =>
  [...table.standIn.directory.channels.values()]
    .filter(({ guildId, members }) => !guildId && members.has(id))
    .flatMap(({ messages }) => messages.map(textOf));

test("the role goes to the reigning champion, moves on, follows a correction and goes when it is reset", async () => {
  const { table, set } = await open();
  const [ada, bo, cy] = table.people;
  await win(table, ada, "Spring");
  await set();
  expect(holders(table)).toEqual([ada]);
  await win(table, bo, "Summer");
  expect(holders(table)).toEqual([bo]);
  await table.manager.run("tournament correct", { tournament: "Summer", player: cy.id, place: 1 });
  expect(holders(table)).toEqual([cy]);
  expect((await (await ada.run("leaderboard")).tap("Hall of fame")).text).toMatch(
    /Player 3\*\* · Summer\n.*Player 1\*\* · Spring[^]*Most wins: \*\*1\*\* · Player 1 and Player 3/,
  );
  await table.manager.run("server", { reset: "champion-role" });
  expect(holders(table)).toEqual([]);
});

test("a league's champion reigns beside the tournament's, until the league ends", async () => {
  const { table, set } = await open();
  const [ada, bo] = table.people;
  await set();
  await win(table, ada);
  await table.manager.run("league create", { name: "Ladder", games: 1, maps: "ireland" });
  for (const member of table.people) await member.run("league join");
  await table.manager.run("league start");
  while (runningThreads(table).length > 0) await finishRound(table, [bo]);
  expect(holders(table)).toEqual([ada, bo]);
  const asked = await table.manager.run("league end");
  await asked.tap(asked.buttons[0].label);
  expect(holders(table)).toEqual([ada]);
});

test("it is taken only from those whom the bot gave it to, and from someone who erases their data", async () => {
  const { table, set } = await open();
  const [ada, bo] = table.people;
  ada.person.roles = [table.champion.id];
  await set();
  await win(table, ada, "Spring");
  await win(table, bo, "Summer");
  expect(holders(table)).toEqual([ada, bo]);
  await (await (await bo.run("settings")).tap("Erase my data")).tap("Erase my data");
  expect([holders(table), table.store.honours.grantsTo(bo.id)]).toEqual([[ada], []]);
});

test.each([
  [
    "a role that moderates",
    (it) => (it.champion.permissions = PermissionFlagsBits.KickMembers),
    "powers of moderation",
  ],
  ["a moderator who may give no roles", (it) => (it.manager.person.roles = []), "could not give"],
  ["a role above the moderator's", (it) => (it.champion.position = 6), "could not give"],
  ["a role above the bot's", (it) => (it.botRole.position = 1), "not below my own"],
  ["an app's role", (it) => (it.champion.managed = true), "cannot be given"],
  ["a bot without Manage Roles", (it) => (it.botRole.permissions = 0n), "Manage Roles"],
])("%s is refused", async (_, furnish, reason) => {
  const { table, set } = await open(furnish);
  expect((await set()).text).toContain(reason);
  expect((await table.manager.run("server")).text).toContain("Champions are given no role");
});

test("Manage Roles is asked for only when a role is set", async () => {
  const { table, set } = await open((it) => (it.botRole.permissions = 0n));
  const links = [table.bot.invite, (await set()).button("Allow Manage Roles").url];
  const asked = links.map(
    (link) => BigInt(new URL(link).searchParams.get("permissions")) & PermissionFlagsBits.ManageRoles,
  );
  expect(asked).toEqual([0n, PermissionFlagsBits.ManageRoles]);
});

test.each([
  [
    "has gained a power",
    (it, on) => (it.champion.permissions = on ? PermissionFlagsBits.BanMembers : 0n),
    "moderation",
  ],
  ["is out of the bot's reach", (it, on) => (it.botRole.position = on ? 1 : 5), "Manage Roles"],
])(
  "if the role %s, the result stands, the moderator is told once, and it is given when mended",
  async (_, spoil, why) => {
    const { table, set } = await open();
    const [ada] = table.people;
    await set();
    spoil(table, true);
    await win(table, ada);
    await table.pass(DAY);
    await table.restart();
    expect([holders(table), textOf(table.post)]).toEqual([[], expect.stringContaining("Cup")]);
    expect(directTo(table, table.manager)).toEqual([expect.stringContaining(why)]);
    spoil(table, false);
    await table.pass(HOUR);
    expect(holders(table)).toEqual([ada]);
  },
);

test("a moderator who takes no direct messages is told where they set the role", async () => {
  const { table, set } = await open((it) => (it.manager.person.acceptsDms = false));
  await set();
  table.guild.roles.splice(table.guild.roles.indexOf(table.champion), 1);
  await win(table, table.people[0]);
  const told = table.posts.filter(({ notified }) => notified.includes(table.manager.id));
  expect(told.map(textOf)).toEqual([expect.stringContaining("has been deleted")]);
});
