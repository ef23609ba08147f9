import { expect, onTestFinished, test } from "vitest";
import { openWebTable } from "../support/web.ts";
import { openPhone } from "./chromium.ts";
import { newPlayer, PHONE } from "./touch-player.ts";

test("the page fetches the viewer's language alone, follows a change, and tries again if that fails", async () => {
  const { browser } = await openPhone();
  onTestFinished(() => browser.close());
  const table = await openWebTable();
  const [mover] = await table.begin();
  const player = await newPlayer(browser, { ...PHONE, locale: "en-GB" });
  const { page } = player;
  const fetched = [];
  page.on("request", (request) => fetched.push(...(/\/(\w+)-[^/]+\.json$/.exec(request.url())?.slice(1) ?? [])));

  await page.goto(table.linkFor(mover, { language: "de" }));
  await player.ready();
  await player.sees("Du bist am Zug");
  expect([fetched, player.errors]).toEqual([["de"], []]);

  await page.route("**/*.json", (route) => route.abort(), { times: 1 });
  await mover.run("settings", { language: "en" });
  await mover.run("money");
  await player.sees("Your turn");
  expect(fetched).toEqual(["de", "en", "en"]);
  expect(await page.getAttribute("html", "lang")).toBe("en");
});
