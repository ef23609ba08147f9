import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { PermissionFlagsBits } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { newcomer } from "../support/newcomer.ts";
import { launch } from "../support/process.ts";
import { fakeTunnels } from "../support/tunnel.ts";
import { openPhone } from "./chromium.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

async function host() {
  const it = await newcomer();
  const tunnels = fakeTunnels();
  const { browser, page } = await openPhone();
  onTestFinished(() => browser.close());
  page.setDefaultTimeout(40_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const start = async () => {
    const program = launch(["start", "--or-local"], { ...it.env, PATH: tunnels.PATH }, { cwd: it.cwd });
    onTestFinished(() => program.stop());
    const [link] = await program.says(/http:\/\/127\.0\.0\.1:\d+\/\?key=\S+/);
    await page.goto(link);
    await page.getByRole("link", { name: "Connect to Discord" }).tap();
    return program;
  };
  const tap = (name) => page.getByRole("button", { name }).tap();
  const secondTap = (name) => page.getByRole("button", { name }).dispatchEvent("click", { detail: 2 });
  /** Waits for a page, which must fit a phone and pass axe. SCREENSHOTS names a folder for pictures of each. */
  const see = async (text) => {
    await page.getByText(text).first().waitFor();
    const { violations } = await page.evaluate(`${AXE}; axe.run()`);
    expect([violations.map(({ id }) => id), faults]).toEqual([[], []]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
    if (!process.env.SCREENSHOTS) return;
    const path = join(process.env.SCREENSHOTS, `${Date.now()}-${text.replace(/\W+/g, "-")}`);
    await page.screenshot({ path: `${path}.png`, fullPage: true });
    await page.setViewportSize({ width: 1100, height: 760 });
    await page.screenshot({ path: `${path}.wide.png` });
    await page.setViewportSize({ width: 390, height: 844 });
  };
  const paste = async (text) => {
    await page.getByLabel("The token").fill(text);
    await tap("Continue");
  };
  return { ...it, tunnels, page, start, tap, secondTap, see, paste };
}

test("from an empty folder to a first turn, with one pasted value and no file edited", async () => {
  const { standIn, cwd, owner, invite, playFirstTurn, page, start, tap, secondTap, see, paste } = await host();
  const program = await start();
  await see("Make your bot");
  await paste(standIn.token);
  await see("Filled in: the install link, an icon");
  expect(standIn.application).toMatchObject({
    description: expect.stringContaining("/play"),
    install_params: { permissions: "309237763072" },
  });
  await tap("Continue");
  await see("Waiting for the bot to arrive");
  invite();
  await see("The bot is in Tuesday **Trains** <b>.");
  await tap("#games");
  await see("Clearing up:");
  await tap("Continue");
  await see("Waiting for your command");
  const lesson = await owner.run("learn");
  await see("Waiting for your tap");
  await lesson.tap(lesson.buttons.find((it) => it.custom_id && !it.disabled).label);
  await see("So did your tap");
  await tap("Continue");
  await see("Add the touch board?");
  await tap(/^Not now/);
  await see("Who runs this bot?");
  await secondTap("Continue");
  await tap("Continue");
  await see("Steam Power is running");

  await program.says(/is running\. Invite/);
  expect((await playFirstTurn()).attachments).toHaveLength(1);
  expect(readFileSync(join(cwd, ".env"), "utf8")).toBe(`DISCORD_TOKEN=${standIn.token}\n`);
  expect(statSync(join(cwd, ".env")).mode & 0o777).toBe(0o600);
  expect(readdirSync(join(cwd, "data"))).not.toContain("setup-progress.json");
  expect(program.output() + (await page.content())).not.toContain(standIn.token);
  expect((await program.stop()).status).toBe(0);
}, 240_000);

test("with wrong tokens, a switch set wrongly, a missing permission, a restart halfway and a missing tunnel", async () => {
  const { standIn, channel, cwd, owner, invite, playFirstTurn, tunnels, page, start, tap, see, paste } = await host();
  const first = await start();
  await paste("aB3-".repeat(8));
  await see("That is the Client Secret");
  await paste("an.old.token");
  await see("Discord does not accept that token");
  standIn.application.bot_require_code_grant = true;
  await paste(` "Bot ${standIn.token}" `);
  await see("The bot cannot be invited yet");
  standIn.application.bot_require_code_grant = false;
  await tap("Check again");
  await tap("Continue");
  await see("Waiting for the bot to arrive");
  await first.stop("SIGKILL");
  await see("Steam Power has stopped");

  invite();
  channel.permissions &= ~PermissionFlagsBits.CreatePublicThreads;
  const second = await start();
  await tap("#games");
  await see("To give a permission");
  expect(await page.locator(".bad").allTextContents()).toEqual([
    expect.stringContaining("give the bot Create Public Threads"),
  ]);
  channel.permissions |= PermissionFlagsBits.CreatePublicThreads;
  await tap("Check again");
  await tap(/^Continue$/);
  await tap("Skip this");

  await tap(/^An address of my own/);
  await page.getByLabel("The address").fill("localhost:8080");
  await tap("Continue");
  await see("no dot in it");
  await page.getByLabel("The address").fill("");
  await tap("Continue");
  await tap(/^A Tailscale tunnel/);
  await see("tailscale was not found");
  tunnels.set("unapproved");
  tunnels.install("tailscale");
  await see("Waiting for you to allow it");
  tunnels.clear("unapproved");
  await see("The touch board is at https://club.tail1.example");
  await tap("Continue");
  await page.getByLabel(/Discord name/).fill("Ask in #help, or Heron's DMs");
  await page.getByLabel(/privacy policy/).fill("club.example/privacy");
  await tap("Continue");
  await see("Steam Power is running");

  await second.says(/is running\. Invite/);
  await second.says(/The touch board is at/);
  await playFirstTurn();
  expect((await owner.run("turn")).button("Board").url).toMatch(/^https:\/\/club\.tail1\.example\/game\//);
  expect(readFileSync(join(cwd, ".env"), "utf8").split("\n").slice(1)).toEqual([
    "TUNNEL=tailscale",
    "CONTACT=`Ask in #help, or Heron's DMs`",
    "PRIVACY_URL=https://club.example/privacy",
    "",
  ]);
}, 240_000);
