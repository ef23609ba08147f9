import { expect, test } from "vitest";
import { padIn, writeSteps } from "../../src/discord/panel/drafts/controls.ts";
import { padScreen } from "../../src/discord/panel/drafts/pad.ts";
import { place } from "../../src/engine/actions/track.ts";
import { pick, seededDice } from "../../src/engine/dice.ts";
import { playerViewOf } from "../../src/games/play/player-view.ts";
import { legalPlacements } from "../../src/planning/options.ts";
import { card, track, withMoney } from "../support/games.ts";
import { controlsOf, Form } from "../support/people.ts";
import { manyCards, midGame } from "../support/scenes.ts";
import { HOUR, openTable } from "../support/table.ts";

test("the first screen prices each contract and enables only what is legal", async () => {
  const { mover, rival } = await midGame({ hand: [card(101, ["black"]), card(102, ["grey", "white"])] });
  const panel = await mover.run("turn");
  expect(panel.sections.slice(1).map(({ text }) => text)).toEqual([
    "#101 🔳 **1 pt**\n-# free",
    "-# New to Steam Power?",
  ]);
  expect(panel.text).toContain("Red · Germany no. 1");
  expect(panel.text).toContain("#102 ⚙️☁️ 1 pt ($10)");
  expect(panel.buttons.filter(({ disabled }) => disabled).map(({ label }) => label)).toEqual(["Factory"]);
  expect((await mover.run("hand")).text).toContain("costs $10, $5 short · ⚙️☁️ from the bank");
  expect(panel.text).toContain("💡");
  expect((await mover.run("turn")).text).not.toContain("💡");

  const waiting = await rival.run("turn");
  expect((await (await rival.run("turn")).tap("Take $3")).can("Save to plan")).toBe(true);
  const preview = await (await waiting.tap("Track")).pick("Emden");
  expect([preview.files.length, preview.can("Confirm")]).toEqual([1, false]);
});

test("the panel updates in place, and draws a picture again only when it changed", async () => {
  const { table, mover } = await midGame();
  const panel = await mover.run("turn");
  const [{ filename }] = panel.files;
  await panel.tap("Track");
  const [messages, drawn] = [table.channel.messages.length, table.pictures.length];
  await (await panel.tap("Back")).tap("Take $3");
  expect([table.channel.messages.length, table.pictures.length, panel.files[0].filename]).toEqual([
    messages,
    drawn,
    filename,
  ]);
  expect(panel.message.components.map(({ type }) => type)).toEqual([12, 10, 9, 9, 1, 1, 1]);
});

test("a destination is remembered, and planned again if the way was blocked", async () => {
  const { table, mover } = await midGame();
  const panel = await mover.run("turn");
  await (await (await panel.tap("Track")).pick("Emden")).tap("Confirm");
  await (await panel.tap("Take $3")).tap("Confirm and end turn");
  await table.passTurn();
  const { to: next } = table.game().companies[0].unfinished.at(-1);
  const wall = {
    seat: 1,
    from: "G5",
    to: "E6",
    tiles: [
      { hex: next, from: "", to: "" },
      { hex: next, from: "", to: "" },
    ],
  };
  table.arrange((game) => ({ ...game, links: [...game.links, wall] }));
  await (await mover.run("turn")).tap(/^Continue to Emden/);
  expect(table.store.states.events(table.match(), 4, 5)[0].steps[0]).toHaveProperty("swap");
});

test("the shortest route is offered where it differs", async () => {
  const table = await openTable();
  const [mover] = await table.begin();
  table.arrange((game) => track(game, 0, "J9 J10 K10"));
  table.arrange((game) => ({ ...withMoney(game, 0, 9), turn: { ...game.turn, actionsLeft: 2 } }));
  const panel = await (await mover.run("track")).pick("Kassel");
  const [, tiles, price] = /(\d+) tiles · (free|\$\d+)/.exec(panel.text);
  await panel.tap(/^Shortest/);
  expect(panel.button(/^Cheapest/).label).toBe(`Cheapest: ${tiles} tiles, ${price.replace("free", "$0")}`);

  await (await panel.tap("Back")).pick("Cottbus");
  expect(panel.can(/^Shortest/)).toBe(false);
});

test("the second tile can start the next link", async () => {
  const { table, mover } = await midGame();
  table.arrange((game) => track(game, 0, "H3 I3 J3"));
  await (await (await (await mover.run("track")).pick("Rostock")).pick("Stralsund")).tap(/^Confirm/);
  expect(
    table
      .game()
      .links.slice(-2)
      .map(({ to }) => to),
  ).toEqual(["K3", "M3"]);
});

test.each([
  ["on the network", []],
  ["with an open end", ["H3 I3 I4"]],
])("the pad reaches every legal track action %s", async (_, laid) => {
  const { table, mover } = await midGame();
  if (laid.length > 0) table.arrange((game) => track(game, 0, ...laid));
  const player = playerViewOf(table.bot.world, table.match(), mover.id);
  const request = { games: { people: { personalSettings: () => ({ tips: [] }) } } };
  const confirmable = new Set();
  const states = new Set(["::::"]);
  for (const state of states) {
    const { rows } = padScreen(request, player, padIn(player, state.split(":")));
    for (const { action, disabled } of rows.flatMap((row) => (row?.placeholder ? row.entries : row) || [])) {
      if (!disabled && action.intent === "pad") states.add(action.args.join(":"));
      if (!disabled && action.intent === "lay") confirmable.add(action.args[0]);
    }
  }
  const legal = [...legalPlacements(player.view, 0)].flatMap((first) => [
    [first],
    ...[...legalPlacements(place(player.view, 0, first).position, 0)].map((second) => [first, second]),
  ]);
  expect(legal.length).toBeGreaterThan(30);
  expect(confirmable).toEqual(new Set(legal.map(writeSteps)));
});

test("a contract's preview shows who is paid, and its sources can be changed", async () => {
  const { table, mover } = await midGame();
  const panel = await (await mover.run("turn")).tapLine(/^#101/);
  expect(panel.text).toContain("You pay $0 and get $2: **+$2, +3 pts**");
  await panel.pick("🔳 Bremen instead of Kiel");
  expect(panel.text).toMatch(/Bremen · 💧 factory, 4 left · \$2 to 💧/);
  expect(table.pictures.at(-1).picture.marks.deliveries).toEqual([
    { from: "E6", via: [1] },
    { from: "H3", via: [] },
  ]);
  await panel.tap("Confirm");
  expect(table.game().companies.map(({ money }) => money)).toEqual([5, 7]);
});

test("a bonus factory is offered at once, with one good more or fewer", async () => {
  const { table, mover } = await midGame({ hand: [card(101, ["black"], { bonus: "factory" })] });
  await mover.run("track", { to: "Rostock" });
  const panel = await (await mover.run("turn")).tapLine(/^#101/);
  await (await panel.tap("Confirm")).tapLine(/Rostock/);
  expect(panel.text).toContain("Building ends your turn.");
  expect(panel.buttons.map(({ label }) => label)).toEqual(["3 goods", "4 goods", "5 goods", "Back"]);
  await panel.tap(/^3 goods/);
  expect(table.game().factories.at(-1)).toMatchObject({ city: "K3", goods: 3 });
});

test("a stray tap cannot draw or end the turn", async () => {
  const { table, mover } = await midGame();
  await mover.run("track", { to: "Berlin" });
  const home = structuredClone(
    (await mover.run("turn")).buttons.filter(({ label, disabled }) => !disabled && label !== "Undo"),
  );
  const panel = await mover.run("turn");
  for (const { custom_id: id } of home) await mover.press(panel.message, id);
  expect(home.length).toBeGreaterThan(8);
  expect(table.match().progress.moves).toBe(1);
});

test("every contract of a hand of 30 can be reached", async () => {
  const { mover } = await midGame({ hand: manyCards(30) });
  const panel = await mover.run("hand");
  const listed = [];
  do listed.push(...panel.text.match(/#\d+/g));
  while (panel.can("Next") && (await panel.tap("Next")));
  expect(new Set(listed).size).toBe(30);
  expect((await panel.tapLine(/^#200 /)).can("Confirm")).toBe(true);
});

test("a double tap, a repeated interaction and a button from before an undo each change nothing more", async () => {
  const { table, mover } = await midGame();
  const panel = await mover.run("turn");
  const { custom_id: take } = panel.button("Take $3");
  await Promise.all([mover.press(panel.message, take), mover.press(panel.message, take)]);
  expect([table.game().companies[0].money, panel.text]).toEqual([8, expect.stringContaining("that tap did nothing")]);
  await panel.tap("Undo");
  await mover.press(panel.message, take);
  expect(table.game().companies[0].money).toBe(5);

  const exchange = table.standIn.interactions.command(mover.person, table.channel, "money");
  table.standIn.interactions.repeat(exchange);
  await mover.answerTo(exchange);
  await table.restart();
  table.standIn.interactions.repeat(exchange);
  await mover.run("turn");
  expect(table.game().companies[0].money).toBe(8);
});

test("a panel acts on its own game, after a restart too, and says so once the game has ended", async () => {
  const { table, mover } = await midGame();
  const panel = await mover.run("turn");
  const other = table.addChannel("other");
  await table.begin({}, table.people, other);
  await table.restart();
  await panel.tap("Take $3");
  expect([table.match().progress.moves, table.match(other).progress.moves]).toEqual([1, 0]);
  await (await table.manager.run("game cancel")).tap("Cancel the game");
  expect((await panel.tap("Track")).text).toContain("That game has ended");
});

test("the panel opens with what changed since the player's last turn", async () => {
  const { table, mover, rival } = await midGame({ hand: manyCards(3) });
  table.arrange((game) => ({ ...game, deck: [], hands: game.hands.with(1, [card(300, ["black"])]) }));
  await table.passTurn();
  await rival.run("fulfil", { contract: "300", good1: "Kiel" });
  await rival.run("draw");
  const panel = await mover.run("turn");
  expect(panel.text).toMatch(/^💰 You were paid \$2\. 📜 2 cards were taken/);
  expect(table.pictures.at(-1).picture.marks.changed).toEqual(["H3"]);
  expect((await (await panel.tap("More…")).tap("Recap")).text).toMatch(/Since your last turn\*\*\n.*fulfilled 🔳/);
});

test("random people tapping random controls, old and new, cause no error and break no limit", async () => {
  const table = await openTable({ people: 4 });
  const dice = seededDice(7);
  const everyone = [...table.people, table.manager];
  const known = [];
  table.standIn.directory.on("message", (message) => {
    for (const { custom_id: id, options } of controlsOf(message)) {
      // Erasing or resigning early on would leave nobody to play.
      if (id && !/^(ask-erase|animate)/.test(id)) known.push({ message, id, options });
    }
  });
  await table.people[0].run("game new", { clock: "1 day" });
  await table.people[1].run("game join");
  await table.people[2].run("game join");
  await table.people[0].run("game start");
  const think = table.think;
  table.think = (question) => think({ ...question, player: "normal" });

  for (let taps = 0; taps < 450; taps++) {
    if (taps % 12 === 0)
      await (table.mover() ?? pick(everyone, dice)).run(
        pick(["turn", "turn", "turn", "turn", "track", "games", "map list", "game log"], dice),
      );
    if (taps % 150 === 149) await table.pass(25 * HOUR);
    const { message, id, options } = pick(dice(5) === 0 ? known : known.slice(-9), dice);
    const human = everyone.find((it) => it.id === message.privateTo) ?? pick(everyone, dice);
    const answer = await human.press(message, id, options && pick(options, dice).value);
    const { text } = answer instanceof Form ? await answer.submit({ text: "A note" }) : answer;
    expect(text).not.toMatch(/went wrong|undefined|NaN|\[object|do not know/);
  }
  expect(table.match().progress.moves).toBeGreaterThan(5);
});
