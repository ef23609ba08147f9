import { describe, expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { scoresOf } from "../../src/engine/score.ts";
import { card, track, withMoney } from "../support/games.ts";
import { manyCards, midGame } from "../support/scenes.ts";
import { openTable } from "../support/table.ts";

const lastAction = (table) => table.arrange((game) => ({ ...game, turn: { ...game.turn, actionsLeft: 1 } }));
const movesOf = (table) => table.match().progress.moves;

function withFulfilled(table, seat, count) {
  const fulfilled = range(count).map((n) => card(900 + n, ["black"]));
  table.arrange((game) => ({ ...game, companies: game.companies.with(seat, { ...game.companies[seat], fulfilled }) }));
}

describe("nothing is lifted, wasted or ended unless the player saw that coming", () => {
  test("a second tap within half a second confirms nothing, and a later one does", async () => {
    const { table, mover } = await midGame();
    lastAction(table);
    const panel = await (await mover.run("turn")).tap("Hannover");
    mover.pace = 255;
    await panel.tap("Confirm and end turn");
    expect([movesOf(table), panel.can("Confirm and end turn")]).toEqual([0, true]);
    mover.pace = 501;
    await panel.tap("Confirm and end turn");
    expect(movesOf(table)).toBe(1);
  });

  test("a double tap on Confirm leaves the move and its report, whatever it lands on", async () => {
    const { table, mover } = await midGame();
    const panel = await (await mover.run("turn")).tapLine(/^#101/);
    const { custom_id: confirm } = panel.button("Confirm");
    await panel.tap("Confirm");
    mover.pace = 150;
    await mover.press(panel.message, confirm);
    for (const label of ["Undo", "My hand"]) await panel.tap(label);
    expect([movesOf(table), panel.text]).toEqual([1, expect.stringMatching(/^✅ You fulfilled/)]);
  });

  test("paging and the pad stay quick", async () => {
    const { mover } = await midGame({ hand: manyCards(30) });
    mover.pace = 100;
    const hand = await mover.run("hand");
    expect((await (await hand.tap("Next")).tap("Next")).text).toContain("Page 3 of 5");
    const pad = await (await (await mover.run("track")).tap("Tile by tile")).pick("Kiel");
    expect((await (await pad.tap("I3")).tap("J3")).text).toContain("a tile on I3");
  });

  test("a typed route that turns the last tile aside is previewed", async () => {
    const { table, mover } = await midGame();
    table.arrange((game) => ({ ...track(game, 0, "G5 H5 H4"), turn: { ...game.turn, actionsLeft: 2 } }));
    const before = movesOf(table);
    const preview = await mover.run("track", { to: "Magdeburg" });
    expect([movesOf(table), preview.can(/^Confirm/)]).toEqual([before, true]);
    await preview.tap(/^Confirm/);
    expect(JSON.stringify(table.store.states.moves(table.match(), before, before + 1))).toContain('"swap":"H5"');
  });

  test("a route that lifts laid tiles is previewed when it is typed, and Continue keeps them", async () => {
    const { table, mover } = await midGame();
    await mover.run("track", { to: "Emden" });
    table.arrange((game) => {
      const bare = { ...game, companies: game.companies.with(0, { ...game.companies[0], unfinished: [] }) };
      return {
        ...track(track(bare, 0, "H3 I3 J3"), 0, "I3 J3 J4"),
        turn: { ...game.turn, actionsLeft: 2 },
      };
    });
    const before = movesOf(table);
    const screen = await mover.run("track", { to: "Emden" });
    expect([screen.text, screen.can("Confirm"), movesOf(table)]).toEqual([
      expect.stringContaining("This lifts 2 tiles"),
      true,
      before,
    ]);
    await (await mover.run("turn")).tap(/^Continue to Emden/);
    expect(
      table
        .game()
        .links.at(-1)
        .tiles.map(({ hex }) => hex),
    ).toEqual(["I3", "J3", "J4"]);
  });

  test("Continue with one tile to go offers the second", async () => {
    const { table, mover } = await midGame();
    await mover.run("track", { to: "Rostock" });
    table.arrange((game) => ({
      ...track({ ...game, links: game.links.slice(0, 2) }, 0, "H3 I3 J3"),
      turn: { ...game.turn, actionsLeft: 2 },
    }));
    const preview = await (await mover.run("turn")).tap(/^Continue to Rostock/);
    await (await preview.tapLine(/Stralsund/)).tap("Confirm");
    expect(
      table
        .game()
        .links.slice(-2)
        .map(({ to }) => to),
    ).toEqual(["K3", "M3"]);
  });

  test("a typed route that would waste a tile for good is previewed", async () => {
    const { table, mover } = await midGame();
    table.arrange((game) => track(game, 0, "H3 I3 J3"));
    lastAction(table);
    expect((await mover.run("track", { to: "Rostock" })).text).toContain("one of the action’s two tiles");
    expect(movesOf(table)).toBe(0);
  });

  test.each([
    ["lifts", { lift: 2 }, "This lifts 2 tiles"],
    ["one tile", { path: "J4, I4" }, "one of the action’s two tiles"],
    ["a swap alone", { swap: "Rostock" }, "one of the action’s two tiles"],
  ])(
    "typing %s is previewed as the last action, and made at once while it can be undone",
    async (_, typed, warning) => {
      const { table, mover } = await midGame();
      table.arrange((game) => ({ ...track(game, 0, "H3 I3 J3", "I3 J3 J4"), turn: game.turn }));
      expect((await mover.run("track", typed)).text).toMatch(/^✅/);
      await mover.run("undo");
      await mover.run("money");
      const moves = movesOf(table);
      const preview = await mover.run("track", typed);
      expect([preview.text, movesOf(table)]).toEqual([expect.stringContaining(warning), moves]);
      expect((await preview.tap("Confirm and end turn")).text).toMatch(/^✅/);
    },
  );

  test("a swap that reaches the city to head for is not followed by a second link to it", async () => {
    const { table, mover } = await midGame();
    table.arrange((game) => ({ ...track(game, 0, "H3 I3 J3", "I3 J3 J4"), turn: game.turn }));
    await mover.run("track", { swap: "Rostock", to: "Rostock" });
    expect([table.game().links.at(-1).to, table.game().companies[0].unfinished]).toEqual(["K3", []]);
  });

  test("a route that lifts says so in every list, and comes after those that do not", async () => {
    const { table, mover } = await midGame();
    table.arrange((game) => ({ ...track(game, 0, "H3 I3 J3"), turn: game.turn }));
    const { entries } = await mover.run("track");
    const suggested = await mover.suggest("track", { to: "" });
    for (const lines of [entries.map(({ description }) => description), suggested.map(({ name }) => name)]) {
      expect(lines.flatMap((line) => (line ? Number(line.includes("⚠️ lifts a tile")) : [])).join("")).toMatch(/^0+1+$/);
    }
  });

  test("routes from a first link that is under way keep its start", async () => {
    const table = await openTable();
    const [mover] = await table.begin();
    await mover.run("track", { from: "Emden", to: "Berlin" });
    const { entries } = await mover.run("track");
    expect(entries.find(({ label }) => label === "Berlin").description).not.toContain("lifts");
    expect((await mover.run("track", { to: "Berlin" })).text).toMatch(/^✅ You laid/);
  });

  test("someone who keeps tapping is heard half a second after the last tap that was taken", async () => {
    const { table, mover } = await midGame();
    const panel = await (await mover.run("turn")).tap("Take $3");
    mover.pace = 360;
    await panel.tap("Undo");
    expect(table.game().companies[0].money).toBe(8);
    await panel.tap("Undo");
    expect(table.game().companies[0].money).toBe(5);
  });

  test("an undo brings back where the track was heading", async () => {
    const { table, mover } = await midGame();
    await mover.run("track", { to: "Berlin" });
    await mover.run("money");
    await table.passTurn();
    await mover.run("track", { to: "Cottbus" });
    expect((await mover.run("undo")).can(/^Continue to Berlin/)).toBe(true);
  });

  test("the contract that starts the last round says so, and so does the game's last move", async () => {
    const { table, mover, rival } = await midGame();
    withFulfilled(table, 0, 13);
    lastAction(table);
    const deal = await (await mover.run("turn")).tapLine(/starts the last round/);
    expect(deal.text).toContain("This contract starts the last round");
    expect((await deal.tap("Confirm and end turn")).text).toMatch(
      /That starts the last round.*\nThat was your last turn/,
    );
    expect((await (await mover.run("track")).pick("Emden")).text).toContain("no turn to wait for");
    const panel = await (await rival.run("money")).tap("Take $3");
    expect((await panel.tap("Confirm and end the game")).text).toContain("That was the last move");
  });
});

describe("every sentence is true of what is on the screen", () => {
  test("the hand counts goods by their price", async () => {
    const { table, mover } = await midGame();
    expect((await mover.run("hand")).text).toContain("🔳 4 free, 8 from $1 ·");
    table.arrange((game) => ({ ...game, factories: game.factories.filter(({ city }) => city !== "G5") }));
    expect((await mover.run("hand")).text).toContain("🔳 4 free, 4 at $2 ·");
  });

  test("a good that comes from elsewhere instead leaves the card's other goods where they were", async () => {
    const { table, mover } = await midGame();
    table.arrange((game) => ({ ...game, factories: game.factories.with(0, { ...game.factories[0], goods: 1 }) }));
    const deal = await (await mover.run("turn")).tapLine(/^#101/);
    await (await deal.pick("🔳 Bremen instead of Kiel")).tap("Confirm");
    expect(table.game().factories.map(({ goods }) => goods)).toEqual([1, 3, 3]);
  });

  test("the pad gives the price of each tile, also of one that is too dear", async () => {
    const table = await openTable();
    const [mover] = await table.begin();
    const pad = await (await (await mover.run("track")).tap("Tile by tile")).pick("Hannover");
    expect((await pad.tap("H9 · $2")).text).toContain("The tile goes on H9, for $2.");
    expect((await pad.tap("H10 · $4")).text).toContain("A tile on H10 costs $4, and you have $3.");
    expect(pad.buttons.filter(({ emoji, disabled }) => emoji && !disabled)).toEqual([]);
  });

  test("solo names the company that acted, and says that a move is final", async () => {
    const table = await openTable({ people: 1 });
    const panel = await table.people[0].run("game new", { mode: "solo" });
    const company = () => /(\w+) takes one action/.exec(panel.text)[1];
    const first = company();
    expect((await (await panel.tap("Take $3")).tap("Confirm")).text).toMatch(new RegExp(`^✅ \\S+ ${first} took \\$3`));
    const second = company();
    expect((await (await panel.tap("Draw")).tap(/^Draw 2/)).text).toMatch(new RegExp(`hand of \\S+ ${second}: #`));
    expect((await (await panel.tap("Track")).tapLine(/tile/)).text).toContain("That cannot be undone");
  });

  test.each([
    ["is dealt now", (game) => game, "that makes one more", 1],
    ["a release dealt", (game) => withMoney(game, 0, 1), "falls short of another", 0],
  ])("the last step of a lesson that %s says what it scores", async (_, dealt, words, points) => {
    const table = await openTable({ people: 1 });
    const panel = await table.people[0].run("learn");
    const match = () => table.store.matches.get(1);
    const game = () => table.store.states.load(match()).current;
    table.store.states.save(match(), { current: dealt(game()), turnStart: dealt(game()) });
    const step = async () => (await panel.tapLine("🎓")).tap(/^(Confirm|Draw 2)/);
    for (let n = 0; n < 6; n++) await step();
    const before = scoresOf(game())[0].total;
    expect(panel.sections[0].text).toContain(words);
    await step();
    expect([match().status, scoresOf(game())[0].total - before]).toEqual(["over", points]);
  });
});

describe("reports are complete and in order", () => {
  test("the result's log shows the last turn of each of four AIs", async () => {
    const table = await openTable({ people: 1 });
    await table.people[0].run("game new");
    for (const _ of range(4)) await table.people[0].run("game add-ai", { level: "easy" });
    const { dice } = table;
    table.dice = (sides) => sides - 1;
    await table.people[0].run("game start");
    table.dice = dice;
    await table.finish(table.people[0]);
    expect(
      (await (await table.people[0].sees(table.post).tap("Scores")).tap("Log")).text.match(/^\*\*\S+ Easy AI \d/gm),
    ).toHaveLength(4);
  });

  test("solo speaks of solo, and shows all five hands", async () => {
    const table = await openTable({ people: 1 });
    const [human] = table.people;
    const panel = await human.run("game new", { mode: "solo" });
    expect(panel.text).not.toContain("two actions");
    expect((await human.run("game resign")).text).not.toContain("AI");
    await panel.tap("My hand");
    const cards = [];
    for (const seat of range(5)) {
      await human.press(panel.message, panel.buttons.filter(({ label }) => label === "5")[seat].custom_id);
      cards.push(new Set(panel.text.match(/#\d+/g)));
    }
    expect(cards).toEqual(table.game().hands.map((hand) => new Set(hand.map(({ id }) => `#${id}`))));
  });

  test("a hint for a bonus factory gives its number of goods", async () => {
    const { table, mover } = await midGame({ hand: [card(101, ["black"], { bonus: "factory" })] });
    await mover.run("track", { to: "Rostock" });
    await mover.run("fulfil", { contract: "101" });
    table.think = async () => ({ order: { seat: 0, do: "factory", city: "K3", extra: -1 } });
    expect((await mover.run("hint")).text).toContain("Build a factory of 3 goods in Rostock");
  });

  test("two unnamed games on one map are told apart, and an ended game's channel points to them", async () => {
    const table = await openTable();
    const [first] = await table.begin();
    await table.finish(first);
    const channels = [table.addChannel("a"), table.addChannel("b")];
    for (const channel of channels) await table.begin({}, table.people, channel);
    const mover = table.mover(channels[0]).in(table.channel);
    expect((await mover.run("games")).entries.map(({ label }) => label).toSorted()).toEqual([
      "Germany no. 2",
      "Germany no. 3",
    ]);
    expect((await mover.run("money")).text).toMatch(new RegExp(`has ended.*\nIt is your turn in <#${channels[0].id}>`));
  });
});

describe("what people type is understood, and a guess is previewed", () => {
  test.each([
    ["track", { to: "Rostok" }],
    ["track", { path: "Keil to i3 to j3 to rostock" }],
    ["fulfil", { contract: "101", good1: "Hamburk" }],
  ])("/%s %o", async (command, values) => {
    const { table, mover } = await midGame();
    const preview = await mover.run(command, values);
    expect([preview.text, movesOf(table)]).toEqual([expect.stringContaining("not exact"), 0]);
    expect((await preview.tap("Confirm")).text).toMatch(/^✅ .*(Kiel–Rostock|paid \$1)/);
  });

  test("/factory previews a typo, and /track from: alone starts there", async () => {
    const { table, mover } = await midGame();
    const routes = await mover.run("track", { from: "kiel" });
    expect((await routes.pick("Hannover")).files[0].description).toContain("Hannover");
    expect(table.pictures.at(-1).picture.view.links.at(-1).from).toBe("H3");
    await mover.run("track", { path: "kiel to i3 to j3 to rostock" });
    expect([(await mover.run("factory", { city: "Rostok" })).can("Confirm and end turn"), movesOf(table)]).toEqual([
      true,
      1,
    ]);
  });

  test("/rules says when nothing matched", async () => {
    const table = await openTable();
    expect((await table.people[0].run("rules", { topic: "xyzzy" })).text).toContain("“xyzzy”");
  });
});
