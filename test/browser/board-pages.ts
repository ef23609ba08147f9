// What the touch board's tests share. A file that imports this gets one browser.
import { createRequire } from "node:module";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { track } from "../support/games.ts";
import { openWebTable } from "../support/web.ts";
import { openPhone } from "./chromium.ts";
import { newPlayer, PHONE } from "./touch-player.ts";

const { source: AXE } = createRequire(import.meta.url)("axe-core");
export const STILL = { ...PHONE, reducedMotion: "reduce" };

let browser;
beforeAll(async () => {
  ({ browser } = await openPhone());
}, 60_000);
afterAll(() => browser.close());

/** A test fails on any error in the page that it has not taken, which includes a breach of the content policy. */
export async function visit(link, device = STILL) {
  const player = await newPlayer(browser, device);
  onTestFinished(async () => {
    await player.page.close();
    expect(player.errors).toEqual([]);
  });
  await player.page.goto(link);
  return player;
}

export async function open(link, device) {
  const player = await visit(link, device);
  await player.ready();
  return player;
}

export async function begin(options, settings) {
  const table = await openWebTable({ names: ["Ada", "<img src=x>"], ...options });
  return { table, seats: await table.begin(settings) };
}

export async function seriousFindings({ page }) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}

/** Links Hannover and Bremen for the first seat, and deals it these cards. */
export function giveNetwork(table, hand) {
  table.arrange((game) => ({
    ...game,
    links: track(game, 0, "G8 G7 F6", "G7 F6 E6").links,
    tiles: { ...game.tiles, G8: "black", E6: "black" },
    hands: game.hands.with(0, hand),
  }));
}

export const chip = (label) => `.sheet button:has-text("${label}")`;

export async function keep({ page }, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/board-${name}.png` });
}
