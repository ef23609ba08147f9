import { PermissionFlagsBits, REST } from "discord.js";
import { expect, test } from "vitest";
import { BOT } from "../../src/local/directory.ts";
import draw from "../../src/render/draw.ts";
import { ChannelCheck, TRIALS } from "../../src/setup/checks/channel.ts";
import { asPlain } from "../../src/text/wording.ts";
import { open } from "../local/rig.ts";

/** Each trial's words, as `doctor --channel` would print them. */
async function check({ standIn }, channelId) {
  const rest = new REST({ api: standIn.environment.DISCORD_API_URL }).setToken(standIn.token);
  const trials = new ChannelCheck(rest, BOT.id, channelId, draw);
  const results = {};
  for (const trial of TRIALS)
    results[trial] = await trials.run(trial).then(
      (report) => `✓ ${asPlain(report)}`,
      ({ message }) => `✗ ${message}`,
    );
  expect(standIn.violations).toEqual([]);
  return results;
}

const failed = (results) => Object.keys(results).filter((trial) => results[trial].startsWith("✗"));

test("it sends one of each kind, and clears up as far as it may", async () => {
  const rig = await open();
  const { directory, channel } = rig;
  const results = await check(rig, channel.id);
  expect([failed(results), results.tidy]).toEqual([[], expect.stringContaining("empty thread")]);
  expect([...directory.channels.values()].map(({ messages, archived }) => [messages.length, archived])).toEqual([
    [0, false],
    [0, true],
  ]);
  expect(directory.emojis.size).toBe(0);
});

test("it names what failed and how to fix it", async () => {
  const rig = await open();
  rig.channel.permissions &= ~PermissionFlagsBits.CreatePublicThreads;
  rig.standIn.interfere = ({ method, body }) => {
    if (method === "PATCH") delete body.attachments;
  };
  const results = await check(rig, rig.channel.id);
  expect([failed(results), results.edit, results.thread]).toEqual([
    ["edit", "thread"],
    expect.stringContaining("did not replace the old picture"),
    expect.stringContaining("give the bot Create Public Threads"),
  ]);
  expect([rig.channel.messages, (await check(rig, "1")).channel]).toEqual([
    [],
    expect.stringContaining("Copy Channel ID"),
  ]);
});
