import { expect, test } from "vitest";
import { seatView } from "../../src/engine/view.ts";
import { textOf } from "../support/people.ts";
import { DAY, HOUR, MINUTE, openTable } from "../support/table.ts";
import { choose, is, tapExactly } from "../support/thumb.ts";
import { JANUARY } from "../support/workers.ts";

const open = (options) => openTable({ startAt: "2027-01-01T12:00:00Z", ...options });

async function play(table, panel, moves) {
  const newest = table.store.database.prepare("SELECT max(id) FROM matches").pluck().get();
  for (const move of moves) {
    const { current } = table.store.states.load(table.store.matches.get(newest));
    // A bonus that cannot be used is skipped by itself.
    if (move.do === "skip" && !current.turn.bonus) continue;
    await tapExactly(panel, seatView(current, current.turn.seat), move);
  }
  return panel;
}

const miss = (table, panel) => play(table, panel, [{ do: "money" }, { do: "money" }]);

test("a month of puzzles is solved by taps, and makes a streak", async () => {
  const table = await open({ people: 1 });
  const [solver] = table.people;
  for (const { date, solution } of JANUARY) {
    const panel = await play(table, await solver.run("puzzle"), solution);
    expect(panel.text).toContain("Solved at the first try");
    expect(panel.text).toContain(`Steam Power puzzle ${date}`);
    await table.pass(DAY);
  }
  expect((await choose(await solver.run("play"), is("puzzle"))).text).toContain("🧩");
  expect(table.bot.world.store.puzzles.resultsOf(solver.id).filter(({ onTheDay }) => onTheDay)).toHaveLength(31);
  expect((await solver.run("play")).text).toContain("🔥31");
  expect(table.posts).toEqual([]);
}, 60_000);

test("a miss shows its final score and the idea, and the third shows the solution", async () => {
  const table = await open({ people: 1 });
  const [solver] = table.people;
  const panel = await solver.run("puzzle");
  expect([panel.text.includes("Hint"), panel.can("Draw")]).toEqual([false, false]);
  await miss(table, panel);
  expect(panel.text).toMatch(/2 tries left[^]*Final score[^]*Hint/);
  await miss(table, await panel.tap("Try again"));
  await table.restart();
  const last = await miss(table, await solver.run("puzzle"));
  expect([last.text, last.can("Try again")]).toEqual([expect.stringContaining("That was the last try"), false]);
  expect((await last.tap("Solution")).text).toContain("Compared with the obvious turn");
  expect((await solver.run("puzzle")).text).toContain("Compared with the obvious turn");
});

test("a puzzle takes none of the five private games", async () => {
  const table = await open({ people: 1 });
  const [solver] = table.people;
  await solver.run("puzzle");
  for (let games = 0; games < 5; games++) {
    const lobby = await solver.run("game new", { private: true, mode: "solo" });
    expect(lobby.text).toContain("takes one action");
  }
  await table.pass(DAY);
  expect((await solver.run("puzzle")).text).toContain("🧩");
});

test("30 past days are practice, and no other day can be reached", async () => {
  const table = await open({ people: 1, startAt: "2027-02-01T12:00:00Z" });
  const [solver] = table.people;
  const done = await miss(table, await solver.run("puzzle"));
  const { custom_id: today } = done.button("Try again");
  const practice = await choose(await done.tap("Other days"), is("puzzle", "2027-01-02"));
  expect((await play(table, practice, JANUARY[1].solution)).text).toContain("practice");
  const pressed = (date) => solver.press(done.message, today.replace("2027-02-01", date));
  expect((await pressed("2027-02-02")).text).toContain("That day has not come yet");
  expect((await pressed("2027-01-01")).text).toContain("Only the last 30 days");
});

test("a try that is left open overnight mends no streak", async () => {
  const table = await open({ people: 1 });
  const panel = await table.people[0].run("puzzle");
  await table.pass(DAY);
  expect((await play(table, panel, JANUARY[0].solution)).text).toContain("practice");
});

test("a server has one post a day, which counts its solvers and pings nobody", async () => {
  const table = await open();
  await table.manager.run("server", { "challenge-channel": table.channel.id, "daily-puzzle": true });
  await table.pass(10 * MINUTE);
  await table.pass(HOUR);
  await table.restart();
  for (const solver of table.people) await play(table, await solver.sees(table.post).tap("Solve"), JANUARY[0].solution);
  expect(table.posts.map(textOf)).toEqual([expect.stringMatching(/2027-01-01[^]*2 /)]);
  await table.pass(DAY);
  expect(table.posts.map(({ notified }) => notified)).toEqual([[], []]);
});

test("results are in a person's data, and go with it", async () => {
  const table = await open({ people: 1 });
  const [solver] = table.people;
  await play(table, await solver.run("puzzle"), JANUARY[0].solution);
  const [file] = (await (await solver.run("settings")).tap("Get my data")).files;
  expect(JSON.parse(Buffer.from(file.bytes).toString()).puzzles).toMatchObject([{ date: "2027-01-01", solved: true }]);
  await (await (await solver.run("settings")).tap("Erase my data")).tap(/Erase/);
  expect(table.store.puzzles.resultsOf(solver.id)).toEqual([]);
});
