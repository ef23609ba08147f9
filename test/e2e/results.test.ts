import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { card } from "../support/games.ts";
import { lastPost, postsIn } from "../support/people.ts";
import { midGame } from "../support/scenes.ts";
import { DAY, openTable } from "../support/table.ts";

const threadsOf = (table, name) =>
  [...table.standIn.directory.channels.values()].filter((it) => it.name.includes(name));
const textOfFile = ({ files }) => Buffer.from(files[0].bytes).toString();
const TOWNS = { format: 1, id: "towns", name: "Towns", terrain: ["....."], cities: { A1: "Ashby", E1: "Brook" } };

function upload(table, map) {
  const { id } = table.standIn.directory.addFile("map.json", Buffer.from(JSON.stringify(map)));
  return table.manager.run("map upload", { file: id });
}

async function begin(table, name, options = {}, channel = table.channel) {
  await table.manager.in(channel).run("tournament create", { name, ...options });
  for (const human of table.people) await human.in(channel).run("tournament join", { tournament: name });
  await table.manager.in(channel).run("tournament start", { tournament: name });
  return threadsOf(table, `${name} · Round 1`);
}

test("a correction in a finished tournament's thread changes that one, names it, and announces its new champion", async () => {
  const table = await openTable({ people: 4 });
  const [first, second] = table.people;
  const [old] = await begin(table, "Spring", { rounds: 1 });
  await table.finish(first, old);
  const hall = table.addChannel("hall");
  const [running] = await begin(table, "Summer", { rounds: 2 }, hall);
  await table.finish(first, running);
  const elsewhere = postsIn(hall).length;

  const reply = await table.manager.in(old).run("tournament correct", { player: second.id, place: 1 });
  expect([reply.text, postsIn(hall).length]).toEqual([
    expect.stringContaining("**Spring · Round 1 · Table 1**"),
    elsewhere,
  ]);
  expect(table.post).toMatchObject({ notified: [second.id], content: expect.stringContaining("wins **Spring**") });
  expect(table.post.attachments[0].filename).toMatch(/^podium/);
  expect((await first.in(old).run("score")).text).toMatch(/1st \*\*\S+ Player 2/);
  expect((await first.in(old).run("tournament export")).text).toContain("**Spring**");
  const unsure = await table.manager
    .in(table.addChannel("other"))
    .run("tournament correct", { player: first.id, place: 1 });
  expect(unsure.text).toContain("Which tournament?");
  expect((await table.manager.run("tournament drop", { player: first.id, tournament: "Sum" })).text).toContain(
    "Which tournament?",
  );
});

test("resigning at a table says that it leaves the tournament, and a final is called the final", async () => {
  const table = await openTable({ people: 4 });
  const [thread] = await begin(table, "Cup", { rounds: 1, final: true });
  const question = await table.people[3].in(thread).run("game resign");
  expect(question.text).toContain("**out of Cup**");
  await question.tap("Resign");
  expect(table.post.content).toBe(`<@${table.people[3].id}> is out of **Cup**.`);
  await table.manager.run("tournament drop", { player: table.people[2].id });
  expect(
    postsIn(thread)
      .map(({ content }) => content)
      .join(),
  ).toContain(`<@${table.people[2].id}> was taken out of the tournament`);

  await table.finish(table.people[0], thread);
  expect((await table.manager.run("tournament standings")).text).toContain("**Cup** · Final");
  expect(textOfFile(await table.manager.run("tournament export"))).toContain(
    '"Round 2 score","Final place","Final score"\r\n',
  );
});

test("the leaderboard counts rated games only", async () => {
  const table = await openTable();
  const [first, second] = table.people;
  for (const [rated, winner] of [
    [false, first],
    [false, first],
    [true, first],
    [true, second],
  ]) {
    await table.begin({ rated });
    await table.finish(winner);
  }
  expect((await first.run("leaderboard")).text).toMatch(/Player 1\*\* .* won 1 of 2/);
});

test("a walkover's post says why, and its board stars the winner", async () => {
  const table = await openTable();
  const [first, second] = await table.begin({ rated: true });
  await first.run("money");
  await first.run("money");
  const question = await first.run("game resign");
  expect(question.text).toContain("wins at once");
  await question.tap("Resign");
  expect(table.post.content).toMatch(
    new RegExp(`<@${second.id}> wins!\n.*Every other person resigned[^]*before round 3`),
  );
  expect(table.pictures.findLast(({ picture }) => picture.kind === "board").picture.winners).toEqual([1]);
});

test("a solo best belongs to the map that was played, and a small deck will do for solo", async () => {
  const table = await openTable({ people: 1 });
  const [human] = table.people;
  const deck = range(27).map((n) => card(n + 1, ["black"]));
  const play = async () => {
    await human.run("game new", { mode: "solo", map: "towns" });
    while (table.match().status === "playing") await human.run("money");
    return table.post;
  };
  await upload(table, { ...TOWNS, players: [1, 2], deck });
  const old = await play();
  await (await upload(table, { ...TOWNS, name: "Hills", terrain: [".hhh."] })).tap("Replace it");
  expect((await play()).content).toContain("your best on Hills");
  expect((await human.run("stats")).text).toContain("Towns (no longer offered) **50** · Hills **50**");
  expect((await human.sees(old).tap("Rematch")).text).toContain("no longer offered");
});

test("a map is removed only by its exact name, after a confirmation, and no upload takes a built-in map's name", async () => {
  const table = await openTable();
  await upload(table, { ...TOWNS, name: "Ireland Big" });
  expect((await table.manager.run("map remove", { map: "Ireland" })).text).toBe(
    "Name the map to remove exactly: Ireland Big.",
  );
  const question = await table.manager.run("map remove", { map: "ireland big" });
  expect(table.store.maps.customMaps(table.guild.id)).toHaveLength(1);
  await question.tap("Remove the map");
  expect(table.store.maps.customMaps(table.guild.id)).toEqual([]);
  expect((await upload(table, { ...TOWNS, name: "Deutschland" })).text).toContain("Another map here has that");
});

test("a vote's post shows who is awaited and then the outcome, and /games lists it", async () => {
  const table = await openTable({ people: 4 });
  const [first, second, third, fourth] = await table.begin();
  await first.run("game pause");
  const question = table.post;
  for (const human of [second, third]) await human.sees(question).tap("Agree");
  expect(question.content).toMatch(new RegExp(`^<@${fourth.id}>: `));
  expect((await second.run("games")).text).not.toContain("You are asked");
  const list = await fourth.run("games");
  expect(list.text).toContain("**You are asked** to pause the game");
  await (await list.pick(/^Germany/)).tap("Agree");
  expect([question.content, question.components]).toEqual([`<@${first.id}> asked to pause the game. ✅ Agreed.`, []]);

  await first.run("game resume");
  const ignored = table.post;
  await table.pass(3 * DAY);
  expect([ignored.content, ignored.components]).toEqual([expect.stringContaining("lapsed"), []]);
});

test("someone who was removed from a lobby stays out unless invited, and a bot is not invited", async () => {
  const table = await openTable();
  const [host, guest] = table.people;
  const bot = table.standIn.directory.addPerson("Robot", { bot: true });
  expect((await host.run("game new", { invite: `<@${bot.id}>` })).text).toContain("**Add AI**");
  await host.run("game new");
  await guest.run("game join");
  await (await host.sees(table.post).tap("Manage")).pick("Player 2");
  expect((await guest.run("game join")).text).toContain("not open to you");
  await host.run("game invite", { player: guest.id });
  expect(table.post.notified).toEqual([guest.id]);
  expect((await guest.run("game join")).text).toContain("You have a seat");
});

test("a new name follows its player into the game, the standings and the leaderboard", async () => {
  const table = await openTable({ people: 4 });
  const [first] = await begin(table, "Cup", { rounds: 2 });
  await table.finish(table.people[0], first);
  const [thread] = threadsOf(table, "Round 2");
  const mover = table.mover(thread);
  mover.person.name = "Renamed";
  await table.passTurn(thread);
  for (const text of [
    lastPost(thread).content,
    (await mover.run("tournament standings")).text,
    (await mover.run("leaderboard")).text,
  ]) {
    expect(text).toContain("Renamed");
  }
});

test("one's data has the seats that one was replaced in, and after erasure a seat goes by its colour", async () => {
  const table = await openTable({ people: 4 });
  const [thread] = await begin(table, "Cup");
  const [gone, replaced] = table.seats(thread);
  await table.manager.run("tournament replace", {
    player: replaced.id,
    with: table.standIn.directory.addPerson("New").id,
  });
  const data = JSON.parse(textOfFile(await (await replaced.run("settings")).tap("Get my data")));
  expect(data.formerSeats).toEqual([{ matchId: 1, seat: 1, name: replaced.person.name, original: true }]);
  await (await (await gone.run("settings")).tap("Erase my data")).tap("Erase my data");
  expect(postsIn(thread).at(-2).content).toBe("Red resigned. The AI takes the seat.");
});

test("a second option typed into /fulfil's first is refused, not dropped", async () => {
  const { table, mover } = await midGame();
  expect((await mover.run("fulfil", { contract: "101 Good2:hamburg" })).text).toContain("Good2:hamburg");
  expect(table.match().progress.moves).toBe(0);
});
