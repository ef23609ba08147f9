import { closeSync, copyFileSync, existsSync, openSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PermissionFlagsBits } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { StandIn } from "../../src/local/stand-in.ts";
import { Human, lastPost, postsIn } from "../support/people.ts";
import { launch, run } from "../support/process.ts";
import { tempFolder } from "../support/table.ts";

const READY = /Steam Power is running/;
const patiently = (read) => expect.poll(read, { timeout: 30_000 });

async function host() {
  const standIn = new StandIn();
  await standIn.start();
  onTestFinished(() => standIn.stop());
  const { directory } = standIn;
  const channel = directory.addChannel(directory.addGuild("Server").id, "games");
  const people = ["One", "Two"].map((name) => new Human(standIn, directory.addPerson(name), channel));
  const env = { ...standIn.environment, DATABASE_PATH: join(tempFolder(), "games.db") };
  const start = (args = ["start"], more = {}) => {
    const program = launch(args, { ...env, ...more });
    onTestFinished(() => program.stop("SIGKILL"));
    return program;
  };
  const begin = async () => {
    await people[0].run("game new");
    await people[1].run("game join");
    await people[0].run("game start");
    await patiently(() => lastPost(channel)?.notified.length).toBe(1);
    return people[0].id === lastPost(channel).notified[0] ? people : people.toReversed();
  };
  return { standIn, channel, env, start, begin };
}

test("a missing, rejected or revoked token ends start with advice", async () => {
  const { standIn, channel, start } = await host();
  expect(run(["start"])).toMatchObject({ status: 1, stderr: expect.stringContaining("steam-power setup") });
  expect(run(["start"], { PORT: "eighty" }).stderr).toContain("The setting PORT is not valid");
  const rejected = { status: 1, output: expect.stringContaining("Discord rejected DISCORD_TOKEN") };
  expect(await start(["start"], { DISCORD_TOKEN: "wrong" }).ended).toEqual(rejected);
  expect((await start(["start"], { DISCORD_GUILD_ID: "1" }).ended).output).toContain("not in the server");
  const bot = start(["start"], { DISCORD_GUILD_ID: channel.guildId });
  await bot.says(/scope=bot\+applications\.commands&permissions=309237763072/);
  standIn.gateway.drop(4004);
  expect(await bot.ended).toEqual(rejected);
});

test("with no token, npm start's command says so and opens the local table, reading .env", async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, ".env"), "\uFEFFPORT=0\r\nDISCORD_TOKEN=\r\n");
  const table = launch(["start", "--or-local"], {}, { cwd });
  onTestFinished(() => table.stop("SIGKILL"));
  const [, url] = await table.says(/not connected[^]*(http:\/\/127\.0\.0\.1:\d+\/)\?key=[^]*local-table\.db/);
  expect((await (await fetch(`${url}scene`)).json()).commands).toContainEqual(
    expect.objectContaining({ path: "game new" }),
  );
  expect((await table.stop()).status).toBe(0);
});

test("after kill -9 the lock is free, old buttons answer, and an unsent ping goes out with its picture", async () => {
  const { standIn, channel, start, begin } = await host();
  const first = start();
  await first.says(READY);
  const [mover, next] = await begin();
  const panel = await mover.sees(lastPost(channel)).tap("Play");
  expect(await start().ended).toEqual({
    status: 1,
    output: expect.stringContaining("Another Steam Power bot is using"),
  });
  standIn.interfere = ({ path }) => (path.endsWith("/messages") ? "reset" : undefined);
  await (await (await panel.tap("Take $3")).tap("Take $3")).tap("Confirm and end turn");
  await first.stop("SIGKILL");

  standIn.interfere = () => undefined;
  await start().says(READY);
  await patiently(() => lastPost(channel).notified).toEqual([next.id]);
  expect(Buffer.from(lastPost(channel).attachments[0].bytes).toString("latin1", 1, 4)).toBe("PNG");
  expect((await panel.tap("Plan ahead")).text).toContain("**$11**");
  expect(standIn.violations).toEqual([]);
});

test.skipIf(!existsSync("/dev/full"))("the bot plays on when the disk that takes its log is full", async () => {
  const { standIn, env, begin } = await host();
  const stdout = openSync("/dev/full", "w");
  const bot = launch(["start"], { ...env, LOG_LEVEL: "debug" }, { stdout });
  closeSync(stdout);
  onTestFinished(() => bot.stop("SIGKILL"));
  await patiently(() => standIn.directory.commands.size).toBeGreaterThan(0);
  const [mover] = await begin();
  expect((await mover.run("money")).text).toContain("took $3");
});

test("doctor, backup, health and metrics work beside the bot; SIGTERM finishes a turn; a backup restores", async () => {
  const { standIn, channel, env, start, begin } = await host();
  channel.permissions &= ~PermissionFlagsBits.EmbedLinks;
  expect(await start(["doctor"]).ended).toEqual({
    status: 1,
    output: expect.stringMatching(/✓ Token.*\n✗ Commands.*registers them.*\n✗ Permissions.*Embed Links/),
  });
  channel.permissions |= PermissionFlagsBits.EmbedLinks;

  const bot = start(["start"], { PORT: "0" });
  const [, port] = await bot.says(/"port":(\d+)[^]*is running/);
  const [mover, next] = await begin();
  await mover.run("money");
  const spare = standIn.directory.addChannel(channel.guildId, "spare");
  const backup = join(tempFolder(), "backup.db");
  const [doctor, copied] = await Promise.all([
    start(["doctor", "--channel", `<#${spare.id}>`]).ended,
    start(["backup", backup]).ended,
  ]);
  expect([doctor.status, doctor.output.match(/✓/g).length, copied.status]).toEqual([0, 14, 0]);
  expect(spare.messages).toEqual([]);
  expect(await (await fetch(`http://127.0.0.1:${port}/health`)).json()).toEqual({ healthy: true });
  expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toContain(
    "steam_power_interaction_seconds_count 4",
  );

  let stopped = Promise.resolve({});
  standIn.interfere = ({ path }) => {
    if (!path.endsWith("/callback")) return undefined;
    stopped = bot.stop();
    return { delay: 200 };
  };
  expect((await mover.run("money")).text).toContain("Your turn is over");
  expect(await stopped).toEqual({ status: 0, output: expect.not.stringContaining(standIn.token) });
  expect(postsIn(channel).at(-1).notified).toEqual([next.id]);

  standIn.interfere = () => undefined;
  for (const suffix of ["-wal", "-shm"]) rmSync(env.DATABASE_PATH + suffix, { force: true });
  copyFileSync(backup, env.DATABASE_PATH);
  await start().says(READY);
  expect((await mover.run("turn")).text).toContain("1 action left");
});
