import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { launch } from "../support/process.ts";
import { tempFolder } from "../support/table.ts";
import { openPhone } from "./chromium.ts";

test("two people play some turns on the local table, on a phone, and find them there after a restart", async () => {
  const env = { PORT: "0", DATABASE_PATH: join(tempFolder(), "games.db") };
  let table = launch(["local"], env);
  const { browser, page } = await openPhone();
  onTestFinished(() => Promise.all([browser.close(), table.stop()]));
  const [url] = await table.says(/http:\/\/127\.0\.0\.1:\d+\//);
  const [faults, origins] = [[], new Set()];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  const tap = (name) => page.getByRole("button", { name }).last().tap();
  // A quicker tap would be taken for an accident.
  const confirm = async (name) => {
    await page.getByRole("button", { name }).last().waitFor();
    await sleep(600);
    await tap(name);
  };
  const see = (text) => page.getByText(text).last().waitFor();
  const line = page.getByLabel("Command");
  await page.goto(url);

  await line.fill("/game n");
  await tap(/^\/game new Open a lobby/);
  await line.pressSequentially("name:<img src=x> thread:true invite:@Heron map:irel");
  await tap(/^Ireland/);
  await tap("Send");
  await tap("Go to its channel");
  await see("<img src=x>");
  await tap(/🔔 Heron/);
  await tap("Join");
  await see("You have a seat");
  await page.getByLabel("Playing as").selectOption({ label: "Playing as Badger" });
  await see("(host)");
  await expect.poll(() => page.getByText("You have a seat").count()).toBe(0);
  await tap("Start");

  for (let turn = 0; turn < 3; turn++) {
    await expect.poll(() => page.getByText(", your turn").count(), { timeout: 20_000 }).toBe(turn + 1);
    const mover = (
      await page.locator("article", { hasText: ", your turn" }).last().locator(".mention").first().textContent()
    ).slice(1);
    await page.getByLabel("Playing as").selectOption({ label: `Playing as ${mover}` });
    await tap("🚂 Play");
    await tap(/^Track$/);
    await tap("Another city…");
    await page.getByRole("dialog").getByRole("button", { name: /free/ }).first().tap();
    await confirm(/^Confirm$/);
    await see("1 action left");
    await confirm("Take $3");
    await confirm("Confirm and end turn");
  }

  await page
    .getByRole("img", { name: /The Ireland board in round 2/ })
    .last()
    .tap();
  await expect
    .poll(async () => (await page.getByRole("dialog").getByRole("img").boundingBox()).width)
    .toBeGreaterThan(700);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
  expect([faults, [...origins]]).toEqual([[], [new URL(url).origin]]);

  const { hash } = new URL(page.url());
  await table.stop();
  table = launch(["local"], env);
  await page.goto((await table.says(/http:\/\/127\.0\.0\.1:\d+\//))[0] + hash);
  await tap("Scores");
  await see("Round 2. If the game ended now");
});

test("the local table has a second server, roles and direct messages", async () => {
  const table = launch(["local"], { PORT: "0", DATABASE_PATH: join(tempFolder(), "games.db") });
  const { browser, page } = await openPhone();
  onTestFinished(() => Promise.all([browser.close(), table.stop()]));
  await page.goto((await table.says(/http:\/\/127\.0\.0\.1:\d+\//))[0]);
  const channels = page.getByLabel("Channel", { exact: true });
  const send = async (command, reply) => {
    await page.getByLabel("Command").fill(command);
    await page.getByRole("button", { name: "Send" }).tap();
    await page.locator("article", { hasText: reply }).last().waitFor();
  };

  await channels.selectOption({ label: "# railways" });
  await send("/server ping-role:@Players", "@Players");
  await send("/settings pings:dm", /direct message/i);
  await send("/game new seats:2", "1 of 2 seats");
  await send("/game add-ai level:easy", ", your turn");
  const direct = channels.locator('optgroup[label="Direct messages"] option');
  await channels.selectOption(await direct.getAttribute("value"));
  await page
    .getByRole("link", { name: /Go to/ })
    .or(page.getByRole("button", { name: /Go to/ }))
    .waitFor();
  expect(await page.locator("article").last().textContent()).toContain("#railways");
});

test("switching person leaves nothing of the first one's on the page, not even an answer that comes late", async () => {
  const table = launch(["local"], { PORT: "0", DATABASE_PATH: join(tempFolder(), "games.db") });
  const { browser, page } = await openPhone();
  onTestFinished(() => Promise.all([browser.close(), table.stop()]));
  await page.goto((await table.says(/http:\/\/127\.0\.0\.1:\d+\//))[0]);
  const line = page.getByLabel("Command");
  const playAs = (name) => page.getByLabel("Playing as").selectOption({ label: `Playing as ${name}` });
  for (const [command, reply] of [
    ["/game new seats:2", "1 of 2 seats"],
    ["/game add-ai level:easy", ", your turn"],
  ]) {
    await line.fill(command);
    await page.getByRole("button", { name: "Send" }).tap();
    await page.locator("article", { hasText: reply }).last().waitFor();
  }
  await page.getByRole("button", { name: "🚂 Play" }).last().tap();
  await page.getByRole("button", { name: /^Track$/ }).tap();
  await page.getByRole("button", { name: "Another city…" }).tap();
  await page.keyboard.press("Escape");
  await line.fill("/track to:");
  await page.locator("#suggestions button").first().waitFor();
  const secrets = await page.locator("#suggestions button").allTextContents();
  const leftOver = async () => {
    const everything = await page.locator("body").textContent();
    const elements = await page.locator("dialog > *, article.private").count();
    return [secrets.filter((it) => everything.includes(it)), elements, await line.inputValue()];
  };
  await playAs("Heron");
  expect(await leftOver()).toEqual([[], 0, ""]);

  await playAs("Badger");
  const held = new Promise((resolve) => void page.route("**/act", resolve, { times: 1 }));
  await line.fill("/track to:");
  const request = await held;
  await playAs("Heron");
  await line.evaluate((input) => Object.assign(input, { value: "/track to:" }).id);
  await Promise.all([page.waitForEvent("requestfinished", (it) => it === request.request()), request.continue()]);
  await sleep(200);
  expect(await leftOver()).toEqual([[], 0, "/track to:"]);
});
