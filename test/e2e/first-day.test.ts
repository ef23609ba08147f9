import { copyFileSync, rmSync } from "node:fs";
import { ApplicationCommandType, ChannelType, PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { count } from "../../src/engine/lists.ts";
import { BOT, GLOBAL } from "../../src/local/directory.ts";
import { ApiError, INVITED_PERMISSIONS } from "../../src/local/model.ts";
import { backUp } from "../../src/store/database.ts";
import { postsIn } from "../support/people.ts";
import { isPost, sabotage } from "../support/sabotage.ts";
import { DAY, HOUR, MINUTE, openTable } from "../support/table.ts";

const pingsOf = (channel, { id }) => postsIn(channel).filter(({ notified }) => notified.includes(id));
const warnings = ({ logs }) => logs.filter(({ level }) => level === 40).map(({ msg }) => msg);

test("a ping that was blocked for hours, and is then refused again and again, still goes out", async () => {
  const table = await openTable();
  const [, second] = await table.begin();
  table.channel.permissions &= ~PermissionFlagsBits.SendMessages;
  await table.passTurn();
  await table.pass(5 * HOUR);
  table.channel.permissions = INVITED_PERMISSIONS;
  const refusal = new ApiError(400, 99_999, "Something new");
  table.standIn.interfere = (call) => (isPost(call) && call.body.content.includes("Round") ? refusal : undefined);
  await table.pass(HOUR + MINUTE);
  expect([pingsOf(table.channel, second).length, second.sees(table.post).can("Play")]).toEqual([1, true]);
  expect(table.match().timer).not.toBeNull();
});

test.each([
  ["sending is disabled for a while", new ApiError(400, 40004, "Send messages has been temporarily disabled")],
  ["a proxy answers 403 in HTML", "banned"],
  ["the link filter objects", new ApiError(400, 240_000, "Message blocked by harmful links filter")],
  ["a limit lasts half a minute", new ApiError(429, 0, "Slow down", 30)],
])("a ping comes within a minute when %s", async (_, fault) => {
  const table = await openTable();
  const [, second] = await table.begin();
  sabotage(table, isPost, fault);
  await table.passTurn();
  expect(table.store.outbox.blockedIn(table.channel.id)).toBeUndefined();
  await table.pass(MINUTE);
  expect(pingsOf(table.channel, second)).toHaveLength(1);
});

test("where only the commands were added, the answer is the right invite link", async () => {
  const table = await openTable();
  const { directory } = table.standIn;
  const channel = directory.addChannel(directory.addGuild("Botless", { botRemoved: true }).id, "games");
  const reply = await table.people[0].in(channel).run("game new");
  expect([reply.button("Add the bot").url, table.match(channel)]).toEqual([table.bot.invite, undefined]);
});

test("a private thread needs the bot in it, and its lobby is in no list", async () => {
  const table = await openTable();
  const thread = table.addChannel("ours", { type: ChannelType.PrivateThread, parentId: table.channel.id });
  const [host, other] = table.people;
  expect((await host.in(thread).run("game new")).text).toContain("Mention me here first");
  thread.members.add(BOT.id);
  await host.in(thread).run("game new");
  expect([postsIn(thread).length, (await other.run("game find")).sections]).toEqual([1, []]);
});

test("a lobby in a channel that someone cannot see is not offered to them", async () => {
  const closed = {};
  const furnish = ({ standIn: { directory }, guild, people }) => {
    const { id } = directory.addRole(guild, "Staff");
    for (const { person } of people.slice(0, 2)) person.roles.push(id);
    closed.channel = directory.addChannel(guild.id, "staff", { forRole: id });
  };
  const table = await openTable({ people: 3, furnish });
  const [host, ...others] = table.people;
  await host.in(closed.channel).run("game new");
  const lists = await Promise.all(others.map((human) => human.run("game find")));
  expect(lists.map(({ sections }) => sections.length)).toEqual([1, 0]);
});

test("an interaction that another process has answered is left to it, with a warning", async () => {
  const table = await openTable();
  const [mover] = await table.begin();
  sabotage(table, ({ path }) => path.endsWith("/callback"), new ApiError(400, 40060, "Already acknowledged"));
  table.standIn.interactions.command(mover.person, table.channel, "money");
  await mover.run("turn");
  expect([table.match().progress.moves, warnings(table)]).toEqual([
    0,
    expect.arrayContaining([expect.stringContaining("second bot")]),
  ]);
});

test("a voice channel's chat gets no tables, and a forum's refusal names Send Messages", async () => {
  const table = await openTable();
  const voice = table.manager.in(table.addChannel("voice", { type: ChannelType.GuildVoice }));
  const answers = [
    await voice.run("tournament create", { name: "Cup" }),
    await voice.run("league create", { name: "League" }),
    await voice.run("game find", { pace: "daily" }),
  ];
  expect(answers.map(({ text }) => text.includes("text channel"))).toEqual([true, true, true]);
  expect((await voice.run("game new", { thread: true })).text).toContain("would not open a thread");

  const forum = table.addChannel("forum", {
    type: ChannelType.GuildForum,
    permissions: INVITED_PERMISSIONS & ~PermissionFlagsBits.SendMessages,
  });
  const post = table.manager.in(table.addChannel("post", { type: ChannelType.PublicThread, parentId: forum.id }));
  expect((await post.run("game new", { thread: true })).text).toContain("**Send Messages**");
  sabotage(table, ({ path }) => path.endsWith("/threads"), new ApiError(400, 160_007, "Too many announcement threads"));
  expect((await table.manager.run("game new", { thread: true })).text).toContain("may have too many");
});

test("a scheduled tournament and a league wait while the bot is out, even if it was not told", async () => {
  const table = await openTable({ people: 4 });
  await table.manager.run("tournament create", { name: "Cup", start: "in 2 days" });
  await table.manager.run("league create", { name: "League", start: "in 2 days", games: 1 });
  for (const human of table.people) for (const kind of ["tournament", "league"]) await human.run(`${kind} join`);
  table.guild.botRemoved = true;
  table.standIn.gateway.loseSessions();
  const isOut = () => table.store.alarms.get("forget-server", table.guild.id) !== undefined;
  await expect.poll(isOut, { timeout: 15_000 }).toBe(true);
  await table.pass(25 * DAY);
  const states = () => [table.store.tournaments.get(1).status, table.store.leagues.get(1).status];
  expect(states()).toEqual(["sign-up", "waiting"]);

  table.standIn.setBotRemoved(table.guild, false);
  await expect.poll(isOut).toBe(false);
  await table.pass(2 * DAY + MINUTE);
  expect([...states(), table.store.matches.openOnServer(table.guild.id).length]).toEqual(["running", "running", 2]);
});

test("a game in a thread is kept as soon as the thread's channel is deleted", async () => {
  const table = await openTable();
  const parent = table.addChannel("parent");
  const thread = table.addChannel("thread", { type: ChannelType.PublicThread, parentId: parent.id });
  await table.begin({}, table.people, thread);
  thread.archived = true;
  await table.restart();
  table.standIn.deleteChannel(parent);
  await expect.poll(() => table.match(thread).pause).toBe("stranded");
});

test("commands are in one scope only, however the setting changes, and an entry point stays", async () => {
  const table = await openTable();
  const { directory } = table.standIn;
  const other = directory.addGuild("Other");
  const entryPoint = {
    name: "launch",
    description: "Launch",
    type: ApplicationCommandType.PrimaryEntryPoint,
    options: [],
  };
  directory.commands.set(GLOBAL, [...directory.commands.get(GLOBAL), entryPoint]);
  const offered = [];
  for (const guildId of [table.guild.id, other.id, ""]) {
    table.environment = { DISCORD_GUILD_ID: guildId };
    await table.restart();
    offered.push(count(directory.commandsIn(table.channel), ({ name }) => name === "game"));
  }
  expect([offered, directory.commands.get(GLOBAL).at(-1)]).toEqual([[1, 0, 1], entryPoint]);
});

test("an edited lobby keeps its mentions, and one that cannot be edited for long is posted anew", async () => {
  const table = await openTable({ people: 3 });
  const [host, invited, guest] = table.people;
  await host.run("game new", { invite: `<@${invited.id}>` });
  const first = table.post;
  await guest.run("game join");
  expect(first.mentioned).toEqual([invited.id]);
  await table.pass(2 * HOUR);
  for (let n = 0; n < 11; n++) for (const step of ["leave", "join"]) await guest.run(`game ${step}`);
  await host.run("game start");
  expect([table.posts.length, table.post.notified]).toEqual([3, [table.mover().id]]);
});

test("after a restore, the games that went back say so and ping, and no newer button fits", async () => {
  const table = await openTable();
  const quiet = table.addChannel("quiet");
  const [first] = await table.begin({ clock: "none" });
  await table.begin({}, table.people, quiet);
  const backup = `${table.database}.backup`;
  backUp(table.database, backup);
  const panel = await first.run("turn");
  await table.passTurn();
  await table.bot.stop();
  for (const suffix of ["-wal", "-shm"]) rmSync(table.database + suffix, { force: true });
  copyFileSync(backup, table.database);
  await table.start();
  await table.pass(MINUTE);
  expect(table.posts.slice(-2)).toMatchObject([
    { content: expect.stringContaining("gone back to round 1") },
    { notified: [first.id] },
  ]);
  expect([postsIn(quiet).length, (await panel.tap("Take $3")).text]).toEqual([
    2,
    expect.stringContaining("that tap did nothing"),
  ]);
  const posts = table.posts.length;
  await table.restart(HOUR);
  expect(table.posts).toHaveLength(posts);
});
