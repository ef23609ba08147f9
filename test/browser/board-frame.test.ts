// Everything of the touch board around the map.
import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { scoresOf } from "../../src/engine/score.ts";
import { card } from "../support/games.ts";
import { openWebTable } from "../support/web.ts";
import { begin, chip, giveNetwork, keep, open, STILL, seriousFindings } from "./board-pages.ts";
import { DESKTOP, PHONE } from "./touch-player.ts";

const SHORT = { ...STILL, viewport: { width: 390, height: 760 } };

/** The share of the screen in which the map is not under the sheet. */
async function mapShare(player) {
  const { left, right, top, foot } = await player.pose();
  return ((right - left) * (foot - top)) / (390 * 760);
}

/** The texts of those elements that a box around them, or their own, cuts off. */
function cutOff({ page }, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    const seen = (element) =>
      new Promise((resolve) => new IntersectionObserver(([it]) => resolve(it.intersectionRatio)).observe(element));
    if (elements.length === 0) throw new Error("There is no such element");
    const texts = elements.map(async (it) =>
      (await seen(it)) < 0.99 || it.scrollWidth > it.clientWidth + 1 ? [it.textContent] : [],
    );
    return Promise.all(texts).then((all) => all.flat());
  });
}

async function againstAis(...levels) {
  const table = await openWebTable({ people: 1, names: ["Ada"] });
  const [ada] = table.people;
  await ada.run("game new", { clock: "1 hour" });
  for (const level of levels) await ada.run("game add-ai", { level });
  await ada.run("game start");
  return { table, ada };
}

test.each([
  ["en", 2],
  ["de", 5],
])(
  "with nothing chosen the map has three fifths of a phone, all game long: %s, %i players",
  async (language, people) => {
    const { table, seats } = await begin({ people });
    await seats[1].run("note", { text: "Watch Blue near Hamburg, and keep $4 for the mountain. ".repeat(5) });
    const player = await open(table.linkFor(seats[1], { language }), SHORT);
    const shares = [];
    while (table.match().status === "playing") {
      await table.playTurn();
      const { status, progress } = table.match();
      await player.page.waitForSelector(`.company[data-seat="${progress.seat}"][aria-current=true], .finale`);
      if (status === "playing") shares.push({ share: await mapShare(player), sheet: await player.text() });
    }
    expect(shares.length).toBeGreaterThan(20);
    expect(shares.filter(({ share }) => share < 0.6)).toEqual([]);
  },
);

test("the map keeps its 60% beside a route to continue, a hint and a deadline, in German", async () => {
  const { table, seats } = await begin();
  const player = await open(table.linkFor(seats[0], { language: "de" }), SHORT);
  await player.tapHex("G8");
  await player.tapHex("M7");
  await player.confirm();
  await player.tap(".decide .round");
  await player.sees("Berlin", ".next .chip");
  await keep(player, "continue");
  expect(await mapShare(player)).toBeGreaterThanOrEqual(0.6);
  expect(await cutOff(player, ".next .chip, .prompt")).toEqual([]);
});

test.each(["light", "dark"])("worths, hand sizes, help and rules are in the menu, in the %s", async (colorScheme) => {
  const { table, seats } = await begin({ people: 5 });
  table.arrange((game) => ({
    ...game,
    spare: ["black", "black", "orange", "purple"],
    hands: game.hands.map((hand, seat) => hand.slice(0, seat + 1)),
  }));
  const player = await open(table.linkFor(seats[0]), { ...SHORT, colorScheme });
  expect(await player.page.locator(".header .worths b").allInnerTexts()).toEqual(["4", "2", "2", "3", "5"]);
  expect(await seriousFindings(player)).toEqual([]);
  await player.tap(".card");
  expect(await seriousFindings(player)).toEqual([]);

  await player.tap('.company[data-seat="3"]');
  const sizes = player.page.locator("tr:has-text('Cards in hand') td");
  await expect.poll(() => sizes.allInnerTexts()).toEqual(table.game().hands.map(({ length }) => String(length)));
  expect(await seriousFindings(player)).toEqual([]);
  await player.press("Help");
  await player.sees("someone has fulfilled 8 contracts", ".page:visible");
  await player.press("Rules");
  for (const summary of await player.page.locator("summary").all()) {
    await summary.click();
    expect(await player.text("details[open] p")).toMatch(/^[^{}*`]{40,}$/);
  }
  expect(await seriousFindings(player)).toEqual([]);
});

test("three AIs of one level are told apart, and their turns and the Automa's can be read whole", async () => {
  const { table, ada } = await againstAis("easy", "easy", "easy", "automa");
  for (const _ of range(3)) await table.playTurn();
  const player = await open(table.linkFor(ada), SHORT);
  const endings = ".company .name span + span";
  expect(await player.page.locator(endings).allTextContents()).toEqual([" 1", " 2", " 3"]);
  expect(await cutOff(player, endings)).toEqual([]);

  expect(await player.page.locator(".digest > span").count()).toBe(4);
  expect(await cutOff(player, ".digest > span")).toEqual([]);
  await player.press("Read");
  for (const name of ["Easy AI 1", "Easy AI 2", "Easy AI 3", "Automa"]) await player.sees(name, ".news");
  expect(await cutOff(player, ".news p")).toEqual([]);
  await keep(player, "news");
});

test("the keyboard's focus stays after the last Undo, and after Confirm", async () => {
  const { table, seats } = await begin();
  const player = await open(table.linkFor(seats[0]), DESKTOP);
  const isFocused = (selector) => player.page.locator(selector).evaluate((it) => it === document.activeElement);
  await player.tap("[data-action=money]");
  await player.page.locator(".decide .primary").press("Enter");
  await player.sees("1 action left");
  expect(await isFocused(".sheet")).toBe(true);
  await player.page.waitForTimeout(420);
  await player.page.locator("[data-action=undo]").press("Enter");
  await player.sees("Taken back");
  expect(await player.page.locator("[data-action=undo]").isDisabled()).toBe(true);
  expect(await isFocused("[data-action=undo]")).toBe(true);
});

test("a rival's last contract makes the last turn plain in the header, the sheet and Confirm", async () => {
  const { table, seats } = await begin();
  giveNetwork(table, [card(90, ["black"])]);
  const fulfilled = range(13).map((n) => card(100 + n, ["black"]));
  table.arrange((game) => ({ ...game, companies: game.companies.with(0, { ...game.companies[0], fulfilled }) }));
  const player = await open(table.linkFor(seats[1]), SHORT);
  const ground = () => player.page.locator(".header").evaluate((it) => getComputedStyle(it).backgroundColor);
  const usual = await ground();
  await seats[0].play({ do: "fulfil", seat: 0, contract: 90, deliveries: [{ from: "bank" }] });
  await seats[0].run("money");
  await player.sees("Your last turn", "h1");
  await player.sees("You will not move again", ".prompt");
  expect(await ground()).not.toBe(usual);
  expect(await seriousFindings(player)).toEqual([]);
  await player.tap("[data-action=money]");
  await player.confirm();
  await player.tap("[data-action=money]");
  await player.sees("Confirm and end the game", ".decide");
});

test("the bill stays in view while a good's sources are listed", async () => {
  const { table, seats } = await begin();
  giveNetwork(table, [card(90, ["black"])]);
  table.arrange((game) => ({ ...game, factories: [{ seat: 1, city: "E6", good: "black", goods: 4 }] }));
  const player = await open(table.linkFor(seats[0]), SHORT);
  await player.tap("[data-card='90']");
  await player.tap(chip("Bremen"));
  await player.sees("Where should", ".sheet");
  await player.sees("You pay $1 to", ".facts");
  expect(await cutOff(player, ".facts, .decide .primary")).toEqual([]);
});

test("the scores are counted up part by part before the winner is named, which can be skipped", async () => {
  const { table, seats } = await begin();
  await table.finish(seats[1]);
  const scores = scoresOf(table.game());
  const player = await open(table.linkFor(seats[0]), PHONE);
  const shown = await player.page.evaluate(async () => {
    const steps = new Map();
    do {
      await new Promise(requestAnimationFrame);
      const totals = [...document.querySelectorAll(".finale .total")].map((it) => Number(it.textContent));
      steps.set(document.querySelector(".finale h2").textContent.trim(), totals);
    } while (!document.querySelector(".count.done"));
    return [...steps].slice(-3);
  });
  expect(shown).toEqual([
    ["Purple cities", scores.map(({ total, money }) => total - money)],
    ["Money", scores.map(({ total }) => total)],
    [`${seats[1].person.name} wins`, [scores[1].total, scores[0].total]],
  ]);
  await player.sees(/700 points.*contracts/, ".verdict");
  await keep(player, "finale");
  expect(await seriousFindings(player)).toEqual([]);

  await player.press("See the map");
  await player.tap(chip("Final score"));
  await player.page.waitForSelector(".count:not(.done)");
  expect(await player.text(".header")).not.toContain("wins");
  await player.tap('.finale button:has-text("Skip")');
  expect(await player.text(".finale h2")).toContain("wins");

  const still = await open(table.linkFor(seats[1]), { ...SHORT, colorScheme: "dark" });
  expect(await still.text(".finale h2")).toContain("wins");
  expect(await still.page.locator(".finale").evaluate((it) => it.getAnimations({ subtree: true }).length)).toBe(0);
  expect(await seriousFindings(still)).toEqual([]);
  await still.tap('.finale button:has-text("Review")');
  await still.page.waitForSelector(".finale", { state: "detached" });
  await still.sees("Review", ".sheet h2");
});
