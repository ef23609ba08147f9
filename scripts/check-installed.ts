// Runs an installed `steam-power` far from any checkout: `local`, then `start` with a turn against an AI.
// That needs its maps, deck, fonts, web page and both kinds of worker.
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
const bot = launch(["start"], standIn.environment, where);
try {
  const [url] = await table.says(/http:\/\/127\.0\.0\.1:\d+\//);
  for (const file of ["", "main.js", "style.css", "scene"]) assert.equal((await fetch(url + file)).status, 200, file);

  await bot.says(/is running/);
  const human = new Human(standIn, directory.addPerson("山田"), channel);
  const pinged = async (turns: number): Promise<void> => {
    for (let waited = 0; channel.messages.filter(({ notified }) => notified.length > 0).length < turns; waited++) {
      assert.ok(waited < 300, `No ping came:\n${bot.output()}`);
      await sleep(100);
    }
  };
  await human.run("game new", { map: "japan" });
  await human.run("game add-ai", { level: "hard" });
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
