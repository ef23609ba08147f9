import { normalChoice } from "../../src/ai/normal.ts";
import { seatView } from "../../src/engine/view.ts";
import { centreOf } from "../../src/render/geometry.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Longer than the page takes two taps on one spot for a double tap. */
const PAUSE = 420;

/** Opens a link in a browser of its own, with no cookies. */
export async function openBoard(browser, link, device = PHONE) {
  const player = await newPlayer(browser, device);
  await player.page.goto(link);
  await player.ready();
  return player;
}

export async function newPlayer(browser, device = PHONE) {
  const page = await browser.newPage(device);
  page.setDefaultTimeout(15_000);
  return new TouchPlayer(page, await page.context().newCDPSession(page), device.hasTouch);
}

/** Someone at the touch board, with a finger or a mouse. */
class TouchPlayer {
  /** A drag that lays track counts as one. Moving the map is counted apart. */
  taps = 0;
  pans = 0;
  /** Script errors, console errors and breaches of the content policy. */
  errors = [];
  last = { x: -99, y: -99, time: 0 };

  constructor(
    readonly page,
    readonly devTools,
    readonly touches,
  ) {
    page.on("pageerror", (error) => this.errors.push(String(error.stack)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  ready() {
    return this.page.waitForSelector(".map[data-ready=true]");
  }

  text(selector = ".sheet") {
    return this.page.locator(selector).innerText();
  }

  sees(text, selector = "main") {
    return this.page.locator(selector).filter({ hasText: text }).first().waitFor();
  }

  /** Waits for the map to come to rest, and gives its place on the screen. */
  pose() {
    return this.page.evaluate(async () => {
      const map = document.querySelector(".map");
      do await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame));
      while (map.hasAttribute("data-gliding"));
      const { a: k, e, f } = new DOMMatrix(document.querySelector(".plane").style.transform);
      const { left, top, right, bottom } = map.getBoundingClientRect();
      const sheet = document.querySelector(".sheet").getBoundingClientRect();
      const foot = sheet.height > 0 && sheet.left < right - 1 ? sheet.top : bottom;
      return { k, x: left + e, y: top + f, left, top, right, foot };
    });
  }

  /** Where hexes are on the screen, after panning if any of them is out of reach. */
  async find(hexes, tries = 6) {
    const { k, x, y, left, top, right, foot } = await this.pose();
    const points = hexes.map(centreOf).map((at) => ({ x: x + at.x * k, y: y + at.y * k }));
    const underZoom = (at) => at.x > right - 64 && at.y < top + (this.touches ? 64 : 144);
    const inReach = (at) =>
      at.x > left + 6 && at.x < right - 6 && at.y > top + 16 && at.y < foot - 16 && !underZoom(at);
    if (points.every(inReach)) return points;
    if (tries === 0) throw new Error(`Cannot bring ${hexes} into reach`);
    const middle = { x: (left + right) / 2, y: (top + foot) / 2 };
    const towards = (axis) => Math.max(-150, Math.min(150, middle[axis] - points[0][axis]));
    const fingers = [middle, { x: middle.x + 30, y: middle.y }];
    this.pans++;
    await this.touch("touchStart", fingers);
    await this.touch(
      "touchMove",
      fingers.map((at) => ({ x: at.x + towards("x"), y: at.y + towards("y") })),
    );
    await this.touch("touchEnd", []);
    return this.find(hexes, tries - 1);
  }

  touch(type, points, timestamp) {
    return this.devTools.send("Input.dispatchTouchEvent", {
      type,
      timestamp,
      touchPoints: points.map((at, id) => ({ ...at, id })),
    });
  }

  async tapAt({ x, y }) {
    const wait = this.last.time + PAUSE - Date.now();
    if (wait > 0 && Math.hypot(x - this.last.x, y - this.last.y) < 30) await this.page.waitForTimeout(wait);
    await (this.touches ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    this.last = { x, y, time: Date.now() };
    this.taps++;
  }

  async tapHex(hex) {
    await this.tapAt((await this.find([hex]))[0]);
  }

  async centre(selector) {
    return this.page
      .locator(selector)
      .first()
      .evaluate((element) => {
        element.scrollIntoView({ block: "nearest", inline: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      });
  }

  async tap(selector) {
    await this.tapAt(await this.centre(selector));
  }

  press(label) {
    return this.tap(`button:has-text("${label}")`);
  }

  async drag(hexes) {
    const [first, ...rest] = await this.find(hexes);
    const { mouse } = this.page;
    await (this.touches ? this.touch("touchStart", [first]) : mouse.move(first.x, first.y).then(() => mouse.down()));
    for (const at of rest) await (this.touches ? this.touch("touchMove", [at]) : mouse.move(at.x, at.y));
    await (this.touches ? this.touch("touchEnd", []) : mouse.up());
    this.taps++;
  }

  async confirm() {
    await this.tap(".decide .primary");
    await this.page.waitForSelector(".sheet[aria-busy=false]");
  }

  /** Sets an order up by the fewest taps that a person who knows the page would use. */
  async draft(view, { order }) {
    if (order.do === "fulfil") return this.tap(`[data-card="${order.contract}"]`);
    if (order.do === "track") return this.draftTrack(order.steps);
    if (order.do !== "factory") return this.tap(`[data-action=${order.do}]`);
    if (await this.page.locator(".decide").count()) await this.tap("[data-action=factory]");
    await this.tapHex(order.city);
    if (!(await this.text(".sheet h2")).includes("Factory in")) await this.press("Build a factory here");
    if (order.extra) await this.press(`${(view.companies.length === 2 ? 4 : 5) + order.extra} goods`);
  }

  async draftTrack(steps) {
    const wanted = steps.map((step) => Object.entries(step)[0].join(" ")).join(", ");
    if (await this.page.locator(".decide").count()) {
      // The rest of a route comes up by itself.
      if ((await this.text()).includes(`Now: ${wanted},`)) return;
      await this.tap(".decide .round");
    }
    let path = [];
    for (const step of steps) {
      if (step.lay && path.at(-1) === step.lay) path.push(step.to);
      else if (step.lay && path.at(-1) === step.from) path.push(step.lay, step.to);
      else {
        if (path.length > 0) await this.drag(path);
        path = step.lift ? [] : step.swap ? [step.swap, step.to] : [step.from, step.lay, step.to];
        if (step.lift && step === steps[0]) await this.tapHex(step.lift);
        if (step.lift) await this.press(`Lift ${step.lift}`);
      }
    }
    if (path.length > 0) await this.drag(path);
  }

  /** Plays the turn as the normal AI would, and gives the orders that it meant to make. */
  async playTurn(table) {
    const { turn } = table.match().progress;
    const orders = [];
    await this.page.waitForSelector(".header.on-turn");
    const skip = this.page.locator(".sheet .title .chip");
    await skip.waitFor({ state: "detached", timeout: 40_000 });
    while (table.match().progress.turn === turn) {
      const game = table.game();
      const view = seatView(game, game.turn.seat);
      const choice = normalChoice(view);
      const { version } = table.match();
      await this.draft(view, choice);
      await this.confirm();
      if (table.match().version === version) throw new Error(`${JSON.stringify(choice)} failed: ${await this.text()}`);
      orders.push(choice.order);
    }
    await table.bot.settle();
    return orders;
  }
}
