import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { PermissionFlagsBits } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { newcomer } from "../support/newcomer.ts";
import { freePort } from "../support/ports.ts";
import { launch, launchInTerminal, run } from "../support/process.ts";

const [ENTER, DOWN, CTRL_C] = ["\r", "\u001B[B", "\u0003"];
const isLinux = process.platform === "linux";

/** Someone at `steam-power setup`, who reads on from where they last looked. */
function sitDown(env, cwd) {
  const program = launchInTerminal(["setup"], env, cwd);
  onTestFinished(() => program.stop("SIGKILL"));
  let read = 0;
  const unread = () => stripVTControlCharacters(program.output()).slice(read);
  const see = async (text) => {
    await expect.poll(unread, { timeout: 60_000 }).toContain(text);
    read += unread().indexOf(text) + text.length;
  };
  const answer = async (text, ...keys) => {
    await see(text);
    for (const key of [...keys, ENTER]) {
      await sleep(50);
      program.type(key);
    }
  };
  return { ...program, see, answer };
}

test.runIf(isLinux)(
  "in a terminal, to a first turn: with wrong tokens, a restart halfway and a missing permission",
  async () => {
    const { standIn, channel, cwd, env, owner, invite, playFirstTurn } = await newcomer();
    writeFileSync(join(cwd, ".env"), "# Mine\nDISCORD_TOKEN=\nLOG_LEVEL=warn", { mode: 0o644 });
    const first = sitDown(env, cwd);
    await first.answer("◆  The token", standIn.application.id);
    await first.see("That is the Application ID");
    await first.answer("◆  The token", "an.old.token");
    await first.see("Discord does not accept that token");
    await first.answer("◆  The token", standIn.token);
    await first.see("Filled in");
    await first.answer("● Continue");
    await first.see("https://discord.com/oauth2/authorize?client_id=");
    invite();
    await first.see("● #general");
    first.type(CTRL_C);
    expect(await first.ended).toEqual({ status: 0, output: expect.stringContaining("Your answers so far are kept") });
    expect(statSync(join(cwd, "data/setup-progress.json")).mode & 0o777).toBe(0o600);

    channel.permissions &= ~PermissionFlagsBits.AttachFiles;
    const second = sitDown(env, cwd);
    await second.answer("● #general", DOWN);
    await second.see("✗  A post with a board: Discord refused it");
    await second.see("To give a permission");
    channel.permissions |= PermissionFlagsBits.AttachFiles;
    await second.answer("● Check again");
    await second.see("✓  A post with a board");
    await second.answer("● Continue");
    await second.see("Waiting for your command");
    const lesson = await owner.run("learn");
    await second.see("Waiting for your tap");
    await lesson.tap(lesson.buttons.find((it) => it.custom_id && !it.disabled).label);
    await second.answer("● Continue");
    await second.answer("● A Tailscale tunnel", DOWN, DOWN, DOWN);
    await second.answer("◆  Your Discord name", "@owner");
    await second.answer("◆  Your privacy policy");
    await second.see("is running. Invite");

    expect((await playFirstTurn()).attachments).toHaveLength(1);
    expect(readFileSync(join(cwd, ".env"), "utf8")).toBe(
      `# Mine\nDISCORD_TOKEN=${standIn.token}\nLOG_LEVEL=warn\nCONTACT=@owner\n`,
    );
    expect(statSync(join(cwd, ".env")).mode & 0o777).toBe(0o600);
    expect((await launchInTerminal(["setup"], env, cwd).ended).output).toContain("Another Steam Power bot is using");
    second.type(CTRL_C);
    expect((await second.ended).status).toBe(0);
    expect(first.output() + second.output()).not.toContain(standIn.token);
  },
);

test.runIf(isLinux)(
  "where the environment names the database, the settings go beside it, and an own address is tried",
  async () => {
    const { standIn, cwd, env: usual, invite } = await newcomer();
    const port = await freePort();
    const env = { ...usual, DATABASE_PATH: join(cwd, "volume/games.db"), DISCORD_TOKEN: "", WEB_PORT: String(port) };
    Object.assign(standIn.application, { bot_public: false, icon: "theirs", description: "Theirs" });
    invite();
    const host = sitDown({ ...env, CONTACT: "fixed" }, cwd);
    await host.answer("◆  The token", standIn.token);
    await host.see("Only you can add this bot");
    await host.answer("● Continue");
    await host.answer("● #general", DOWN, DOWN, DOWN, DOWN, DOWN);
    await host.answer("● A Tailscale tunnel", DOWN, DOWN);
    await host.answer("◆  The address", `http://127.0.0.1:${port}/`);
    await host.see("serves the page and its WebSocket.");
    await host.answer("● Continue");
    await host.answer("◆  Your privacy policy");
    await host.see("is running. Invite");
    host.type(CTRL_C);
    await host.ended;

    expect(standIn.application).toMatchObject({ icon: "theirs", description: "Theirs" });
    expect([existsSync(join(cwd, ".env")), readFileSync(join(cwd, "volume/settings.env"), "utf8")]).toEqual([
      false,
      `DISCORD_TOKEN=${standIn.token}\nPUBLIC_URL=http://127.0.0.1:${port}\n`,
    ]);
    const bot = launch(["start"], env, { cwd });
    onTestFinished(() => bot.stop());
    await bot.says(/serving the touch board[^]*is running/);
  },
);

test("without a terminal, setup says that it needs one", () => {
  expect(run(["setup"])).toMatchObject({ status: 1, stderr: expect.stringContaining("needs a terminal") });
});

test("the page's routes need the key, the right Host and the right Origin; the local table needs no key", async () => {
  const { standIn, cwd, env } = await newcomer();
  const program = launch(["start", "--or-local"], env, { cwd });
  onTestFinished(() => program.stop());
  const [, origin, key] = await program.says(/(http:\/\/127\.0\.0\.1:\d+)\/\?key=(\S+)/);
  const statusOf = (path, headers, body) =>
    new Promise((resolve, reject) => {
      request(origin + path, { method: body ? "POST" : "GET", headers }, (it) => resolve(it.resume().statusCode))
        .on("error", reject)
        .end(body && JSON.stringify(body));
    });
  const right = { authorization: `Bearer ${key}`, origin };
  const page = (after = "") =>
    fetch(`${origin}/setup/page?after=${after}`, { headers: { ...right, "accept-language": "de-AT,de" } });
  const { serial, title } = await (await page()).json();
  const reply = { serial, values: [standIn.token] };
  for (const headers of [
    { origin },
    { ...right, authorization: `Bearer ${key}x` },
    { ...right, host: "trains.example" },
    { ...right, origin: "https://trains.example" },
    { ...right, "sec-fetch-site": "cross-site" },
  ])
    expect([await statusOf("/setup/page", headers), await statusOf("/setup/answer", headers, reply)]).toEqual([
      403, 403,
    ]);
  expect({
    title,
    table: await statusOf("/scene", {}),
    noOrigin: await statusOf("/setup/answer", { authorization: right.authorization }, reply),
    malformed: await statusOf("/setup/answer", right, { serial }),
    huge: await statusOf("/setup/answer", right, { serial, values: ["x".repeat(20_000)] }),
    first: await statusOf("/setup/answer", right, reply),
    twice: await statusOf("/setup/answer", right, reply),
  }).toEqual({
    title: "Lege deinen Bot an",
    table: 200,
    noOrigin: 403,
    malformed: 400,
    huge: 413,
    first: 204,
    twice: 409,
  });
  expect(await (await page(serial)).text()).not.toContain(standIn.token);
});
