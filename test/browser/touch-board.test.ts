import { expect, test } from "vitest";
import { scoresOf } from "../../src/engine/score.ts";
import { seatView } from "../../src/engine/view.ts";
import { destinations } from "../../src/planning/rankings.ts";
import { card } from "../support/games.ts";
import { openWebTable } from "../support/web.ts";
import { begin, chip, giveNetwork, keep, open, STILL, seriousFindings, visit } from "./board-pages.ts";
import { DESKTOP, PHONE } from "./touch-player.ts";

test("a whole game by touch against someone in chat, and then its history", async () => {
  const { table, seats } = await begin();
  const player = await open(table.linkFor(seats[0]));
  const meant = [];
  while (table.match().status === "playing") {
    meant.push(...(await player.playTurn(table)));
    await table.playTurn();
  }
  const match = table.match();
  const made = table.store.states.moves(match, 0, match.progress.moves);
  expect(made.filter(({ move, automatic }) => move.seat === 0 && !automatic).map(({ move }) => move)).toMatchObject(
    meant,
  );

  await player.sees(/wins|share the win/, ".finale");
  await player.press("See the map");
  await player.sees("Game over");
  const points = () => player.page.locator(".company .points b").allInnerTexts();
  const final = scoresOf(table.game()).map(({ total }) => String(total));
  expect(await points()).toEqual(final);
  expect(await player.text(".companies")).toContain("<img src=x>");
  expect(await seriousFindings(player)).toEqual([]);
  const slider = player.page.getByRole("slider");
  await slider.fill("0");
  await expect.poll(points).toEqual(["1", "1"]);
  await player.tap("[aria-label='Next turn']");
  await player.sees(/Round 1.*laid track/);
  await slider.press("End");
  await expect.poll(points).toEqual(final);
}, 240_000);

test("a turn is begun by a drag and finished in chat, and the other way round", async () => {
  const { table, seats } = await begin({ prefix: "/trains" });
  const player = await open(table.linkFor(seats[0]));
  await player.drag(["G8", "H8", "H7", "I7"]);
  await player.sees("Now: lay H8, lay H7, free.");
  await player.confirm();
  expect(table.game().companies[0].unfinished.map(({ hex }) => hex)).toEqual(["H8", "H7"]);
  await seats[0].run("money");
  await player.sees("to move", "h1");

  await table.passTurn();
  await seats[0].run("money");
  await player.sees("1 action left");
  await player.tap("[data-action=undo]");
  await player.sees("Taken back");
  await seats[0].run("money");
  await player.sees("1 action left");
  await player.tapHex("H7");
  await player.press("Lift H7");
  await player.sees("This takes back your track on H7");
  await player.press("Swap H8");
  await player.tapHex("I8");
  await player.sees("Confirm and end turn");
  await player.confirm();
  expect(table.game().companies[0].unfinished).toEqual([{ hex: "H8", from: "G8", to: "I8" }]);
  expect(table.game().turn.seat).toBe(1);
});

test("a double tap on Confirm lays one action of a long route, and a pinch lays nothing", async () => {
  const { table, seats } = await begin();
  const player = await open(table.linkFor(seats[0]));
  const [city] = await player.find(["G8"]);
  const { k } = await player.pose();
  await player.touch("touchStart", [city]);
  await player.touch("touchStart", [city, { x: city.x + 60, y: city.y }]);
  await player.touch("touchMove", [city, { x: city.x + 90, y: city.y }]);
  await player.touch("touchEnd", []);
  expect((await player.pose()).k).toBeCloseTo(k * 1.5, 2);
  await player.sees("Tap the city where your railway starts");

  await player.tapHex("G8");
  await player.tapHex("M7");
  await player.sees("Track to Berlin");
  // The taps carry their own times, as a busy machine may deliver them far apart.
  const spot = await player.centre(".decide .primary");
  const now = Date.now() / 1000;
  for (const timestamp of [now, now + 0.255]) {
    await player.touch("touchStart", [spot], timestamp);
    await player.touch("touchEnd", [], timestamp + 0.02);
    await player.sees("Confirm and end turn");
  }
  await player.pose();
  expect(table.game().turn).toMatchObject({ seat: 0, actionsLeft: 1 });
});

test("a tap changes the source of goods, and a bonus follows", async () => {
  const { table, seats } = await begin();
  giveNetwork(table, [card(90, ["black"], { bonus: "draw" })]);
  const factories = ["G8", "E6"].map((city, seat) => ({ seat, city, good: "black", goods: 4 }));
  table.arrange((game) => ({ ...game, factories }));
  const player = await open(table.linkFor(seats[0]), PHONE);
  await player.tap("[data-card='90']");
  await player.sees("The goods cost you nothing.");
  await player.tapHex("E6");
  await player.sees("You pay $1 to");
  expect(await seriousFindings(player)).toEqual([]);
  await player.confirm();
  expect(table.game().factories.map(({ goods }) => goods)).toEqual([4, 3]);
  await player.sees("Bonus: draw contracts, or skip it.");
  await player.tap("[data-action=draw]");
  await player.sees("nothing up to here can be undone");
  await player.confirm();
  expect(await player.page.locator(".card.fresh").count()).toBe(2);
  expect(await player.page.locator("[data-action=undo]").isDisabled()).toBe(true);
});

test("missed turns play out, or with reduced motion are told; a watcher follows without a hand", async () => {
  const { table, seats } = await begin();
  const watcher = await open(table.linkFor(table.manager), DESKTOP);
  await watcher.sees("You are watching");
  await table.playTurn();
  await watcher.sees("laid track", ".sheet");
  expect(await watcher.page.locator(".hand, .actions").count()).toBe(0);
  await watcher.sees("laid track", ".side-log");
  expect(await seriousFindings(watcher)).toEqual([]);

  const moving = await visit(table.linkFor(seats[1]), PHONE);
  await moving.sees("Skip", ".sheet");
  await moving.sees("Tap the city where");

  const still = await open(table.linkFor(seats[1]));
  expect(await still.text()).toMatch(/laid track.*Tap the city where/s);
  expect(await still.page.evaluate(() => document.getAnimations().map((it) => it.playState))).not.toContain("running");
});

test("off turn, moves are tried out on a copy; then Next game leads on", async () => {
  const { table, seats } = await begin();
  giveNetwork(table, [card(90, ["black", "black"], { points: 7 })]);
  await table.passTurn();
  const channel = table.addChannel("other");
  await table.begin({ name: "Second" }, table.people, channel);
  if (table.mover(channel).id !== seats[0].id) await table.passTurn(channel);
  const before = table.game();

  const player = await open(table.linkFor(seats[0]));
  await player.sees("Costs $10", ".card");
  await player.tapHex("G8");
  await player.confirm();
  await player.sees("Trying it out");
  await player.sees("Free", ".card");
  await player.tap("[data-card='90']");
  await player.confirm();
  await player.sees("+7", ".company");
  await player.tap("[data-action=draw]");
  await player.confirm();
  expect(await player.page.locator(".card").allInnerTexts()).toEqual(["?", "?"]);
  expect(await seriousFindings(player)).toEqual([]);
  await player.press("Back to the game");
  await player.sees("Costs $10", ".card");
  expect(table.game()).toEqual(before);

  await player.tap("a:has-text('Next game')");
  await player.sees("Your turn");
  expect(player.page.url()).toBe(`${table.url}/game/${table.match(channel).id}`);
});

test("a move confirmed while the bot is down is made once it is back", async () => {
  const { table, seats } = await begin();
  const player = await open(table.linkFor(seats[0]));
  await table.bot.stop();
  await player.sees("No connection");
  await player.tap("[data-action=money]");
  await player.sees("Confirm, once connected", ".decide");
  await player.tap(".decide .primary");
  await player.sees("Waiting for a connection", ".decide");
  const looksDead = (it) => Number(getComputedStyle(it).opacity) < 0.5;
  for (const button of await player.page.locator(".actions button, .card, .decide button").all())
    await expect.poll(() => button.evaluate(looksDead)).toBe(true);
  await table.start();
  await player.sees("1 action left");
  expect([table.game().companies[0].money, await player.text(".offline")]).toEqual([8, ""]);
  player.errors = player.errors.filter((error) => !error.startsWith("WebSocket connection"));
});

test("a link leaves the address, and once spent says how to get another", async () => {
  const { table, seats } = await begin();
  const link = table.linkFor(seats[0]);
  const owner = await open(link);
  expect(owner.page.url()).not.toContain("#");
  await owner.page.reload();
  await owner.sees("Your turn");

  const other = await visit(link, { ...STILL, locale: "de" });
  await other.sees(/Dieser Link wurde schon benutzt.*\/board/);
  expect(await seriousFindings(other)).toEqual([]);
  other.errors = other.errors.filter((error) => !error.includes("401"));
});

test("a turn by keyboard, in German", async () => {
  const { table, seats } = await begin();
  giveNetwork(table, []);
  const player = await open(table.linkFor(seats[0], { language: "de" }), { ...DESKTOP, reducedMotion: "reduce" });
  const { page } = player;
  const keys = async (...pressed) => {
    for (const key of pressed) await page.keyboard.press(key);
  };
  const activate = async (label) => {
    const focused = () => page.evaluate(() => document.activeElement.closest("button")?.innerText ?? "");
    for (let tabs = 0; tabs < 60 && !(await focused()).includes(label); tabs++) await keys("Tab");
    await page.waitForTimeout(420);
    await keys("Enter");
  };
  await player.sees("Du bist am Zug");
  expect(await page.getAttribute("html", "lang")).toBe("de");
  await keys("Tab", "Tab", "Tab", "Tab", "Tab");
  await player.sees("Bremen, noch keine Fabrik", ".cursor-note");
  await keys("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  await player.sees("Fabrik in Hannover");
  await activate("Bestätigen");
  await player.sees("noch 1 Aktion");

  const [route] = destinations(seatView(table.game(), 0));
  await activate("Gleise");
  await activate(table.game().map.cities[route.to]);
  await activate("Bestätigen und Zug beenden");
  await expect.poll(() => table.game().turn.seat).toBe(1);
  expect(table.game().factories).toMatchObject([{ seat: 0, city: "G8" }]);

  await page.getByRole("button", { name: "Menü" }).focus();
  await activate("");
  await player.sees("Loks übrig");
  expect(await seriousFindings(player)).toEqual([]);
  await keys("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
});

test("solo on a phone on its side: each company moves, and any hand can be seen", async () => {
  const { table, seats } = await begin({ people: 1 }, { mode: "solo" });
  const player = await open(table.linkFor(seats[0]), { ...STILL, viewport: { width: 844, height: 390 } });
  for (let turn = 0; turn < 3; turn++) await player.playTurn(table);
  const { turn, hands } = table.game();
  const other = (turn.seat + 1) % 5;
  const [mover, looked] = [turn.seat, other].map((seat) => ["Red", "Blue", "Green", "Yellow", "Pink"][seat]);
  const look = () => player.tap(`.company[data-seat="${other}"]`);
  await look();
  await player.page.waitForSelector(`[data-card="${hands[other][0].id}"]`);
  await player.sees(`This is the hand of ${looked}`, ".sheet");
  await player.press(`Back to ${mover}`);
  await player.sees("Hint", ".sheet");
  expect(await player.page.locator(`[data-card="${hands[other][0].id}"]`).count()).toBe(0);
  await look();
  await player.tap("[data-action=money]");
  expect(await player.text(".decide")).toBe("Try this move");
});

test("opponents are named, a resigned seat says who plays it, and an absent player takes theirs back", async () => {
  const table = await openWebTable({ people: 2, names: ["Ada", "Ben"] });
  const [ada, ben] = table.people;
  await ada.run("game new", { clock: "1 hour" });
  await ben.run("game join");
  for (const level of ["easy", "automa"]) await ada.run("game add-ai", { level });
  await ada.run("game start");
  await (await ben.run("game resign")).tap("Resign");
  const match = table.match();
  match.players.find(({ userId }) => userId === ada.id).presence = "away";
  table.store.matches.save(match);

  const player = await open(table.linkFor(ada));
  const companies = await player.page.locator(".companies").textContent();
  for (const name of ["Easy AI", "Automa", "Ben (AI)"]) expect(companies).toContain(name);
  await player.press("Take my seat back");
  await player.page.getByText("Your turn").waitFor();
  await ada.run("game pause");
  await player.page.getByText("Paused").waitFor();
});

test("the lesson is played on the board, where a wrong move is explained too", async () => {
  const table = await openWebTable({ people: 1 });
  await table.people[0].run("learn");
  const player = await open(table.linkFor(table.people[0], { gameId: 1 }));
  await player.sees("Link Leeds and York");
  await player.tap("[data-action=money]");
  await player.confirm();
  await player.sees("the other actions first");
  await keep(player, "lesson");
  expect(await player.text(".companies")).not.toMatch(/14/);
  for (let step = 0; step < 7; step++) {
    const [named] = /#\d+/.exec(await player.text(".prompt")) ?? [];
    expect(named !== undefined).toBe(step === 2 || step === 3);
    if (named) await player.sees(named, ".card .number");
    await player.tap(chip("Show me"));
    await player.confirm();
  }
  await player.sees(/3 points.*A real game for two ends/, ".finale");
  expect(await player.page.locator(".finale .total").allInnerTexts()).toEqual(["16", "13"]);
  expect(table.store.matches.get(1).status).toBe("over");
  expect(await player.page.getByText("Review").count()).toBe(0);
  await keep(player, "lesson-end");
  await player.tap('.finale button:has-text("Play a real game")');
  await player.page.waitForURL(/game\/2$/);
  await player.sees("Easy AI", ".companies");
});

test("a game that was resigned says why its winner won, and a cancelled one has none", async () => {
  const { table, seats } = await begin({}, { rated: true });
  await table.passTurn();
  await table.passTurn();
  await table.passTurn();
  const player = await open(table.linkFor(seats[1]));
  await (await seats[0].run("game resign")).tap("Resign");
  await player.sees("loses whatever the score", ".finale");
  await player.press("See the map");
  await player.sees("loses whatever the score", ".sheet");
  await keep(player, "walkover");

  await table.begin();
  await player.page.goto(table.linkFor(table.manager));
  await (await table.manager.run("game cancel")).tap("Cancel the game");
  await player.sees("Cancelled", ".header");
  await player.sees("The game has no result", ".sheet");
  expect(await player.page.locator(".company .points b").allInnerTexts()).toEqual(["–", "–"]);
  await keep(player, "cancelled");
});

test("a private game on the board: a hint, resigning, the record, the review, and trying a move again", async () => {
  const table = await openWebTable({ people: 1 });
  const [owner] = table.people;
  const panel = await (await (await owner.run("game new", { private: true })).tap("Normal AI")).tap("Start");
  for (let turn = 0; turn < 3; turn++)
    await (await (await panel.tap("Take $3")).tap("Take $3")).tap("Confirm and end turn");
  const player = await open(table.linkFor(owner, { gameId: 1 }));
  await player.tap(chip("Hint"));
  await player.sees("•", ".told");
  await keep(player, "hint");
  await player.confirm();
  await player.tap(".header .round");
  for (const _ of ["ask", "confirm"]) await player.tap('dialog button:has-text("Resign")');
  await player.sees("forfeited", ".finale");
  await player.press("See the map");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap(chip("Export"))]);
  expect(download.suggestedFilename()).toBe("steam-power-1.json");
  await player.tap(chip("Review"));
  await player.page.waitForSelector(".chances");
  await keep(player, "review");
  expect(await seriousFindings(player)).toEqual([]);
  await player.tap(chip("1 · Round"));
  await keep(player, "mistake");
  await player.tap(chip("Try it"));
  await player.page.waitForURL(/game\/2$/);
  await player.sees("Your turn");
});

test("what is tried out off turn is saved as a plan, beside a note, and then played", async () => {
  const { table, seats } = await begin();
  const player = await open(table.linkFor(seats[1]));
  await player.tap(chip("Plan ahead"));
  for (let action = 0; action < 3; action++) {
    await player.tap("[data-action=money]");
    await player.tap(chip("Try this move"));
  }
  await keep(player, "planning");
  await player.tap(chip("Save the first 2 moves"));
  await player.sees("Your plan");
  await player.tap(".header .round");
  await player.page.fill("#note", "<b>Kiel</b> next");
  await player.tap('dialog button:has-text("Save the note")');
  await player.sees("Saved", "dialog");
  await keep(player, "note");
  expect(await seriousFindings(player)).toEqual([]);
  await player.tap("dialog header .round");
  await player.sees("<b>Kiel</b> next", ".sheet");
  await keep(player, "plan");
  await table.passTurn();
  await player.sees("Your plan was played");
  expect(table.game().companies.map(({ money }) => money)).toEqual([11, 11]);
});
