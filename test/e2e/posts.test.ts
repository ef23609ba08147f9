import { expect, test } from "vitest";
import { readControl } from "../../src/discord/controls.ts";
import { range } from "../../src/engine/lists.ts";
import { card } from "../support/games.ts";
import { manyCards, midGame } from "../support/scenes.ts";
import { openWebTable } from "../support/web.ts";

const secondLine = (table) => table.post.content.split("\n")[1];

function giveFulfilled(table, seat, contracts) {
  const fulfilled = range(contracts).map(() => card(999, ["black"], { points: 1 }));
  table.arrange((game) => ({ ...game, companies: game.companies.with(seat, { ...game.companies[seat], fulfilled }) }));
}

test("a post sums up a turn's points and tolls, and its log says who was paid", async () => {
  const hand = [
    card(
      101,
      range(4).map(() => "black"),
      { points: 4 },
    ),
    card(102, ["black", "black"], { points: 3 }),
  ];
  const { table, mover, rival } = await midGame({ hand });
  for (const { id } of hand) await mover.run("fulfil", { contract: String(id) });
  expect(secondLine(table)).toBe(
    `**❤️ ${mover.person.name}** scored **7 pts** on 2 contracts · emptied Kiel · paid others $2`,
  );
  expect((await rival.sees(table.post).tap("Log")).text).toContain(`paid $2 to 💧 ${rival.person.name}`);
});

test("a post names a link before the money that was taken first", async () => {
  const { table, mover } = await midGame();
  await mover.run("money");
  await mover.run("track", { to: "Rostock" });
  expect(secondLine(table)).toMatch(/\*\* linked Kiel–Rostock · took \$3$/);
});

test.each([
  [11, undefined],
  [12, "2 contracts"],
  [13, "1 contract"],
])("a rival with %i of 14 contracts is announced as %s from the end", async (contracts, lacking) => {
  const { table, mover } = await midGame();
  giveFulfilled(table, 1, contracts);
  const panel = await mover.run("turn");
  await table.passTurn();
  const told = [panel.text, table.post.content].map((text) => /\*\*(.*) from the end:\*\* 💧/.exec(text)?.[1]);
  expect([...told, panel.text.includes("may be your last turn")]).toEqual([lacking, lacking, lacking !== undefined]);
});

test("when time has been called, nobody is said to be some contracts from the end", async () => {
  const { table } = await midGame();
  giveFulfilled(table, 1, 12);
  table.arrange((game) => ({ ...game, cutOff: game.turn.round }));
  await table.passTurn();
  expect(table.post.content).toContain("This is the last round");
  expect(table.post.content).not.toContain("from the end");
});

test("a rival's last contract leads the ping and the panel, and an earlier seat is no threat before that", async () => {
  const { table, mover, rival } = await midGame();
  giveFulfilled(table, 0, 13);
  await table.passTurn();
  expect((await rival.run("turn")).text).not.toContain("last turn");
  await table.passTurn();
  await mover.run("fulfil", { contract: "101" });
  expect((await mover.run("money")).can("Plan ahead")).toBe(false);
  expect(table.post.content.split("\n").slice(0, 3)).toEqual([
    expect.stringContaining(`<@${rival.id}>, your **last** turn`),
    "## 🏁 This is the last round",
    `14 contracts reached: ❤️ ${mover.person.name}`,
  ]);
  expect((await rival.sees(table.post).tap("Play")).text).toMatch(/^## 🏁 This is your last turn$/m);
});

test("the result names the winner, the margin and where it came from, and notifies everyone", async () => {
  const { table, mover, rival } = await midGame();
  giveFulfilled(table, 1, 14);
  for (const _ of range(2)) await table.passTurn();
  expect(table.post.content.split("\n")).toEqual([
    `## 🏆 <@${rival.id}> wins!`,
    "By 14 points, with the biggest lead in contracts (+14).",
    `1st 💧 <@${rival.id}> · **16 pts**`,
    `2nd ❤️ <@${mover.id}> · **2 pts**`,
  ]);
  expect(new Set(table.post.notified)).toEqual(new Set([mover.id, rival.id]));
});

test.each([
  ["Board", openWebTable],
  ["Map", undefined],
])("the first panel leads with %s, and has at most ten buttons besides the contracts' own", async (first, open) => {
  const { mover, rival } = await midGame({ hand: manyCards(5), open });
  const panels = [];
  const look = async (human) => {
    const { buttons } = await human.run("turn");
    const others = buttons.filter(({ custom_id: id }) => !id || readControl(id).intent !== "deal");
    panels.push([buttons[0].label, others.length]);
  };
  await look(mover);
  await mover.run("note", { text: "Kiel" });
  await mover.run("track", { to: "Rostock" });
  await look(mover);
  await look(rival);
  expect(panels).toEqual([10, 9, 9].map((buttons) => [first, buttons]));
});
