import { once } from "node:events";
import { join } from "node:path";
import { Events } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { serveTable } from "../../src/local/table.ts";
import { button, container, gallery, input, label, open, picture, row, section, text, V2, v2 } from "../local/rig.ts";
import { launch } from "../support/process.ts";
import { tempFolder } from "../support/table.ts";
import { openPhone } from "./chromium.ts";

async function phone() {
  const { browser, page } = await openPhone();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  return page;
}

/** The page, with the test as the bot. `tap` resolves to the interaction that a button sends. */
async function openPage() {
  const rig = await open();
  const [client, page, { port, stop }] = await Promise.all([rig.connect(), phone(), serveTable(rig.standIn, 0)]);
  onTestFinished(stop);
  await rig.post({ components: [row(button("play", "Play"))] });
  await page.goto(`http://127.0.0.1:${port}/`);
  const tap = async (name) => {
    const arriving = once(client, Events.InteractionCreate);
    await page.getByRole("button", { name, exact: true }).tap();
    return (await arriving)[0];
  };
  return { ...rig, client, page, tap };
}

test("a V2 screen is laid out at Discord's sizes, before its picture has loaded", async () => {
  const { client, page, tap } = await openPage();
  const coal = await client.application.emojis.create({ name: "coal", attachment: picture(128, 128) });
  const held = [];
  await page.route("**/files/*", (route) => held.push(route));
  const components = [
    gallery("board.png", "The board"),
    text("### Your turn\nYou have **$12** and 2 actions.\n-# Ireland · round 2 · you are 🔴 red"),
    section(`**#46** ${coal.toString()} pays $9`, button("fulfil", "Fulfil")),
    { type: 14 },
    { ...container(text("In a *container*"), row(button("inner", "Inner"))), accent_color: 0xf6_8b_1f },
    row(
      { ...button("a", "Factory"), emoji: { id: coal.id, name: "coal" } },
      { ...button("b", "Track"), emoji: { name: "🛤️" } },
    ),
  ];
  const files = [{ name: "board.png", attachment: picture(1200, 600) }];
  await (await tap("Play")).reply({ flags: V2 | 64, components, files });

  const panel = page.locator("article[data-private=true]");
  const size = async (selector) => {
    const { width, height } = await panel.locator(selector).first().boundingBox();
    return [width, height];
  };
  expect(await size(".gallery img")).toEqual([330, 165]);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  expect([await size(".text img"), await size(".row img")]).toEqual([
    [22, 22],
    [18, 18],
  ]);
  const fulfil = await panel.getByRole("button", { name: "Fulfil" }).boundingBox();
  expect([Math.round(fulfil.x + fulfil.width), fulfil.height]).toEqual([380, 36]);
  expect(await page.evaluate("document.fonts.load('15px Inter').then((faces) => faces.length)")).toBe(1);
  for (const name of ["Fulfil", "Inner"]) {
    const interaction = await tap(name);
    expect(interaction.customId).toBe(name.toLowerCase());
    await interaction.update({ flags: V2 });
  }
  await page.setViewportSize({ width: 1200, height: 800 });
  expect(await size(".gallery img")).toEqual([550, 275]);
});

test("a modal is dismissed in silence, or filled in and sent", async () => {
  const { standIn, page, tap } = await openPage();
  const maps = { type: 3, custom_id: "map", options: [{ label: "Ireland", value: "ie" }] };
  const modal = { custom_id: "new", title: "New game", components: [label("Name", input("name")), label("Map", maps)] };
  await (await tap("Play")).showModal(modal);
  await page.getByRole("button", { name: "Cancel" }).tap();
  await (await tap("Play")).showModal(modal);
  await page.getByLabel("Name").fill("Ours");
  await page.getByLabel("Map").selectOption("Ireland");
  const submitted = await tap("Submit");
  const { fields } = submitted;
  expect([fields.getTextInputValue("name"), fields.getStringSelectValues("map")]).toEqual(["Ours", ["ie"]]);
  await submitted.reply("Done");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  expect(standIn.interactions.exchanges.size).toBe(3);
});

test("a private answer is scrolled to, and one that changes out of sight is signalled", async () => {
  const { page, post, tap } = await openPage();
  const inSight = async (words) => {
    const { y } = await page.getByText(words).boundingBox();
    return y > 0 && y < 790;
  };
  const fill = async (last) => {
    await post({ content: [...range(60), last].join("\n") });
    await page.getByText(last).waitFor();
  };
  await fill("Earlier");
  const play = await tap("Play");
  await play.reply({ flags: V2 | 64, components: [text("Your hand")] });
  await expect.poll(() => inSight("Your hand")).toBe(true);
  await fill("Later");
  await page.getByText("Later").scrollIntoViewIfNeeded();
  await play.editReply(v2(text("Your new hand")));
  const signal = page.getByRole("button", { name: "↑ A private answer" });
  await signal.tap();
  expect([await inSight("Your new hand"), await signal.isVisible()]).toEqual([true, false]);
});

test("a killed table shows nobody's hand, says that it is down, and comes back with its last post", async () => {
  const env = { PORT: "0", DATABASE_PATH: join(tempFolder(), "games.db") };
  let table = launch(["local"], env);
  onTestFinished(() => table.stop());
  const page = await phone();
  const [url, port] = await table.says(/http:\/\/127\.0\.0\.1:(\d+)\//);
  await page.goto(url);
  await page.getByRole("button", { name: "/game new mode:solo" }).tap();
  const post = page.locator("article[data-private=false]").last();
  const id = await post.getAttribute("data-id");
  const hands = page.locator("article[data-private=true]");
  await hands.first().waitFor();
  await table.stop("SIGKILL");

  const notice = page.getByText("The table is down");
  await notice.waitFor();
  await page.getByLabel("Playing as").selectOption({ label: "Playing as Heron" });
  expect(await hands.count()).toBe(0);
  table = launch(["local"], { ...env, PORT: port });
  await notice.waitFor({ state: "hidden" });
  expect(await page.locator(`article[data-id="${id}"]`).count()).toBe(1);
});
