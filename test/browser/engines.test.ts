import { writeFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test, vi } from "vitest";
import { centreOf } from "../../src/render/geometry.ts";
import { openWebTable } from "../support/web.ts";
import { openFirefox, openWebKit } from "./engines.ts";

const PATIENT = { timeout: 40_000, interval: 100 };

const NOTE_ERRORS = `void ["error", "securitypolicyviolation"].map((type) =>
  addEventListener(type, (event) => (window.errors ??= []).push(event.message ?? event.violatedDirective)))`;

/** Where the map is once it is drawn and has stood still for a few frames, or null. */
const POSE = `(async () => {
  const plane = document.querySelector(".map[data-ready=true] .plane");
  const before = plane?.style.transform;
  for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);
  if (!plane || plane.style.transform !== before || document.querySelector("[data-gliding], .plane[aria-busy]")) return null;
  const { a: k, e, f } = new DOMMatrix(before);
  const { left, top } = plane.parentElement.getBoundingClientRect();
  return { k, x: left + e, y: top + f };
})()`;

/** Someone with a mouse, who waits for each step to show before taking the next. */
function playerAt(browser) {
  const got = (expression) => vi.waitUntil(() => browser.run(expression), PATIENT);
  const find = async (hexes) => {
    const { k, x, y } = await got(POSE);
    return hexes.map(centreOf).map((at) => ({ x: x + at.x * k, y: y + at.y * k }));
  };
  return {
    find,
    sees: (text) =>
      expect.poll(() => browser.run("document.body.innerText.replace(/ +/g, ' ')"), PATIENT).toContain(text),
    drag: async (hexes) => browser.stroke(await find(hexes)),
    async click(selector) {
      const box = await got(`document.querySelector("${selector}")?.getBoundingClientRect().toJSON()`);
      // A second click that soon on the same spot would be half of a double click.
      await new Promise((done) => setTimeout(done, 450));
      await browser.stroke([{ x: box.x + box.width / 2, y: box.y + box.height / 2 }]);
    },
    /** How many colours the screen has about a hex. Where nothing is drawn there is one. */
    async coloursOn(hex) {
      const [{ x, y }] = await find([hex]);
      const pen = createCanvas(16, 16).getContext("2d");
      pen.drawImage(await loadImage(await browser.screenshot()), Math.round(8 - x), Math.round(8 - y));
      return new Set(new Uint32Array(pen.getImageData(0, 0, 16, 16).data.buffer)).size;
    },
  };
}

test.each([
  ["Firefox", openFirefox],
  ["WebKit", openWebKit],
])("a turn in %s", { timeout: 240_000 }, async (name, openBrowser) => {
  const table = await openWebTable();
  const [first] = await table.begin();
  table.arrange((game) => ({ ...game, tiles: { ...game.tiles, G8: "black" } }));
  const browser = await openBrowser();
  const player = playerAt(browser);
  await browser.visit(table.linkFor(first));
  await browser.run(NOTE_ERRORS);
  await player.sees("Your turn");
  await expect.poll(() => player.coloursOn("G8"), PATIENT).toBeGreaterThan(10);

  await player.drag(["G8", "G7", "F6", "E6"]);
  await player.sees("lay F6");
  await player.click(".decide .primary");
  await player.sees("1 action left");
  await player.drag(["G8"]);
  await player.sees("Factory in Hannover");
  await player.find([]);
  if (process.env.SCREENSHOTS)
    writeFileSync(`${process.env.SCREENSHOTS}/board-${name}.png`, await browser.screenshot());
  await player.click(".decide .primary");

  await expect.poll(() => table.game().turn.seat, PATIENT).toBe(1);
  expect(table.game()).toMatchObject({ links: [{ from: "G8", to: "E6" }], factories: [{ seat: 0, city: "G8" }] });
  expect(await browser.run("window.errors ?? []")).toEqual([]);
});
