import { ChannelType, PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { control, INTENTS, writeControl } from "../../src/discord/controls.ts";
import { BOT } from "../../src/local/directory.ts";
import { INVITED_PERMISSIONS } from "../../src/local/model.ts";
import { lastPost, postsIn } from "../support/people.ts";
import { DAY, HOUR, openTable } from "../support/table.ts";

const MUTED = INVITED_PERMISSIONS & ~PermissionFlagsBits.SendMessages;

test("no button tells an outsider anything of a game in a private thread", async () => {
  const table = await openTable({ people: 3 });
  const [host, guest, outsider] = table.people;
  const members = new Set([BOT.id, host.id, guest.id]);
  const thread = table.addChannel("ours", { type: ChannelType.PrivateThread, parentId: table.channel.id, members });
  await table.begin({ name: "Secret" }, [host, guest], thread);
  await host.run("game new");
  const { post } = table;
  // The id of a game, and of nothing else, so that the same tap can be compared with one on no game at all.
  table.store.database.exec("UPDATE sqlite_sequence SET seq = 500 WHERE name = 'matches'");
  const { id } = table.match(thread);
  const leaks = [];
  for (const intent of INTENTS) {
    const tap = async (gameId) =>
      (await outsider.press(post, writeControl(control(intent, { id: gameId }, 0), 0))).text;
    const [real, madeUp] = [await tap(id), await tap(499)];
    if (real.includes("Secret") || real.includes("no longer exists") !== madeUp.includes("no longer exists"))
      leaks.push(intent);
  }
  expect(leaks).toEqual([]);
});

test("the server's list leaves out a lobby that not all its readers can see", async () => {
  const places = {};
  const furnish = ({ standIn: { directory }, guild, people }) => {
    const { id } = directory.addRole(guild, "Staff");
    people[0].person.roles.push(id);
    places.closed = directory.addChannel(guild.id, "staff", { forRole: id });
    places.list = directory.addChannel(guild.id, "tables");
  };
  const table = await openTable({ furnish });
  await table.manager.run("server", { "list-channel": places.list.id });
  for (const channel of [places.closed, table.channel]) await table.people[0].in(channel).run("game new");
  const { content } = lastPost(places.list);
  expect([table.channel, places.closed].map(({ id }) => content.includes(id))).toEqual([true, false]);
});

test.each(["add-channel", "list-channel", "challenge-channel"])(
  "%s is refused where the bot cannot post",
  async (option) => {
    const table = await openTable();
    const before = table.store.preferences.server(table.guild.id);
    const reply = await table.manager.run("server", { [option]: table.addChannel("muted", { permissions: MUTED }).id });
    expect([reply.text, table.store.preferences.server(table.guild.id)]).toEqual([
      expect.stringContaining("Send Messages"),
      before,
    ]);
  },
);

test("a role is refused if a ping would reach nobody, or no person can have it", async () => {
  const table = await openTable();
  const role = (traits) => table.standIn.directory.addRole(table.guild, "Role", traits).id;
  const ping = await table.manager.run("server", { "ping-role": role({ mentionable: false }) });
  const organiser = await table.manager.run("server", { "organiser-role": role({ tags: { bot_id: BOT.id } }) });
  expect([ping.text, organiser.text]).toEqual([
    expect.stringContaining("notify nobody"),
    expect.stringContaining("belongs to a bot"),
  ]);
});

test("whoever blocks someone in their lobby is asked whether to leave", async () => {
  const table = await openTable();
  const [host, guest] = table.people;
  await host.run("game new");
  await guest.run("game join");
  const reply = await guest.run("block", { player: host.id });
  expect(reply.text).toContain("Do you want to leave");
  await reply.tap(/^Leave/);
  expect(table.match().players.map(({ userId }) => userId)).toEqual([host.id]);
});

test("a queue's table whose first player has left the server is not opened, and the other keeps their place", async () => {
  const table = await openTable({ people: 3 });
  const [gone, stays, third] = table.people;
  await gone.run("game find", { players: 2 });
  table.guild.departed.add(gone.id);
  await stays.run("game find", { players: 2 });
  expect([table.posts.length, table.post.content]).toEqual([1, expect.stringContaining("You keep your place")]);
  await third.run("game find", { players: 2 });
  const [match] = table.store.matches.openOf(stays.id, table.guild.id);
  expect([match.status, match.players.map(({ userId }) => userId).toSorted()]).toEqual([
    "playing",
    [stays.id, third.id],
  ]);
});

test("blocked posts are tried for as long as their game is open, and not for long after it", async () => {
  const table = await openTable();
  await table.begin({ clock: "off" });
  table.channel.permissions = MUTED;
  await table.passTurn();
  const jump = async (days) => {
    table.now += days * DAY;
    table.store.database.prepare("UPDATE outbox SET attempts = attempts + ? WHERE blocked").run(days * 24);
    await table.pass(2 * HOUR);
    return [table.match().status, table.store.outbox.size() > 0];
  };
  expect([await jump(31), await jump(8)]).toEqual([
    ["playing", true],
    ["cancelled", false],
  ]);
});

test("/games lists first a game in which the AI has the seat, with the turns left before a forfeit", async () => {
  const table = await openTable();
  const [mover] = await table.begin();
  const other = table.addChannel("other");
  await table.begin({ rated: true }, table.people, other);
  if (table.mover(other).id === mover.id) await table.passTurn(other);
  table.store.database
    .prepare("UPDATE players SET presence = 'away', timeouts = 3 WHERE matchId = 2 AND userId = ?")
    .run(mover.id);
  const [, first, second] = (await mover.run("games")).text.split("\n");
  expect([first, second]).toEqual([
    expect.stringMatching(/The AI has your seat.*2 more turns/),
    expect.stringContaining("Your turn"),
  ]);
});

test("a ping says so if a plan has played only part of the turn", async () => {
  const table = await openTable();
  const [, planner] = await table.begin();
  const planned = await (await (await planner.run("turn")).tap(/Take \$3/)).tap(/plan/i);
  expect(planned.text).toMatch(/plan/i);
  await table.passTurn();
  expect(table.post.content).toContain("first part of this turn");
  await planner.run("money");
  expect(table.post.content).not.toContain("plan");
});

test("a short game is named as a house rule, ends at nine contracts, and help gives its numbers", async () => {
  const table = await openTable();
  const [mover] = await table.begin({ short: true, "fair-start": true });
  expect(postsIn(table.channel).map(({ content }) => content)).toEqual([
    expect.stringContaining("house rules: fair start and short game"),
    expect.stringMatching(/has 9 contracts[^]*House rule, short game/),
  ]);
  expect((await mover.run("rules", { topic: "end" })).text).toContain("9 contracts (two players), 7 (three)");
  await table.playOut();
  const fulfilled = Math.max(...table.game().companies.map((it) => it.fulfilled.length));
  const { bytes } = (await mover.run("game export")).files[0];
  expect([fulfilled >= 9 && fulfilled < 14, JSON.parse(Buffer.from(bytes).toString())]).toMatchObject([
    true,
    { rules: 2, contractsToEnd: 9 },
  ]);
});
