// The touch board's page: its size, its speed with Chromium's CPU slowed four times, and the taps that a turn takes.
// `page speed [tries]` or `page taps [games]` runs one half.
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { percentile } from "../src/ai/tally.ts";
import { range, sum } from "../src/engine/lists.ts";
import { seatView } from "../src/engine/view.ts";
import { destinations } from "../src/planning/rankings.ts";
import { openPhone } from "../test/browser/chromium.ts";
import { newPlayer, openBoard, PHONE } from "../test/browser/touch-player.ts";
import { setWebTable } from "../test/support/web.ts";
import { slowDown, timesOf } from "./support/page-probes.ts";

const [half, size] = process.argv.slice(2);

const assets = new URL("../dist/src/web/board/assets/", import.meta.url);
const scripts = readdirSync(assets).filter((file) => file.endsWith(".js") || file.startsWith("de-"));
const bytes = sum(scripts, (file) => gzipSync(readFileSync(new URL(file, assets))).length);
console.log(`Script, the worker and German sentences: ${(bytes / 1024).toFixed(1)} KiB gzipped (target: at most 120)`);

const { browser } = await openPhone();
if (half !== "taps") await measureSpeed(Number(size ?? 5));
if (half !== "speed") await countTaps(Number(size ?? 4));
await browser.close();

function spread(values, unit) {
  const [least, median, high, most] = [0, 0.5, 0.9, 1].map((share) => Math.round(percentile(values, share)));
  return `median ${median} ${unit}, 90th percentile ${high}, from ${least} to ${most}, of ${values.length}`;
}

async function begin(people) {
  const table = await setWebTable({ people, seed: people, database: ":memory:" });
  await table.begin();
  return table;
}

async function playInChat(table) {
  const { turn } = table.match().progress;
  while (table.match().progress.turn === turn) await table.mover().play(table.advice().order);
}

/** On a phone, in round 7 of a five-player game. */
async function measureSpeed(tries) {
  const table = await begin(5);
  while (table.match().progress.round < 7) await playInChat(table);

  const loads = [];
  let player;
  for (const _ of range(tries)) {
    await player?.page.close();
    player = await newPlayer(browser);
    await slowDown(player);
    const [{ shown }] = await timesOf(browser, player.page, () => player.page.goto(table.linkFor(table.mover())));
    loads.push(shown);
  }
  console.log(`Usable, from a fresh link with nothing cached: ${spread(loads, "ms")} (target: 1500)`);
  await player.press("Skip");
  await sleep(2000);

  const view = seatView(table.game(), table.game().turn.seat);
  const cities = destinations(view).slice(0, 8);
  const taps = [
    ...cities.map(({ to }) => async () => {
      // The map may have to be moved first, and then comes to rest.
      const [spot] = await player.find([to]);
      await sleep(800);
      await player.tapAt(spot);
    }),
    ...view.hand.map(
      ({ id }) =>
        () =>
          player.tap(`[data-card="${id}"]`),
    ),
  ];
  const previews = await timesOf(browser, player.page, async () => {
    for (const tap of [...taps, ...taps]) {
      await tap();
      // The page is left alone while it is timed.
      await sleep(500);
      await player.page.keyboard.press("Escape");
      await sleep(600);
    }
  });
  const [drawn, shown] = ["drawn", "shown"].map((until) => previews.map((times) => times[until]));
  console.log(`Preview, from the finger lifting to its frame being drawn: ${spread(drawn, "ms")}`);
  console.log(`  and to that frame being on screen: ${spread(shown, "ms")} (target: 50)`);

  const rates = [];
  await player.page.locator(".map").press("+");
  for (const _ of range(tries)) rates.push(await pan(player));
  console.log(`Panning, frames in which the map moved: ${spread(rates, "a second")} (target: 55)`);
  await player.page.close();
  await table.close();
}

/** Two fingers circle for two seconds, reporting at 120 Hz as a phone's screen does. */
async function pan(player) {
  await player.pose();
  const fingers = (angle) =>
    [0, 40].map((gap) => ({ x: 175 + gap + Math.sin(angle) * 140, y: 350 + Math.cos(angle) * 140 }));
  await player.touch("touchStart", fingers(0));
  const counted = player.page.evaluate(async () => {
    const { style } = document.querySelector(".plane");
    const began = performance.now();
    let moves = 0;
    for (let last = style.transform; performance.now() - began < 2000; last = style.transform) {
      await new Promise(requestAnimationFrame);
      if (style.transform !== last) moves++;
    }
    return (moves * 1000) / (performance.now() - began);
  });
  const sent = [];
  const began = performance.now();
  const moving = setInterval(() => sent.push(player.touch("touchMove", fingers((performance.now() - began) / 400))), 8);
  const rate = await counted;
  clearInterval(moving);
  await Promise.all(sent);
  await player.touch("touchEnd", []);
  return rate;
}

/** The first seat makes the normal AI's moves by touch, over a whole game at each player count. */
async function countTaps(games) {
  const turns = [];
  let pans = 0;
  for (const n of range(games)) {
    const table = await begin(5 - (n % 4));
    const player = await openBoard(browser, table.linkFor(table.mover()), { ...PHONE, reducedMotion: "reduce" });
    while (table.match().status === "playing") {
      const before = player.taps;
      if (table.match().progress.seat > 0) await playInChat(table);
      else await player.playTurn(table).then(() => turns.push(player.taps - before));
    }
    pans += player.pans;
    await player.page.close();
    await table.close();
  }
  const mean = (sum(turns, Number) / turns.length).toFixed(1);
  console.log(`A turn: ${spread(turns, "taps")}, mean ${mean} (target: a median of 4). Pans, not counted: ${pans}`);
}
