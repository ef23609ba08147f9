import { PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { factsOf } from "../../src/competitions/tournaments/entries.ts";
import { standingsFrom } from "../../src/competitions/tournaments/field.ts";
import { replay } from "../../src/engine/record.ts";
import { readRecord } from "../../src/formats/record.ts";
import { BOT } from "../../src/local/directory.ts";
import { ApiError, INVITED_PERMISSIONS } from "../../src/local/model.ts";
import { card } from "../support/games.ts";
import { lastPost, postsIn } from "../support/people.ts";
import { DAY, HOUR, MINUTE, openTable } from "../support/table.ts";

const peopleIn = ({ members }) => new Set([...members].filter((id) => id !== BOT.id));
const threadsOf = (table, round) =>
  [...table.standIn.directory.channels.values()].filter(({ name }) => name.includes(` · ${round}`));
const ranking = (table) => standingsFrom(factsOf(table.bot.world, table.store.tournaments.get(1)));
const entryOf = (table, human) => ranking(table).find(({ entrant }) => entrant.userId === human.id);

async function signUp(options, tableOptions) {
  const table = await openTable(tableOptions);
  await table.manager.run("tournament create", { name: "Cup", ...options });
  for (const human of table.people) await human.sees(table.posts[0]).tap("Join");
  return table;
}

/** The person who signed up first wins each table. */
async function finishAll(table, threads) {
  for (const thread of threads) {
    const present = table
      .match(thread)
      .players.filter(({ presence }) => presence === "seated")
      .map(({ userId }) => userId);
    await table.finish(
      table.people.find(({ id }) => present.includes(id)),
      thread,
    );
  }
}

test("a 13-person Swiss with a final runs itself through a drop-out, a timeout, a missed deadline and a restart", async () => {
  const table = await signUp(
    { rounds: 3, final: true, maps: "germany, britain", clock: "3 days", deadline: "8 days" },
    { people: 13 },
  );
  expect(table.posts[0].content).toMatch(/Tie-breaks: opponents’ results.*\n\*\*13 of 256/);
  await table.manager.run("tournament start");

  const first = threadsOf(table, "Round 1");
  expect(first.map((thread) => peopleIn(thread).size).toSorted((a, b) => b - a)).toEqual([4, 3, 3, 3]);
  for (const thread of first) expect(new Set(thread.messages[0].notified)).toEqual(peopleIn(thread));
  expect(new Set(first.map((thread) => JSON.stringify(table.game(thread).tiles))).size).toBe(1);
  expect(new Set(first.map((thread) => JSON.stringify(table.game(thread).deck.slice(-20)))).size).toBe(4);
  for (const path of ["game pause", "game cancel"])
    expect((await table.mover(first[0]).run(path)).text).toContain("A tournament table cannot");
  expect((await table.mover(first[0]).run("hint")).text).toContain("no hints");

  // Round 1: one table is played in earnest, someone drops out, and someone times out once.
  const quitter = table.seats(first[1]).find((human) => human.id !== table.people[0].id);
  await (await quitter.run("tournament leave")).tap("Leave");
  await table.playOut(first[1]);
  await finishAll(table, first.slice(2));
  await table.pass(3 * DAY);
  expect(postsIn(first[0]).at(-2).content).toContain("ran out of time");
  await finishAll(table, [first[0]]);
  expect(entryOf(table, quitter)).toMatchObject({ points: 0, place: 13, entrant: { dropped: true } });
  expect(table.posts.find(({ content }) => content.includes("Standings after round 1")).attachments).toHaveLength(1);

  // Round 2: the bot is down for a week, and one table misses the deadline because its leader stalls.
  const second = threadsOf(table, "Round 2");
  expect(second.map((thread) => peopleIn(thread).size)).toEqual([4, 4, 4]);
  expect(table.game(second[0]).map.id).toBe("britain");
  await finishAll(table, second.slice(1));
  await table.restart(7 * DAY);
  const [slow] = second;
  const staller = table.mover(slow);
  table.arrange(
    (game) => ({
      ...game,
      companies: game.companies.with(0, { ...game.companies[0], fulfilled: [card(999, ["black"], { points: 99 })] }),
    }),
    slow,
  );
  for (const wait of [2.9 * DAY, 2.9 * DAY]) {
    await table.pass(wait);
    for (let seat = 0; seat < 4; seat++) await table.passTurn(slow);
  }
  expect((await staller.run("turn")).text).toContain("Over your share");
  await table.pass(2.2 * DAY);
  expect(lastPost(slow).content).toContain(`more than their share of the time: <@${staller.id}>`);
  await table.pass(16 * HOUR);
  const record = readRecord((await staller.run("game export")).files[0].bytes).value;
  expect([record.endedEarly, replay(record).game.over]).toEqual([{ round: 3 }, true]);
  expect(table.store.tournaments.table(table.match(slow).tournament.tableId).outcome[0]).toMatchObject({
    place: 4,
    score: expect.toSatisfy((score) => score > 90),
  });

  await finishAll(table, threadsOf(table, "Round 3"));
  const [final] = threadsOf(table, "Final");
  const finalists = ranking(table)
    .slice(0, 4)
    .map(({ entrant }) => entrant.userId);
  expect(peopleIn(final)).toEqual(new Set(finalists));
  const outsider = table.people.find(({ id }) => id === finalists[3]);
  await table.finish(outsider, final);
  expect(table.post).toMatchObject({ notified: [outsider.id], content: expect.stringContaining("wins **Cup**") });
  expect(table.post.attachments[0].filename).toMatch(/^podium/);
  expect((await outsider.run("stats")).text).toMatch(/from 4 rated games[^]*Tournament titles: 1/);
  expect((await quitter.run("tournament standings")).text).toMatch(/13th \*\*.* ◀\*\*/);
});

test("a knockout sends the best of each table on until one is left", async () => {
  const table = await signUp({ format: "knockout", "table-size": 2 }, { people: 7 });
  await table.manager.run("tournament start");
  const first = threadsOf(table, "Round 1");
  expect(first.map((thread) => peopleIn(thread).size).toSorted((a, b) => a - b)).toEqual([2, 2, 3]);
  await finishAll(table, first);
  const [final] = threadsOf(table, "Final");
  expect(peopleIn(final).size).toBe(3);
  await finishAll(table, [final]);
  expect(table.post.notified).toEqual([table.people[0].id]);
});

test("a check-in and a start time run by themselves, and too few entrants postpone the start", async () => {
  const table = await signUp({ start: "in 3 days", "check-in": true, cap: 6 }, { people: 6 });
  expect((await table.manager.run("tournament join")).text).toContain("full at 6");
  await table.pass(2 * DAY);
  const call = table.post;
  expect(call.notified).toHaveLength(6);
  for (const human of table.people.slice(0, 3)) await human.sees(call).tap("Check in");
  await table.pass(DAY);
  expect(table.post.content).toContain("cannot start with fewer than 4");
  await table.people[3].run("tournament join");
  await table.manager.run("tournament start");
  expect(threadsOf(table, "Round 1").map(peopleIn)).toEqual([new Set(table.people.slice(0, 4).map(({ id }) => id))]);
});

test("creating needs an organiser and the permissions for threads; several can run at once", async () => {
  const table = await openTable();
  const [organiser, player] = table.people;
  expect((await organiser.run("tournament create", { name: "Cup" })).text).toContain("organiser role");
  const { id: role } = table.standIn.directory.addRole(table.guild, "Organisers");
  organiser.person.roles = [role];
  await table.manager.run("server", { "organiser-role": role });
  table.channel.permissions &= ~PermissionFlagsBits.SendMessagesInThreads;
  expect((await organiser.run("tournament create", { name: "Cup" })).text).toContain("**Send Messages in Threads**");
  table.channel.permissions = INVITED_PERMISSIONS;
  for (const name of ["Cup", "League"]) await organiser.run("tournament create", { name });
  expect((await player.run("tournament join")).text).toContain("Which tournament?");
  const [{ name: label }] = await player.suggest("tournament join", { tournament: "lea" });
  expect((await player.run("tournament join", { tournament: label })).text).toContain("**League**");
  expect((await player.run("tournament start", { tournament: "cup" })).text).toContain("organiser role");
  expect((await player.run("tournament list")).entries).toHaveLength(2);
});

test.each(["/messages", "/threads", "/thread-members"])(
  "errors and a restart at %s neither lose a table nor open it twice",
  async (step) => {
    const table = await signUp({}, { people: 8 });
    const isStep = ({ path }) => path.replace(/\/\d+$/, "").endsWith(step) && !path.startsWith("/webhooks");
    table.standIn.interfere = (call) => (isStep(call) ? "lost-answer" : undefined);
    await table.manager.run("tournament start");
    table.standIn.interfere = () => undefined;
    await table.restart();
    await table.pass(MINUTE);
    const threads = threadsOf(table, "Round 1");
    expect(threads.map((thread) => postsIn(thread).length)).toEqual([2, 2]);
    expect(table.posts.filter(({ content }) => content.includes("· Table"))).toHaveLength(2);
    expect(table.store.matches.openOnServer(table.guild.id)).toHaveLength(2);
  },
);

test("a deleted thread is opened again, and tables that cannot be opened do not stall the round", async () => {
  const table = await signUp({ rounds: 2, deadline: "2 days" }, { people: 4 });
  await table.manager.run("tournament start");
  const [lost] = threadsOf(table, "Round 1");
  await table.playTurn(lost);
  table.standIn.deleteChannel(lost);
  await expect.poll(() => threadsOf(table, "Round 1")[0]?.messages.length).toBe(2);
  const [again] = threadsOf(table, "Round 1");
  expect(table.match(again).progress.turn).toBe(1);

  table.standIn.interfere = ({ path }) =>
    path.endsWith("/threads") ? new ApiError(400, 160006, "Too many threads") : undefined;
  await finishAll(table, [again]);
  await table.pass(2 * DAY + HOUR);
  expect(table.post.content).toContain("wins **Cup**");
});

test("the organiser drops, replaces, adds, extends, corrects and cancels, and each is announced", async () => {
  const table = await signUp({ rounds: 3 }, { people: 4, names: ["=1+1", "007", "山田", 'a "b", c'] });
  const { manager } = table;
  const [late, substitute] = ["Late", "Substitute"].map((name) => table.human(table.standIn.directory.addPerson(name)));
  const announces = async (path, options, words) => {
    await manager.run(`tournament ${path}`, options);
    expect(table.post.content).toContain(words);
  };
  await manager.run("tournament start");
  await finishAll(table, threadsOf(table, "Round 1"));
  const [winner, runnerUp, dropped, replaced] = table.people;
  const leader = () => table.store.ratings.leaderboard(table.guild.id)[0].userId;
  expect(leader()).toBe(winner.id);
  await announces("correct", { player: runnerUp.id, place: 1 }, "now has place 1");
  expect([leader(), entryOf(table, runnerUp).points, entryOf(table, winner).points]).toEqual([runnerUp.id, 12, 8]);
  expect(table.store.ratings.get(table.guild.id, winner.id).games).toBe(1);

  const csv = Buffer.from((await winner.run("tournament export")).files[0].bytes).toString();
  expect(csv).toMatch(/^\uFEFF"Place","Player".*\r\n1,"'007","'\d+",12,/);
  for (const cell of [`"'=1+1"`, '"山田"', '"a ""b"", c"']) expect(csv).toContain(cell);

  const [thread] = threadsOf(table, "Round 2");
  table.people.push(substitute);
  await announces("replace", { player: replaced.id, with: substitute.id }, "takes the place of");
  expect((await substitute.in(thread).run("turn")).text).toContain("Your cards");
  await announces("drop", { player: dropped.id }, "is out of");
  await announces("add", { player: late.id }, "to play from the next round");
  await announces("extend", { by: "3 days" }, "moved the deadline");
  expect(table.match(thread).policy.allowance).toBe(6 * DAY);
  expect((await late.run("tournament tables")).text).toContain(`<#${thread.id}>`);
  await (await manager.run("tournament cancel")).tap("Cancel the tournament");
  expect([table.match(thread).status, table.post.content]).toEqual(["cancelled", "The organiser cancelled **Cup**."]);
});

test("a resigned seat's time goes to the others, and nobody is charged for sleeping", async () => {
  const table = await signUp({ deadline: "12 days", clock: "none" }, { people: 4, startAt: "2027-03-01T22:00:00Z" });
  for (const human of table.people) await human.run("settings", { quiet: "22-6" });
  await table.manager.run("tournament start");
  const [thread] = threadsOf(table, "Round 1");
  const [first, , , quitter] = table.seats(thread);
  const left = async () => /round’s time: (.*)/.exec((await first.run("turn")).text)[1];
  await table.pass(8 * HOUR);
  expect(await left()).toBe("3 days");
  await table.pass(DAY);
  await (await quitter.run("game resign")).tap("Resign");
  expect(await left()).toBe("3 days");

  await table.manager.run("tournament add", { player: quitter.id });
  await (await table.manager.in(thread).run("game cancel")).tap("Cancel the game");
  expect(entryOf(table, quitter)).toMatchObject({ points: 0, entrant: { dropped: false } });
});

test("a tournament in which no game could be played names the permission and crowns nobody", async () => {
  const table = await signUp({ rounds: 1, deadline: "1 day" }, { people: 4 });
  table.channel.permissions &= ~PermissionFlagsBits.CreatePublicThreads;
  await table.manager.run("tournament start");
  expect((await table.manager.run("tournament tables")).text).toContain("**Create Public Threads**");
  await table.pass(2 * DAY);
  expect([table.store.tournaments.get(1).status, ranking(table).filter(({ entrant }) => entrant.champion)]).toEqual([
    "over",
    [],
  ]);
});
