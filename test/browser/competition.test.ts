import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { addChampionRole, finishRound, holders, runningThreads, signUp } from "../support/honours.ts";
import { DAY } from "../support/table.ts";
import { openWebTable } from "../support/web.ts";
import { keep, seriousFindings, visit } from "./board-pages.ts";

const NAMES = ["Ada", "<img src=x>", "Maximiliane von Hohenzollern", "山田太郎", "Heron", "Otter"];
const tab = (label) => `nav button:has-text("${label}")`;

async function look(player, name) {
  await keep(player, name);
  expect(await seriousFindings(player)).toEqual([]);
  expect(await player.page.evaluate("document.documentElement.scrollWidth")).toBe(390);
}

test("a tournament of 16 is followed on its page from sign-up to the role, by a player and by a visitor", async () => {
  const table = await openWebTable({ people: 16, names: NAMES, furnish: addChampionRole });
  const [ada, ...others] = table.people;
  await table.manager.run("server", { sharing: true, "champion-role": table.champion.id });
  await signUp(table, { name: "The Winter Cup", maps: "germany" }, [ada]);
  const { post } = table;
  const player = await visit((await ada.sees(post).tap("Who’s in")).button("Live page").url);
  await player.sees("One has signed up");
  for (const human of others) await human.sees(post).tap("Join");
  await player.sees("16 have signed up");
  await look(player, "cup-sign-up");

  await table.manager.run("tournament start");
  await player.sees("Round 1", "header");
  await player.tap(tab("Tables"));
  for (const thread of runningThreads(table)) for (const _ of range(24)) await table.playTurn(thread);
  await player.sees("game round 7", ".table:last-child");
  await look(player, "cup-tables");
  await player.tap(".table");
  await player.ready();
  await player.page.goBack();
  await player.sees("Table", ".tables");

  await finishRound(table);
  await player.sees("Round 2", "header");
  await finishRound(table);
  await player.sees("Final", "header");
  await player.tap(tab("Bracket"));
  expect(await player.page.locator("[data-through=true]").count()).toBe(12);
  await look(player, "cup-bracket");

  await ada.run("settings", { named: true });
  const offer = await (await table.manager.run("tournament standings")).tap("Share");
  const visitor = await visit((await offer.tap("Make a link")).button("Open").url);
  await visitor.sees("Player 2");
  await visitor.tap(tab("Tables"));
  await visitor.press("Round 1");
  await visitor.sees("Table 4");
  await look(visitor, "cup-visitor");
  await visitor.tap(".table");
  await visitor.ready();
  expect(await visitor.text("main")).not.toMatch(/Winter|Heron|Otter|Player \d/);

  await finishRound(table);
  await player.sees("Ada is the champion");
  await player.tap(tab("Standings"));
  await look(player, "cup-standings");
  expect(holders(table)).toEqual([ada]);
}, 200_000);

test("a league's page has its divisions and its past seasons", async () => {
  const table = await openWebTable({ people: 14, names: NAMES });
  await table.manager.run("league create", { name: "Friday League", games: 1, maps: "ireland" });
  for (const member of table.people) await member.run("league join");
  const player = await visit((await table.people[0].run("league standings")).button("Live page").url);
  await player.sees("14 have signed up");
  await table.manager.run("league start");
  await finishRound(table);
  await table.pass(DAY / 2);
  await table.manager.run("league start");
  await player.sees("Season 2", "header");
  await player.tap(tab("Seasons"));
  await player.sees("🏆", ".seasons");
  await look(player, "league-seasons");
  await player.press("Season 1");
  await player.sees("Season 1 · Division 1", "header");
  await player.press("Division 2");
  await player.sees("▲ up");
  await player.page.reload();
  await player.sees("Season 1 · Division 2", "header");
  expect(await player.page.locator("tbody tr").count()).toBe(7);
  await look(player, "league-standings");
}, 200_000);

test("a shared game opens at its turn, follows the game, and closes when it is withdrawn", async () => {
  const table = await openWebTable({ names: ["Ada", "Bo"] });
  const [first] = await table.begin({ name: "Secret" });
  await table.manager.run("server", { sharing: true });
  for (const _ of range(12)) await table.playTurn();
  const shared = await (await first.run("game share", { turn: 5 })).tap("Make a link");
  const visitor = await visit(shared.button("Open").url);
  await visitor.ready();
  await visitor.sees("Round 3", ".sheet");
  await look(visitor, "shared-turn");
  await visitor.tap(".history button:last-child");
  await visitor.page.waitForURL(/turn=6$/);
  await visitor.press("Back to now");
  await visitor.page.waitForURL(/[\w-]{22}$/);

  await table.playOut();
  await table.pass(DAY);
  await visitor.sees("wins", ".header");
  await look(visitor, "shared-end");
  await shared.tap("Withdraw");
  await visitor.sees("This link shows nothing");
  await look(visitor, "shared-withdrawn");
  expect(visitor.errors.splice(0)).toEqual([expect.stringContaining("404")]);
}, 200_000);
