import { expect, test } from "vitest";
import { percentile } from "../../src/ai/tally.ts";
import { replay } from "../../src/engine/record.ts";
import { scoresOf, winnersOf } from "../../src/engine/score.ts";
import { readRecord } from "../../src/formats/record.ts";
import { summarise } from "../../src/formats/summary.ts";
import { openTable } from "../support/table.ts";
import { tapTurn } from "../support/thumb.ts";

async function expectExportReplays(table) {
  const [file] = (await table.people[0].run("game export")).files;
  const { game, refusal } = replay(readRecord(file.bytes).value);
  expect(refusal).toBeUndefined();
  expect(summarise(game)).toEqual(summarise(table.game()));
}

test.each([2, 5])(
  "%i people play from /game new to the final score, with one post and one ping a turn",
  async (people) => {
    const table = await openTable({ people });
    const seats = await table.begin();
    while (table.match().status === "playing") {
      const { post } = table;
      expect(post.notified).toEqual([table.mover().id]);
      expect(post.attachments).toEqual([
        expect.objectContaining({ description: expect.stringContaining("The Germany board") }),
      ]);
      const before = table.posts.length;
      await table.playTurn();
      expect([table.posts.length, post.components, post.attachments]).toEqual([before + 1, [], []]);
    }

    const game = table.game();
    const [winner] = winnersOf(game);
    const { total, contracts, factories } = scoresOf(game)[winner];
    expect(table.post.content).toContain(`<@${seats[winner].id}> wins!`);
    expect((await seats[0].sees(table.post).tap("Scores")).text).toMatch(
      new RegExp(`${total} pts.*\n.*contracts ${contracts} .* factories ${factories} `),
    );
    expect(table.post.notified).toHaveLength(people);
    const announced = table.posts.filter(({ content }) => content.includes("This is the last round"));
    const trigger = game.companies.findIndex(({ fulfilled }) => fulfilled.length >= (people === 2 ? 14 : 8));
    expect(announced).toHaveLength(people - 1 - trigger);
    await expectExportReplays(table);
  },
);

test("a whole game by taps alone takes a median of at most 5 taps a turn", async () => {
  const table = await openTable({ people: 3 });
  await table.people[0].run("game new");
  for (const human of table.people.slice(1)) await human.sees(table.post).tap("Join");
  await table.people[0].sees(table.post).tap("Start");
  const taps = [];
  while (table.match().status === "playing") taps.push(await tapTurn(table));
  expect(table.match().status).toBe("over");
  expect(percentile(taps, 0.5)).toBeLessThanOrEqual(5);
});

test("solo posts once a round, pings nobody, and keeps a personal best for each map", async () => {
  const table = await openTable({ people: 1 });
  const [human] = table.people;
  const panel = await human.run("game new", { mode: "solo" });
  expect(panel.text).toMatch(/(Red|Blue|Green|Yellow|Pink) takes one action/);
  expect(/Still in the bag: (.*)/.exec(panel.text)[1].split(" ")).toHaveLength(9);
  await table.playOut();
  const total = scoresOf(table.game()).reduce((sum, score) => sum + score.total, 0);
  expect(table.posts).toHaveLength(9);
  expect(table.posts.flatMap(({ notified }) => notified)).toEqual([]);
  expect(table.post.content).toContain(`${total} points: your best on Germany`);
  await expectExportReplays(table);

  await human.sees(table.post).tap("Rematch");
  while (table.match().status === "playing") await human.run("money");
  expect(table.post.content).toContain(`Your best on this map is ${total}`);
  expect((await human.run("stats")).text).toContain(`Germany **${total}**`);
});

test("consecutive AI turns share one post, whose log shows the Automa's cards", async () => {
  const table = await openTable({ people: 1 });
  const [human] = table.people;
  await human.run("game new");
  await (await human.sees(table.post).tap("Add AI")).pick("Automa (level 9)");
  await human.run("game add-ai", { level: "easy" });
  expect((await human.run("game add-ai", { level: "automa" })).text).toContain("at most one Automa");
  await human.run("game start");
  await table.playTurn();
  expect(table.posts).toHaveLength(3);
  const log = await human.sees(table.post).tap("Log");
  expect(log.text).toMatch(/Automa \(level 9\)\*\* turned up #\d+ .*; .*; turned up #\d+/);
  expect(table.post.content).toContain("Automa (level 9)**");
  expect(table.post.content).toContain("Easy AI**");
  await table.playOut();
  await expectExportReplays(table);
});

test("a restart in the middle of an AI's turn resumes it, and a failing AI makes a plain move", async () => {
  const table = await openTable({ people: 1 });
  const [human] = table.people;
  await human.run("game new");
  await human.run("game add-ai");
  await human.run("game start");
  const sound = table.think;
  let stopped = Promise.resolve();
  table.think = (question) => {
    stopped = table.bot.stop();
    table.think = () => Promise.reject(new Error("the worker died"));
    return sound(question);
  };
  await table.passTurn();
  await stopped;
  await table.start();
  expect(table.post.content).toMatch(/Normal AI\*\* [^·]+ · took \$3$/);
  expect(table.takeErrors()).toMatchObject([{ msg: "an opponent failed and makes a plain move" }]);
});
