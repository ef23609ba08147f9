import { ChannelType, PermissionFlagsBits } from "discord.js";
import { expect, test, vi } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { ApiError, INVITED_PERMISSIONS } from "../../src/local/model.ts";
import { lastPost, postsIn, textOf } from "../support/people.ts";
import { isPost, sabotage } from "../support/sabotage.ts";
import { DAY, HOUR, MINUTE, openTable } from "../support/table.ts";

test("the acknowledgement comes before a slow picture, and nothing happens without one", async () => {
  const table = await openTable();
  const [mover] = await table.begin();
  const { interactions } = table.standIn;
  let finish;
  const slow = new Promise((resolve) => (finish = resolve));
  table.draw = () => slow;
  const exchange = interactions.command(mover.person, table.channel, "turn");
  await vi.waitFor(() => expect(exchange.original?.loading).toBe(true));
  finish(Buffer.from("at last"));
  expect((await mover.answerTo(exchange)).files).toHaveLength(1);

  sabotage(table, ({ path }) => path.endsWith("/callback"), new ApiError(404, 10062, "Unknown interaction"));
  interactions.command(mover.person, table.channel, "money");
  await mover.run("turn");
  expect(table.match().progress.moves).toBe(0);
});

test("an acknowledgement whose answer is lost still makes exactly one move", async () => {
  const table = await openTable();
  const [mover] = await table.begin();
  sabotage(table, ({ path }) => path.endsWith("/callback"), "lost-answer");
  expect((await mover.run("money")).text).toContain("took $3");
  expect(table.match().progress.moves).toBe(1);
});

test.each([
  ["server-error", 9],
  ["reset", 9],
  ["lost-answer", 5],
  ["rate-limit", 2],
])("a ping survives a %s, and comes once", async (fault, times) => {
  const table = await openTable();
  const [, second] = await table.begin();
  sabotage(table, isPost, fault, times);
  await table.passTurn();
  await table.pass(MINUTE);
  expect(table.posts.filter(({ notified }) => notified.includes(second.id))).toHaveLength(1);
});

test("an unsent ping goes out after a restart, and the clock starts only then", async () => {
  const table = await openTable();
  const [, second] = await table.begin();
  sabotage(table, isPost, "server-error", Infinity);
  await table.passTurn();
  await table.pass(HOUR);
  expect(table.match().timer).toBeNull();
  table.standIn.interfere = () => undefined;
  await table.restart(HOUR);
  expect(table.post.notified).toEqual([second.id]);
  expect(table.match().timer.deadline).toBe(table.now + 2 * DAY);
});

test("a failed picture or edit never holds up a ping", async () => {
  const table = await openTable();
  const [first, second] = await table.begin();
  table.draw = () => Promise.reject(new Error("the worker died"));
  sabotage(table, ({ method, path }) => method === "PATCH" && path.startsWith("/channels"), "server-error", Infinity);
  await table.passTurn();
  expect(table.post).toMatchObject({ notified: [second.id], attachments: [] });
  table.draw = async () => Buffer.from("a board");
  await table.passTurn();
  expect(table.post).toMatchObject({ notified: [first.id], attachments: { length: 1 } });
  expect(new Set(table.takeErrors().map(({ msg }) => msg))).toEqual(new Set(["a picture failed"]));
});

test("play goes on in a thread that was archived, and waits in one that is locked", async () => {
  const table = await openTable();
  const thread = table.addChannel("thread", { type: ChannelType.PublicThread, parentId: table.channel.id });
  await table.begin({}, table.people, thread);
  thread.archived = true;
  await table.restart();
  const waiting = lastPost(thread);
  await table.pass(2 * DAY);
  expect([thread.archived, waiting.components]).toEqual([false, []]);

  thread.locked = true;
  await table.passTurn(thread);
  await table.mover(thread).run("turn");
  expect((await table.mover(thread).run("turn")).text).toContain("unlock the thread");
  thread.locked = false;
  await table.pass(HOUR);
  expect(lastPost(thread).notified).toEqual([table.mover(thread).id]);
});

test("a lost permission is named, retried hourly and at the next interaction, and loses nothing", async () => {
  const table = await openTable();
  const [, second] = await table.begin();
  const [began, hoursTried] = [table.now, []];
  table.standIn.interfere = (call) => {
    if (isPost(call)) hoursTried.push((table.now - began) / HOUR);
  };
  table.channel.permissions &= ~PermissionFlagsBits.SendMessages;
  await table.passTurn();
  await table.pass(3 * HOUR);
  expect((await second.run("turn")).text).toContain("I cannot post here without **Send Messages**");
  expect([...new Set(hoursTried)]).toEqual([0, 1, 2, 3]);
  // Each try is made with its picture and then without, and in some runs one request is repeated.
  expect(hoursTried.length).toBeLessThanOrEqual(9);
  table.channel.permissions = INVITED_PERMISSIONS & ~PermissionFlagsBits.AttachFiles;
  expect((await second.run("turn")).files).toHaveLength(1);
  expect(table.post).toMatchObject({ notified: [second.id], content: expect.stringContaining("**Attach Files**") });
});

test.each([true, false])("a game outlives its deleted channel (the bot is told: %s)", async (told) => {
  const table = await openTable();
  const [first] = await table.begin();
  await table.playTurn();
  const { links } = table.game();
  table.standIn.deleteChannel(table.channel, !told);
  const elsewhere = table.addChannel("elsewhere");
  await first.in(elsewhere).run("help");
  await table.pass(DAY);
  expect((await first.in(elsewhere).run("games")).text).toContain("Channel deleted");
  await first.in(elsewhere).run("game resume");
  expect([table.game(elsewhere).links, lastPost(elsewhere).notified]).toEqual([links, [table.mover(elsewhere).id]]);
});

test("a deleted lobby post is posted anew, and AutoMod costs a post its words but not its ping", async () => {
  const table = await openTable({ names: ["rude", "ruder"] });
  await table.people[0].run("game new");
  table.channel.messages.length = 0;
  await table.people[1].run("game join");
  await table.people[0].sees(table.post).tap("Start");
  table.guild.blockedWord = "rude";
  await table.passTurn();
  expect(table.post).toMatchObject({ notified: [table.mover().id], content: expect.stringContaining("AutoMod") });
});

test("the seat of a member who left goes to the AI", async () => {
  const table = await openTable({ people: 3 });
  const [gone, next] = await table.begin();
  table.guild.departed.add(gone.id);
  await table.pass(12 * HOUR);
  expect(table.posts.at(-2).content).toContain("has left the server");
  expect(table.post.notified).toEqual([next.id]);
});

test("a full or read-only disk refuses the move, says so, and loses nothing", async () => {
  const table = await openTable();
  const [mover] = await table.begin();
  const { database } = table.store;
  database.pragma("query_only = ON");
  expect((await mover.run("money")).text).toMatch(/disk is full or read-only\. Nothing changed/);
  expect((await mover.run("turn")).text).toContain("2 actions left");
  database.pragma("query_only = OFF");

  database.exec(
    "CREATE TABLE ballast (b); CREATE TRIGGER fill AFTER INSERT ON moves BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END",
  );
  database.pragma(`max_page_count = ${database.pragma("page_count", { simple: true })}`);
  const { text } = await mover.run("money");
  expect(text).toContain(`\`${table.takeErrors().at(-1).reference}\``);
  database.exec("DROP TRIGGER fill");
  database.pragma("max_page_count = 1000000");
  await mover.run("money");
  expect(table.game().companies[0].money).toBe(8);
});

test("one damaged game harms no other, gives a reference that is in the log, and can be cancelled", async () => {
  const table = await openTable();
  const other = table.addChannel("other");
  const [mover] = await table.begin();
  await table.begin({}, table.people, other);
  table.store.database
    .prepare(`UPDATE snapshots SET current = '{"hands":[[{"id":777' WHERE matchId = ?`)
    .run(table.match().id);
  const { text } = await mover.run("turn");
  await table.pass(2 * DAY);
  await table.passTurn(other);
  await (await table.manager.run("game cancel")).tap("Cancel the game");
  expect(table.match().status).toBe("cancelled");
  const errors = table.takeErrors();
  expect(text).toContain(errors[0].reference);
  expect(JSON.stringify(errors)).not.toMatch(/777|local\./);
});

test("two shards each serve their own servers, and a dropped gateway resumes", async () => {
  const table = await openTable({ standIn: { shards: 2 } });
  const { directory, gateway } = table.standIn;
  const second = directory.addGuild("Second", { id: String(BigInt(table.guild.id) + (1n << 22n)) });
  const channel = directory.addChannel(second.id, "games");
  await table.restart();
  expect(new Set([table.guild, second].map(({ id }) => gateway.shardOf(id))).size).toBe(2);
  await table.begin();
  await table.begin({}, table.people, channel);
  gateway.drop();
  await table.passTurn();
  await table.passTurn(channel);
  expect([table.posts.length, postsIn(channel).length]).toEqual([3, 3]);
});

test("a flood is turned away without hurting others, and pictures give way to moves", async () => {
  const table = await openTable({ people: 32 });
  const [mover, flooder, ...crowd] = [...(await table.begin({}, table.people.slice(0, 2))), ...table.people.slice(2)];
  const { interactions } = table.standIn;
  let finish;
  const slow = new Promise((resolve) => (finish = resolve));
  table.draw = () => slow;
  const cities = Object.values(table.game().map.cities);
  const flood = range(20).map(() => interactions.command(flooder.person, table.channel, "board", { near: "Kiel" }));
  const looks = crowd.map(({ person }, n) =>
    interactions.command(person, table.channel, "board", { near: cities[n % cities.length] }),
  );
  await Promise.all([flood.at(-1).answered, looks.at(-1).answered]);
  expect(textOf(flood.at(-1).original)).toContain("more than I can keep up with");

  const move = interactions.command(mover.person, table.channel, "money");
  await move.answered;
  expect([textOf(move.original), move.original.attachments]).toEqual([expect.stringContaining("took $3"), []]);
  const newer = interactions.command(mover.person, table.channel, "turn");
  await newer.answered;
  finish(Buffer.from("at last"));
  await table.bot.settle();
  expect([move, newer].map(({ original }) => original.attachments.length)).toEqual([0, 1]);
});

test("a flood of autocomplete gets empty answers, and neither its sender's move nor anyone else suffers", async () => {
  const table = await openTable();
  const [mover, rival] = await table.begin();
  table.standIn.interfere = ({ path }) => (path.startsWith("/interactions") ? { delay: 500 } : undefined);
  const flood = range(12).map(() => mover.suggest("track", { to: "" }));
  const [other, move] = await Promise.all([rival.suggest("track", { to: "" }), mover.run("money")]);
  expect((await Promise.all(flood)).filter((choices) => choices.length === 0)).toHaveLength(4);
  expect([other.length, move.text]).toEqual([25, expect.stringContaining("took $3")]);
});

test("an update that changes or removes a map leaves running games alone", async () => {
  const table = await openTable();
  await table.begin({ map: "ireland" });
  Object.assign(table.bot.world.box, { maps: [], deck: [] });
  await table.playTurn();
  expect(table.post.attachments[0].description).toContain("The Ireland board");
});

test("time during which the disk took no moves is charged to nobody", async () => {
  const table = await openTable();
  await table.begin({ clock: "10m" });
  table.store.database.pragma("query_only = ON");
  await table.pass(HOUR);
  table.store.database.pragma("query_only = OFF");
  await table.pass(MINUTE);
  expect(table.match()).toMatchObject({ progress: { turn: 0 }, timer: { deadline: table.now + 10 * MINUTE } });
  expect(table.takeErrors()).not.toEqual([]);
});

test("a ping that Discord refuses for a reason of its own is never given up, and a waiting turn is pinged once", async () => {
  const table = await openTable();
  const [, second] = await table.begin();
  sabotage(table, isPost, new ApiError(400, 99_999, "Something new"), 12);
  await table.passTurn();
  await table.manager.run("game clock", { clock: "5 days" });
  await table.pass(DAY / 2);
  expect(table.posts.filter(({ notified }) => notified.includes(second.id))).toEqual([table.post]);
  expect(table.match().timer).not.toBeNull();
});
