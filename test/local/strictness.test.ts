import { ApplicationCommandType, ChannelType } from "discord.js";
import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { BOT, GLOBAL } from "../../src/local/directory.ts";
import { HOUR } from "../../src/util/durations.ts";
import { open } from "./rig.ts";

/** The first refusal among up to `most` requests. */
async function refusalAmong(most, request) {
  for (let n = 0; n < most; n++) {
    const answer = await request(n);
    if (answer.status >= 400) return [n, answer.status, answer.code];
  }
  return undefined;
}

test("edits of old messages, threads, direct messages and new commands run out", async () => {
  const { call, post, edit, clock, channel, person } = await open();
  const message = await post({ content: "x" });
  clock.now += 2 * HOUR;
  const commands = (n) => range(100).map((each) => ({ name: `c${n}-${each}`, description: "x" }));
  expect([
    await refusalAmong(30, () => edit(message, { content: "y" })),
    await refusalAmong(60, () =>
      call("POST", `/channels/${channel.id}/threads`, { name: "t", type: ChannelType.PublicThread }),
    ),
    await refusalAmong(40, () => call("POST", "/users/@me/channels", { recipient_id: person.id })),
    await refusalAmong(5, (n) => call("PUT", `/applications/${BOT.id}/commands`, commands(n))),
  ]).toEqual([
    [20, 429, 30046],
    [50, 429, 0],
    [30, 400, 40003],
    [2, 429, 30034],
  ]);
});

test("voice channels, private and locked threads, outages and entry points are as Discord has them", async () => {
  const { standIn, directory, guild, channel, call, post, person } = await open();
  const add = (traits) => directory.addChannel(guild.id, "x", traits);
  const voice = add({ type: ChannelType.GuildVoice });
  const hidden = add({ type: ChannelType.PrivateThread, parentId: channel.id });
  directory.commands.set(GLOBAL, [
    { name: "launch", description: "x", type: ApplicationCommandType.PrimaryEntryPoint, options: [] },
  ]);
  const answers = [
    await call("POST", `/channels/${voice.id}/threads`, { name: "t", type: ChannelType.PublicThread }),
    await call("POST", `/channels/${hidden.id}/messages`, { content: "x" }),
    await call("PUT", `/applications/${BOT.id}/commands`, []),
  ];
  expect(answers.map(({ code }) => code)).toEqual([50024, 50001, 50240]);

  await post({ content: "x" });
  channel.locked = true;
  expect(() => standIn.interactions.tap(person, channel.messages[0], "x")).toThrow("locked");
  standIn.setUnavailable(guild, true);
  expect((await post({ content: "x" })).status).toBe(503);
});

test("only a role that may be mentioned notifies its people", async () => {
  const { directory, guild, channel, person, post } = await open();
  const role = directory.addRole(guild, "Players");
  person.roles.push(role.id);
  for (const mentionable of [true, false]) {
    role.mentionable = mentionable;
    await post({ content: `<@&${role.id}>`, allowed_mentions: { roles: [role.id] } });
  }
  expect(channel.messages.map(({ notified }) => notified)).toEqual([[person.id], []]);
});
