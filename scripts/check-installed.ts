// Runs an installed `steam-power` far from any checkout: `local`, then `start` with a turn against an AI.
// That needs its maps, deck, geodata, fonts, web pages and workers.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { StandIn } from "../src/local/stand-in.ts";
import { Human, lastPost } from "../test/support/people.ts";
import { launch } from "../test/support/process.ts";

const where = { program: resolve(process.argv[2]), cwd: mkdtempSync(join(tmpdir(), "steam-power-installed-")) };
const standIn = new StandIn();
const { directory } = standIn;
const channel = directory.addChannel(directory.addGuild("Server").id, "games");
await standIn.start();
const table = launch(["local"], { PORT: "0" }, where);
const bot = launch(["start"], { ...standIn.environment, PUBLIC_URL: "http://127.0.0.1:0", WEB_PORT: "0" }, where);

/** The touch board's page, and every file that it names. */
async function checkBoard(program: typeof bot): Promise<void> {
  const [, port] = await program.says(/"webPort":(\d+)/);
  const address = `http://127.0.0.1:${port}/game/1`;
  const page = await fetch(address);
  assert.equal(page.status, 200, "the touch board's page");
  const files = (await page.text()).match(/\.\/assets\/[^"]+/g) ?? [];
  assert.ok(
    files.some((file) => file.endsWith(".js")),
    "the touch board has its script",
  );
  for (const file of files) assert.equal((await fetch(new URL(file, address))).status, 200, file);
}

try {
  const [url] = await table.says(/http:\/\/127\.0\.0\.1:\d+\//);
  for (const file of ["", "main.js", "style.css", "scene"]) assert.equal((await fetch(url + file)).status, 200, file);
  await checkBoard(table);

  await bot.says(/is running/);
  await checkBoard(bot);
  const human = new Human(standIn, directory.addPerson("山田"), channel);
  const pinged = async (turns: number): Promise<void> => {
    for (let waited = 0; channel.messages.filter(({ notified }) => notified.length > 0).length < turns; waited++) {
      assert.ok(waited < 300, `No ping came:\n${bot.output()}`);
      await sleep(100);
    }
  };
  const [place] = await human.suggest("map new", { place: "Portu" });
  if (place?.name !== "Portugal") throw new Error("The geodata was not found");
  await human.run("game new", { map: "japan" });
  await human.run("game add-ai", { level: "expert" });
  await human.run("game start");
  await pinged(1);
  await human.run("money");
  await human.run("money");
  await pinged(2);
  assert.ok(lastPost(channel).attachments[0].size > 100_000, "the post has its board");
  assert.doesNotMatch(bot.output(), /"level":50/);
  console.log(`${where.program} works.`);
} finally {
  await Promise.all([table.stop(), bot.stop()]);
  await standIn.stop();
  rmSync(where.cwd, { recursive: true });
}
