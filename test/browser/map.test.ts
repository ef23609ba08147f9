import { createCanvas, loadImage } from "@napi-rs/canvas";
// The touch board's map: what is drawn, what is in sight, and what moves.
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { centreOf } from "../../src/render/geometry.ts";
import { card, track } from "../support/games.ts";
import { openWebTable } from "../support/web.ts";
import { openPhone } from "./chromium.ts";
import { DESKTOP, newPlayer, PHONE } from "./touch-player.ts";

const STILL = { ...PHONE, reducedMotion: "reduce" };
const PATIENT = { timeout: 20_000 };

let browser;
beforeAll(async () => {
  ({ browser } = await openPhone());
}, 60_000);
afterAll(() => browser.close());

async function begin(settings) {
  const table = await openWebTable();
  const [first] = await table.begin(settings);
  return { table, link: () => table.linkFor(first) };
}

async function visit(link, device, prepare) {
  const player = await newPlayer(browser, device);
  onTestFinished(async () => {
    await player.page.close();
    expect(player.errors).toEqual([]);
  });
  if (prepare) await player.page.addInitScript(prepare);
  await player.page.goto(link);
  return player;
}

async function open(link, device, prepare) {
  const player = await visit(link, device ?? STILL, prepare);
  await player.ready();
  return player;
}

/** The hexes that are off the map's edge, or under something else. */
async function hidden(player, hexes) {
  const { k, x, y } = await player.pose();
  const spots = hexes.map((hex) => ({ hex, x: x + centreOf(hex).x * k, y: y + centreOf(hex).y * k }));
  return player.page.evaluate(
    ([all, reach]) =>
      all
        .filter((spot) =>
          [-reach, reach].some((across) =>
            [-reach, reach].some((down) => !document.elementFromPoint(spot.x + across, spot.y + down)?.closest(".map")),
          ),
        )
        .map(({ hex }) => hex),
    [spots, 70 * k],
  );
}

test.each([
  ["japan", 390, 760],
  ["japan", 360, 640],
  ["japan", 844, 390],
  ["germany", 390, 760],
])(
  "on opening %s at %i×%i, every city is in view and clear of the sheet and the buttons",
  async (map, width, height) => {
    const { table, link } = await begin({ map });
    const player = await open(link(), { ...STILL, viewport: { width, height } });
    expect(await hidden(player, Object.keys(table.game().map.cities))).toEqual([]);
  },
);

test("a tap on a name plate is its city, also where the plate lies over the next hex", async () => {
  const { link } = await begin();
  const player = await open(link());
  const { k } = await player.pose();
  const [hannover] = await player.find(["G8"]);
  await player.tapAt({ x: hannover.x + 110 * k, y: hannover.y + 105 * k });
  await expect.poll(() => player.text(), PATIENT).toMatch(/Track from\s+Hannover/);
});

test("zooming by key keeps the cursor in view", async () => {
  const { link } = await begin();
  const { page } = await open(link(), { ...DESKTOP, reducedMotion: "reduce" });
  await page.locator(".map").focus();
  const keys = ["ArrowUp", "ArrowLeft"].flatMap((key) => Array(12).fill(key));
  for (const key of [...keys, "+", "+", "+", "+"]) await page.keyboard.press(key);
  const [map, cursor] = await Promise.all([".map", ".cursor"].map((it) => page.locator(it).boundingBox()));
  expect(cursor.width).toBeGreaterThan(150);
  expect(cursor.x).toBeGreaterThanOrEqual(map.x);
  expect(cursor.y).toBeGreaterThanOrEqual(map.y);
});

/** The pixels of the middle of the map, as it is on the screen. */
async function look({ page }) {
  const image = await loadImage(await page.screenshot({ clip: { x: 60, y: 250, width: 240, height: 200 } }));
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas.data();
}

/** Edges are smoothed a little differently when squares are drawn in other batches. */
function isAlike(a, b) {
  return a.filter((value, n) => Math.abs(value - b[n]) > 16).length < a.length / 100;
}

test("the map is there after the browser has lost its GPU, and is drawn again after the page was away", async () => {
  const { link } = await begin();
  const player = await open(link());
  // The backdrop is begun once the sharp picture has replaced the sketch.
  await expect.poll(() => player.page.locator(".plane > div").count(), PATIENT).toBe(2);
  const before = await look(player);
  const isAsBefore = async () => isAlike(before, await look(player));

  await (await browser.newBrowserCDPSession()).send("Browser.crashGpuProcess");
  await player.page.waitForTimeout(1000);
  await expect.poll(isAsBefore, PATIENT).toBe(true);

  await player.page.locator(".plane canvas").evaluateAll((canvases) => {
    for (const canvas of canvases) canvas.getContext("bitmaprenderer").transferFromImageBitmap(null);
  });
  await expect.poll(isAsBefore, PATIENT).toBe(false);
  await player.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(isAsBefore, PATIENT).toBe(true);
});

test("a browser that is too old is told so, and that chat works; its link still opens elsewhere", async () => {
  const address = (await begin()).link();
  const old = await visit(address, { ...STILL, locale: "de-AT" }, "delete window.OffscreenCanvas");
  expect(await old.text("main")).toMatch(/zu alt.*im Chat/s);
  await (await open(address)).sees("Your turn");
});

test("a script that does not arrive is told of, and a tap tries again", async () => {
  const player = await newPlayer(browser, STILL);
  onTestFinished(() => player.page.close());
  await player.page.route("**/main-*.js", (route) => route.abort());
  await player.page.goto((await begin()).link());
  await player.page.waitForSelector("main");
  expect(await player.text("main")).toContain("The board has failed");
  await player.page.unrouteAll();
  await player.page.getByRole("button", { name: "Open it here again" }).click();
  await player.ready();
  await player.sees("Your turn");
});

/** Runs in the page, and notes everything that is animated, with where it starts and ends. */
function noteShows() {
  window.shows = [];

  Element.prototype.animate = function (keyframes, timing) {
    if (this.matches(".car, .flying-coin")) {
      const [from, to] = [keyframes[0], keyframes.at(-1)].map(({ transform }) => new DOMMatrix(transform));
      window.shows.push({ is: this.className, says: this.textContent, way: [from.e, from.f, to.e, to.f] });
    }
    // It stands still, so that only skipping can end it.
    const animation = new Animation(new KeyframeEffect(this, keyframes, timing));
    animation.pause();
    return animation;
  };
}

/** The first seat can fetch two goods from a rival's factory in Bremen, over the rival's link to Hannover. */
async function beginDelivery() {
  const { table, link } = await begin();
  table.arrange((game) => ({
    ...game,
    links: [
      ...track(game, 0, "G8 G9 G10", "G9 G10 G11").links,
      ...track(game, 0, "G8 G7 F6", "G7 F6 E6").links.map((it) => Object.assign(it, { seat: 1 })),
    ],
    tiles: { ...game.tiles, E6: "black" },
    factories: [{ seat: 1, city: "E6", good: "black", goods: 4 }],
    hands: game.hands.with(0, [card(90, ["black", "black"], { money: 6 })]),
  }));
  return link();
}

test("a delivery is a train that runs the route, its money flies to the rival, and a key skips both", async () => {
  const player = await open(await beginDelivery(), PHONE, noteShows);
  const { page } = player;
  const shows = (is) => page.evaluate((kind) => window.shows.filter((it) => it.is === kind), is);
  await player.tap("[data-card='90']");
  await page.waitForSelector(".car", { state: "attached" });
  const route = ["E6", "G8"].map(centreOf).flatMap(({ x, y }) => [expect.closeTo(x, 0), expect.closeTo(y, 0)]);
  expect((await shows("car")).map(({ way }) => way)).toEqual([route, route, route]);
  expect(await shows("flying-coin")).toEqual([]);

  await player.confirm();
  await expect.poll(async () => (await shows("car")).length, PATIENT).toBe(6);
  const [toll, reward] = (await shows("flying-coin")).filter(({ says }) => says);
  const [own, rival] = [await player.centre("[data-purse='0']"), await player.centre("[data-purse='1']")];
  expect([toll.says, reward.says]).toEqual(["$4", "$6"]);
  expect(toll.way).toEqual([own.x, own.y, rival.x, rival.y].map((at) => expect.closeTo(at, -1)));
  expect(reward.way.slice(2)).toEqual(toll.way.slice(0, 2));

  await page.keyboard.press("Shift");
  expect(await page.locator(".car, .flying-coin").count()).toBe(0);
});

test("with reduced motion no train runs and no coin flies", async () => {
  const player = await open(await beginDelivery(), STILL, noteShows);
  await player.tap("[data-card='90']");
  await player.confirm();
  await player.page.waitForTimeout(1000);
  expect(await player.page.evaluate("shows")).toEqual([]);
});
