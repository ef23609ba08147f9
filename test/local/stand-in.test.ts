import { once } from "node:events";
import { request } from "node:http";
import { Events, PermissionFlagsBits, SnowflakeUtil } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { BOT } from "../../src/local/directory.ts";
import { serveTable } from "../../src/local/table.ts";
import { button, open, row } from "./rig.ts";

test.each([
  ["2001 characters", { content: "x".repeat(2001) }],
  ["an empty message", { content: "" }],
  ["six rows", { components: range(6).map((n) => row(button(`b${n}`))) }],
  ["six buttons in a row", { components: [row(...range(6).map((n) => button(`b${n}`)))] }],
  ["a custom id twice", { components: [row(button("b"), button("b"))] }],
  ["a custom id of 101 characters", { components: [row(button("b".repeat(101)))] }],
  [
    "26 options",
    { components: [row({ type: 3, custom_id: "m", options: range(26).map((n) => ({ label: "x", value: `v${n}` })) })] },
  ],
  ["a symbol that is no emoji", { components: [row({ ...button("b"), emoji: { name: "→" } })] }],
])("it refuses %s, and notes the violation", async (_, body) => {
  const { standIn, post } = await open();
  expect([(await post(body)).status, standIn.violations.length]).toEqual([400, 1]);
});

test("only an allowed mention in a new public message notifies", async () => {
  const { standIn, channel, call, post, person } = await open();
  const content = `<@${person.id}>`;
  await post({ content });
  await post({ content, allowed_mentions: { parse: [] } });
  await post({ content: "x", embeds: [{ description: content }] });
  await call("PATCH", `/channels/${channel.id}/messages/${(await post({ content: "x" })).id}`, { content });
  const { id, token } = standIn.interactions.tap(person, channel.messages[0], "b");
  await call("POST", `/interactions/${id}/${token}/callback`, { type: 5 });
  await call("PATCH", `/webhooks/${BOT.id}/${token}/messages/%40original`, { content });
  expect(channel.messages.map(({ notified }) => notified)).toEqual([[person.id], [], [], [], []]);
});

test("an interaction takes one first response within 3 seconds, and edits for 15 minutes", async () => {
  const { standIn, clock, channel, call, post, person } = await open();
  await post({ content: "x" });
  const [prompt, late] = range(2).map(() => standIn.interactions.tap(person, channel.messages[0], "b"));
  const respond = ({ id, token }) => call("POST", `/interactions/${id}/${token}/callback`, { type: 6 });
  expect([(await respond(prompt)).status, (await respond(prompt)).code]).toEqual([204, 40060]);
  const later = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 3001);
  expect((await respond(late)).code).toBe(10062);
  later.mockRestore();
  clock.now += 16 * 60_000;
  expect((await call("PATCH", `/webhooks/${BOT.id}/${prompt.token}/messages/%40original`, { content: "y" })).code).toBe(
    50027,
  );
});

test("a nonce holds for a few minutes, and a paced channel for five messages", async () => {
  const { clock, channel, post } = await open({ haste: 1 });
  const body = { content: "x", nonce: "n", enforce_nonce: true };
  await Promise.all([post(body), post(body)]);
  clock.now += 10 * 60_000;
  const answers = await Promise.all(range(4).map(() => post(body)));
  expect([channel.messages.length, answers.filter(({ status }) => status === 429).length]).toEqual([2, 1]);
});

test("interaction ids rise, and tell the stand-in's time", async () => {
  const { standIn, clock, channel, post, person } = await open();
  await post({ content: "x" });
  const start = clock.now;
  const ids = [0, 0, 400].map((pause) => {
    clock.now += pause;
    return BigInt(standIn.interactions.tap(person, channel.messages[0], "b").id);
  });
  expect(ids.map((id) => SnowflakeUtil.timestampFrom(id) - start)).toEqual([0, 0, 400]);
  expect(ids[1]).toBeGreaterThan(ids[0]);
});

test("reading a message needs Read Message History, and a member may be a bot", async () => {
  const { directory, guild, channel, call, post } = await open();
  const path = `/channels/${channel.id}/messages/${(await post({ content: "x" })).id}`;
  expect((await call("GET", path)).content).toBe("x");
  channel.permissions &= ~PermissionFlagsBits.ReadMessageHistory;
  expect((await call("GET", path)).status).toBe(403);
  const { id } = directory.addPerson("Robot", { bot: true });
  expect((await call("GET", `/guilds/${guild.id}/members/${id}`)).user.bot).toBe(true);
});

test("a server can be unavailable from the start, come back and go again", async () => {
  const { standIn, guild, connect } = await open();
  standIn.setUnavailable(guild, true);
  const client = await connect();
  expect(client.guilds.cache.get(guild.id).available).toBe(false);
  standIn.setUnavailable(guild, false);
  await once(client, Events.GuildAvailable);
  standIn.setUnavailable(guild, true);
  await once(client, Events.GuildUnavailable);
});

test("a bad gateway answers in HTML", async () => {
  const { standIn, directory } = await open();
  standIn.interfere = () => "bad-gateway";
  const headers = { authorization: `Bot ${standIn.token}` };
  const response = await fetch(`${directory.origin}/api/v10/gateway/bot`, { headers });
  expect([response.status, await response.text()]).toEqual([502, expect.stringContaining("<html>")]);
});

test.runIf(process.env.DISCORD_OPENAPI)("with Discord's OpenAPI file, it refuses what only that forbids", async () => {
  const { post } = await open();
  expect((await post({ content: "x", tts: "loud" })).code).toBe(50035);
});

test("the local table refuses other hosts and origins", async () => {
  const { standIn } = await open();
  const { port, stop } = await serveTable(standIn, 0);
  onTestFinished(stop);
  const statusOf = (headers, path = "/scene") =>
    new Promise((resolve) =>
      request({ host: "127.0.0.1", port, path, headers }, (response) => resolve(response.resume().statusCode)).end(),
    );
  const asked = [{}, { host: "example.com" }, { origin: "https://example.com" }, { "sec-fetch-site": "cross-site" }];
  expect(await Promise.all(asked.map((headers) => statusOf(headers)))).toEqual([200, 403, 403, 403]);
  expect(await statusOf({}, "/..%2F..%2Fcli%2Fmain.js")).toBe(404);
});
