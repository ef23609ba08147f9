import { expect, test } from "vitest";
import { postsIn } from "../support/people.ts";
import { openTable } from "../support/table.ts";

const thread = (table, name) => [...table.standIn.directory.channels.values()].findLast((it) => it.name.includes(name));

async function open(table, kind, options) {
  const reply = await table.manager.run(`${kind} create`, { name: "Cup", ...options });
  for (const human of table.people) await human.run(`${kind} join`);
  return reply;
}

test("a correction in a thread changes that table, names it, and is taken back by its button", async () => {
  const table = await openTable({ people: 4 });
  const [champion, , , last] = table.people;
  await open(table, "tournament", { rounds: 1, final: true });
  await table.manager.run("tournament start");
  await table.finish(champion, thread(table, "Round 1"));
  await table.finish(champion, thread(table, "Final"));

  const reply = await table.manager
    .in(thread(table, "Round 1"))
    .run("tournament correct", { player: last.id, place: 1 });
  expect(reply.text).toMatch(/\*\*Cup · Round 1 · Table 1\*\*\n1st Player 4\n2nd Player 1/);
  expect(table.post.content).toContain(`<@${champion.id}> wins`);
  expect(table.post.content).toContain("The final decided the first 4 places");
  expect((await reply.tap("Take back")).text).toMatch(/Taken back.*Round 1 · Table 1\*\*\n1st Player 1/);
  expect((await champion.run("stats")).text).toContain("Tournament titles: 1");
  expect((await table.manager.run("tournament standings")).can("Undo…")).toBe(false);
});

test("a finalist who resigned and is corrected to first stands on the podium, until the organiser undoes it", async () => {
  const table = await openTable({ people: 4 });
  const [first, , , quitter] = table.people;
  await open(table, "tournament", { rounds: 1, final: true });
  await table.manager.run("tournament start");
  await table.finish(first, thread(table, "Round 1"));
  await (await quitter.in(thread(table, "Final")).run("game resign")).tap("Resign");
  await table.finish(first, thread(table, "Final"));
  await table.manager.run("tournament correct", { player: quitter.id, place: 1 });
  expect(table.post.content).toContain(`<@${quitter.id}> wins`);
  expect(table.post.content).not.toMatch(/\bout\b/);
  expect(table.pictures.findLast(({ picture }) => picture.kind === "podium").picture.rows).toHaveLength(4);

  expect((await first.run("tournament standings")).can("Undo…")).toBe(false);
  const list = await (await table.manager.run("tournament standings")).tap("Undo…");
  await list.tapLine("Cup · Final: Player 4");
  expect(postsIn(table.channel).at(-2).content).toContain(`the forfeit of <@${quitter.id}> stands again`);
  expect(table.post.notified).toEqual([first.id]);
});

test.each(["tournament", "league"])("someone dropped from a %s is let back in by a button", async (kind) => {
  const table = await openTable({ people: 1 });
  const [human] = table.people;
  await open(table, kind, {});
  const dropped = await table.manager.run(`${kind} drop`, { player: human.id });
  expect((await human.run(`${kind} join`)).text).toContain("only an organiser can let you back in");
  const list = await (await table.manager.run(`${kind} standings`)).tap("Undo…");
  expect((await list.tapLine("Player 1 was taken out")).text).toBe("Player 1 is no longer kept out of **Cup**.");
  expect(table.post.notified).toEqual([human.id]);
  expect((await human.run(`${kind} join`)).text).toMatch(/You are (already in|a member)/);
  expect((await dropped.tap("Let back in")).text).toContain("no longer kept out");
});

test.each([
  ["tournament", { deadline: "1 day" }, "round"],
  ["league", { length: "1 day" }, "season"],
])("a %s warns of terms that do not fit together, and names the short game", async (kind, time, span) => {
  const table = await openTable({ people: 0 });
  const map = {
    format: 1,
    id: "towns",
    name: "Towns",
    players: [2, 3],
    terrain: ["....."],
    cities: { A1: "Ashby", E1: "Brook" },
  };
  const { id } = table.standIn.directory.addFile("map.json", Buffer.from(JSON.stringify(map)));
  await table.manager.run("map upload", { file: id });
  const { text } = await open(table, kind, { ...time, clock: "2 days", maps: "towns", short: true });
  expect(text).toContain(`One turn may take 2 days, but a whole ${span} has only 1 day`);
  expect(text).toContain("Towns is made for 2–3 players, and the tables are of 4");
  expect(table.post.content).toMatch(/house rules?: .*short game/i);
  expect((await open(table, kind, { name: "Other" })).text).not.toContain("⚠️");
});

test("a league speaks of itself when it is too small, and of the table that was corrected", async () => {
  const table = await openTable({ people: 4 });
  const [first, second, , leaver] = table.people;
  await open(table, "league", { games: 1 });
  await leaver.run("league leave");
  expect((await table.manager.run("league start")).text).toContain("A season needs 4 members, and the league has 3");
  await leaver.run("league join");
  await table.manager.run("league start");
  const own = thread(table, "Table 1");
  await table.finish(first, own);
  await leaver.run("league leave");
  const reply = await table.manager.in(own).run("league correct", { player: second.id, place: 1 });
  expect(reply.text).toContain("**Cup · Season 1 · Division 1 · Table 1**");
  expect(table.post.content).toMatch(/Player 4 .* left the league/);
  const { files } = await first.run("league export");
  expect(Buffer.from(files[0].bytes).toString()).toMatch(/Player 4".*"out".*"left the league"\r\n/);
});
