import { expect, test } from "vitest";
import { openServices } from "../../src/services.ts";
import { lastPost, postsIn } from "../support/people.ts";
import { answering } from "../support/service.ts";
import { DAY, HOUR, MINUTE, openTable } from "../support/table.ts";

const at = (time) => Date.parse(time);
const pingsOf = (table, human) => table.posts.filter(({ notified }) => notified.includes(human.id));

test("the default clock is 48 hours, shown as a timestamp, with one warning before the AI plays the turn", async () => {
  const table = await openTable();
  const [slow, other] = await table.begin();
  const began = table.now;
  await slow.run("settings", { reminders: "12h" });
  expect(table.post.content).toContain(`<t:${(began + 2 * DAY) / 1000}:R>`);
  await table.pass(2 * DAY - MINUTE);
  expect(
    pingsOf(table, slow).map(({ postedAt, content }) => [
      (postedAt - began) / HOUR,
      content.split(", ")[1].split(" ·")[0],
    ]),
  ).toEqual([
    [0, "your turn"],
    [12, "it is still your turn"],
    [36, "your time is running out"],
  ]);
  await table.pass(MINUTE);
  expect(table.posts.at(-2).content).toContain("ran out of time");
  expect([table.post.notified, table.match().progress.turn]).toEqual([[other.id], 1]);
});

test("without a clock, reminders repeat, back off, wait for the morning and stop", async () => {
  const table = await openTable();
  for (const human of table.people)
    await human.run("settings", { timezone: "hamburg", quiet: "22-7", reminders: "10 hours" });
  const [slow] = await table.begin({ clock: "none" });
  await table.pass(25 * DAY);
  expect(
    pingsOf(table, slow)
      .slice(1)
      .map(({ postedAt }) => new Date(postedAt).toISOString()),
  ).toEqual([
    "2027-03-02T06:00:00.000Z",
    "2027-03-03T06:00:00.000Z",
    "2027-03-05T06:00:00.000Z",
    "2027-03-08T14:00:00.000Z",
  ]);
});

test("a long clock stops for quiet hours, across daylight saving, and settings do not move it", async () => {
  const table = await openTable({ startAt: "2027-03-27T12:00:00Z" });
  for (const human of table.people) await human.run("settings", { timezone: "Europe/Berlin", quiet: "22:00–07:00" });
  const [mover] = await table.begin({ clock: "12 hours" });
  // Nine hours until 22:00 in winter time, and three from 07:00 in summer time.
  expect(table.match().timer.deadline).toBe(at("2027-03-28T08:00:00Z"));
  await mover.run("settings", { timezone: "Tokyo", quiet: "12-22" });
  expect((await mover.run("settings", { quiet: "8pm to 8am" })).text).toContain("up to 10 hours");
  await table.pass(20 * HOUR);
  expect(table.match().players[0].timeouts).toBe(1);
});

test("a live clock ignores quiet hours, and can go on as an async game if the others agree", async () => {
  const table = await openTable({ people: 3 });
  for (const human of table.people) await human.run("settings", { quiet: "11-15" });
  const [first, second, third] = await table.begin({ clock: "10m" });
  expect(table.match().timer.deadline).toBe(table.now + 10 * MINUTE);
  await second.run("game clock", { clock: "1 day" });
  const question = table.post;
  expect(new Set(question.notified)).toEqual(new Set([first.id, third.id]));
  expect((await second.sees(question).tap("Agree")).text).toContain("not waiting for your answer");
  await first.sees(question).tap("Agree");
  expect(table.match().clock).toBe(10 * MINUTE);
  await third.sees(question).tap("Agree");
  expect(table.match().timer.deadline).toBe(table.now + 31 * HOUR);
});

test("after three timeouts in a row the AI keeps the seat until its player is back", async () => {
  const table = await openTable();
  const [absent] = await table.begin({ clock: "1h" });
  for (let turn = 0; turn < 3; turn++) {
    await table.pass(HOUR);
    await table.passTurn();
  }
  const pings = pingsOf(table, absent).length;
  await table.passTurn();
  expect([table.match().players[0].presence, table.match().progress.round, pingsOf(table, absent).length]).toEqual([
    "away",
    5,
    pings,
  ]);
  await absent.run("turn");
  await table.passTurn();
  expect(table.post.notified).toEqual([absent.id]);
});

test("if everyone times out in one round the game pauses, and any of them may resume it", async () => {
  const table = await openTable();
  const [first, second] = await table.begin();
  await table.pass(10 * DAY);
  expect([table.match().status, table.match().progress.turn, table.post.notified.length]).toEqual(["paused", 1, 2]);
  expect((await second.run("money")).text).toContain("paused");
  await first.run("game resume");
  expect([table.post.notified, table.match().timer.deadline]).toEqual([[second.id], table.now + 2 * DAY]);
});

test("time that the bot was down is charged to nobody, and its return causes no flood", async () => {
  const table = await openTable();
  const sleepers = table.addChannel("sleepers");
  await table.begin();
  for (const human of table.people) await human.run("settings", { quiet: "22-6" });
  await table.begin({ clock: "8h" }, table.people, sleepers);
  await table.pass(5 * HOUR);
  const posts = table.posts.length + postsIn(sleepers).length;
  await table.restart(9 * DAY + 4 * HOUR);
  expect(table.posts.length + postsIn(sleepers).length).toBe(posts);
  expect(table.match().timer.deadline).toBe(table.now + 43 * HOUR);
  // Three waking hours were left: one before the night, and two after it.
  expect(table.match(sleepers).timer.deadline).toBe(at("2027-03-11T08:00:00Z"));
  await table.passTurn();
  expect(table.match().players[0].timeUsed).toBe(5 * HOUR);
});

test("direct messages are opt-in, and fall back to the channel", async () => {
  const table = await openTable();
  const [first, second] = await table.begin();
  const direct = () =>
    [...table.standIn.directory.channels.values()]
      .filter(({ guildId }) => !guildId)
      .flatMap(({ messages }) => messages);
  await second.run("settings", { pings: "dm" });
  expect(direct()).toEqual([]);
  await table.passTurn();
  await table.pass(12 * HOUR);
  expect([direct().length, pingsOf(table, second).length]).toEqual([2, 1]);
  second.person.acceptsDms = false;
  await first.run("game nudge");
  expect(table.post).toMatchObject({ notified: [second.id], content: expect.stringContaining("waiting for you") });
  expect((await first.run("game nudge")).text).toContain("has had a nudge");
});

test("pausing and cancelling need everyone, or a moderator", async () => {
  const table = await openTable();
  const [first, second] = await table.begin();
  await first.run("game cancel");
  expect((await first.run("game cancel")).text).toContain("already been asked");
  const question = table.post;
  const { custom_id: agree } = second.sees(question).button("Agree");
  await second.sees(question).tap("Decline");
  expect((await second.press(question, agree)).text).toContain("no longer open");
  await table.manager.run("game pause");
  await table.pass(5 * DAY);
  await first.run("game resume");
  expect(table.match()).toMatchObject({ status: "paused", progress: { moves: 0 } });
  await second.sees(table.post).tap("Agree");
  expect(table.match().status).toBe("playing");
});

test("asking for what one has been asked counts as agreeing", async () => {
  const table = await openTable({ people: 3 });
  const [first, second, third] = await table.begin();
  await first.run("game pause");
  await second.run("game pause");
  expect(table.match().status).toBe("playing");
  await third.run("game pause");
  expect(table.match().status).toBe("paused");
  expect(table.posts.filter(({ content }) => content.includes("to pause the game"))).toHaveLength(1);
});

test("a cancellation that needs nobody's consent is confirmed first", async () => {
  const table = await openTable();
  const [player] = table.people;
  await player.run("game new", { mode: "solo" });
  await (await player.run("game cancel")).tap("No, leave it");
  const question = await table.manager.run("game cancel");
  expect(table.match().status).toBe("playing");
  await question.tap("Cancel the game");
  expect(table.match().status).toBe("cancelled");
});

test("a resigned seat goes to the AI, and a game with no people left ends", async () => {
  const table = await openTable();
  const [first, second] = await table.begin();
  await (await first.run("game resign")).tap("Resign");
  expect(table.post.notified).toEqual([second.id]);
  expect((await first.run("turn")).text).toContain("no seat");
  await (await second.run("game resign")).tap("Resign");
  expect([table.match().status, table.post.content]).toEqual([
    "cancelled",
    expect.stringContaining("No people are left"),
  ]);
});

test("a seat goes only to a willing person who has held no other", async () => {
  const table = await openTable({ people: 3 });
  const substitute = table.people[2];
  const [first, second] = await table.begin({}, table.people.slice(0, 2));
  expect((await first.run("game replace", { with: second.id })).text).toContain("already held a seat");
  expect((await second.run("game replace", { with: substitute.id, player: first.id })).text).toContain("your own seat");
  await first.run("game replace", { with: substitute.id });
  expect(table.mover().id).toBe(first.id);
  await substitute.sees(table.post).tap("Agree");
  expect(table.post.notified).toEqual([substitute.id]);
  expect((await second.run("game replace", { with: first.id })).text).toContain("already held a seat");
});

test("/games lists 200 games, those that wait first, and a finished turn offers the next", async () => {
  const table = await openTable();
  const [me] = table.people;
  await table.manager.run("server", { "games-per-person": 300 });
  const { games } = answering(openServices(table.bot.world));
  const [host, guest] = table.people.map(({ id }) => ({
    userId: id,
    name: "Someone",
    guildId: table.guild.id,
    sees: () => true,
  }));
  const channels = Array.from({ length: 200 }, (_, n) => table.addChannel(`game-${n}`));
  table.store.transaction(() => {
    for (const { id: channelId } of channels) {
      const { id } = games.lobby.newGame(
        host,
        { channelId, parentId: null },
        { name: "n".repeat(60), clock: DAY },
      ).value;
      games.lobby.join(guest, id);
      games.lobby.start(host, id);
    }
  });
  await table.bot.settle();
  const page = await me.run("games");
  const rows = [];
  do rows.push(...page.text.split("\n").filter((line) => line.startsWith("<#")));
  while (page.can("Next") && (await page.tap("Next")));
  const waiting = channels.filter((channel) => lastPost(channel).notified.includes(me.id));
  expect(new Set(rows).size).toBe(200);
  expect(rows.slice(0, waiting.length).every((row) => /Your turn.*due <t:/.test(row))).toBe(true);

  const next = await (await table.passTurn(waiting[0])).tap("Play next game");
  await next.tap("Take $3");
  expect(table.match(waiting[1]).progress.moves).toBe(1);
});
