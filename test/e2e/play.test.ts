import { PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { MOST_PRIVATE_GAMES } from "../../src/games/index.ts";
import { MINUTE, openTable } from "../support/table.ts";
import { choose, is } from "../support/thumb.ts";

const gamesOf = (table, human) => table.store.matches.openOf(human.id, table.guild.id);
const movesOf = (table, human) => {
  const [match] = gamesOf(table, human);
  const seat = match.players.findIndex(({ userId }) => userId === human.id);
  return table.store.states.events(match, 0, match.progress.moves).filter((event) => event.seat === seat);
};
const firstLines = (seen) => seen.sections.map(({ text }) => text.split("\n")[0]);

test.each(["en-US", "de"].flatMap((locale) => [1, 2, 3].map((seed) => [locale, seed])))(
  "a newcomer gets from /play to their first move in three taps, by either way (%s, deal %i)",
  async (locale, seed) => {
    const table = await openTable({ seed });
    const [learner, player] = table.people;
    for (const [human, way] of [
      [learner, "learn"],
      [player, "play-alone"],
    ]) {
      human.person.locale = locale;
      const panel = await choose(await human.run("play"), is(way));
      await choose(await choose(panel, is("route")), is("lay"));
      expect([human.taps, movesOf(table, human)]).toEqual([3, [expect.objectContaining({ did: "track" })]]);
    }
    expect(table.posts).toEqual([]);
  },
);

test("friends get a lobby with the map, pace and length that were tapped, and find it in their own /play", async () => {
  const table = await openTable();
  const [host, friend] = table.people;
  const choices = await (await (await (await host.run("play")).tap("New game")).pick("Ireland")).pick(/^Live/);
  expect((await choices.tap("Make it short")).text).toMatch(/Ireland.*10 minutes.*short game/);
  await choices.tap("Open the lobby");
  expect(table.match()).toMatchObject({ clock: 10 * MINUTE, terms: { houseRules: ["short"] } });
  expect(host.sees(table.post).text).toMatch(/Ireland[\s\S]*`\/play`/);

  expect((await host.run("play")).can("Add AI")).toBe(true);
  await (await friend.run("play")).tapLine("A lobby is open here");
  expect((await friend.run("play")).can("Start")).toBe(false);
  await (await host.run("play")).tap("Start");
  expect(table.game().map.id).toBe("ireland");
});

test("where the channel has a game, the lobby opens in a thread, and a second tap opens no other", async () => {
  const table = await openTable({ people: 3 });
  const third = table.people[2];
  await table.begin({}, table.people.slice(0, 2));
  const home = await third.run("play");
  expect(home.text).toContain("in a new thread");
  const choices = await home.tap("New game");
  const { custom_id: id } = choices.button("Open the lobby");
  const before = structuredClone(choices.message.components);
  await choices.tap("Open the lobby");
  choices.message.components = before;
  expect((await third.press(choices.message, id)).can("Go to its channel")).toBe(true);
  expect(gamesOf(table, third)).toEqual([expect.objectContaining({ parentId: table.channel.id })]);
});

test.each([
  ["SendMessages", false, "Send Messages"],
  ["AttachFiles", false, "Attach Files"],
  ["CreatePublicThreads", true, "Create Public Threads"],
])("without %s it says why there can be no lobby, and a private game still starts", async (lacking, taken, named) => {
  const table = await openTable({ people: 3 });
  if (taken) await table.begin({}, table.people.slice(0, 2));
  table.channel.permissions &= ~PermissionFlagsBits[lacking];
  const home = await table.people[2].run("play");
  expect([home.text, home.can("New game")]).toEqual([expect.stringContaining(`I need **${named}**`), false]);
  expect((await home.tap("Play now")).text).toContain("Your turn");
});

test("it names the channels that games start in, where this is not one", async () => {
  const table = await openTable();
  const proper = table.addChannel("trains");
  await table.manager.run("server", { "add-channel": proper.id });
  const home = await table.people[0].run("play");
  expect([home.text, home.can("New game")]).toEqual([expect.stringContaining(`games start in <#${proper.id}>`), false]);
});

test("Play now again opens the game that has only just begun, and at the limit it leads to the open ones", async () => {
  const table = await openTable();
  const [human] = table.people;
  for (const _ of range(2)) await (await human.run("play")).tap("Play now");
  expect(gamesOf(table, human)).toHaveLength(1);
  for (const other of ["Normal AI", "Automa", /^Solo/]) await (await human.run("play")).pick(other);
  const lobby = await (await human.run("play")).pick(/^Choose up to four/);
  await (await lobby.tap("Easy AI")).tap("Easy AI");
  await lobby.tap("Start");
  expect(gamesOf(table, human)).toHaveLength(MOST_PRIVATE_GAMES);

  const home = await human.run("play");
  expect(home.text).toMatch(/2 more under \*\*My games[\s\S]*5 private games open/);
  expect([home.can("Play now"), home.can("Learn"), home.entries]).toEqual([false, false, []]);
  await (await (await (await home.tapLine("private")).tap("More…")).tap("Resign")).tap("Resign");
  expect((await human.run("play")).can("Play now")).toBe(true);
});

test("a returning player sees their turn, then a question, then an invitation, each a tap from its answer", async () => {
  const table = await openTable();
  await table.begin();
  await table.finish(table.people[0]);
  const [mover, rival] = await table.begin({ name: "Friday" });
  expect((await rival.run("play")).text).toMatch(/Waiting for[\s\S]*Normal AI, at once/);
  await rival.in(table.addChannel("more")).run("game new", { invite: `<@${mover.id}>` });
  await rival.run("game pause");

  const elsewhere = mover.in(table.addChannel("chatter"));
  expect(firstLines(await elsewhere.run("play")).slice(0, 3)).toEqual([
    "**Your turn** · Round 1",
    "**You are asked** to pause the game",
    "**You are invited** · 2 of 5 seats",
  ]);
  expect((await (await elsewhere.run("play")).tap("Play")).can("Track")).toBe(true);
  expect((await (await elsewhere.run("play")).tap("Answer")).can("Agree")).toBe(true);
  expect((await (await elsewhere.run("play")).tap("Join")).text).toContain("You have a seat");
});

test("a block keeps this channel's lobby and its invitation off the screen", async () => {
  const table = await openTable();
  const [human, host] = table.people;
  await human.run("block", { player: host.id });
  await host.run("game new", { invite: `<@${human.id}>` });
  const home = await human.run("play");
  expect([home.can("Join"), home.text.includes("invited")]).toEqual([false, false]);
});

test("help, the open tables and the list of games lead back to it", async () => {
  const table = await openTable();
  const [human, host] = table.people;
  await host.in(table.addChannel("more")).run("game new");
  await human.run("learn");
  expect((await human.run("help")).text).toContain("`/play`");
  const home = await human.run("play");
  for (const way of ["Help", "Find a game", "My games", "New game"]) await (await home.tap(way)).tap("Home");
  expect(home.text).toMatch(/where you left it[\s\S]*One table has a free seat/);
});
