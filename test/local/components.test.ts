import { once } from "node:events";
import { Events } from "discord.js";
import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { BOT } from "../../src/local/directory.ts";
import { imageInfo } from "../../src/local/images.ts";
import { button, container, gallery, open, picture, row, section, text, V2, v2 } from "./rig.ts";

const lines = (count) => range(count).map((n) => section("x", button(`b${n}`)));

test.each([
  ["a text display without the flag", { components: [text("x")] }],
  ["content with the flag", { ...v2(text("x")), content: "x" }],
  ["an embed with the flag", { ...v2(text("x")), embeds: [{ title: "x" }] }],
  ["no components", v2()],
  ["41 components", v2(container(...lines(13), text("x")))],
  ["4001 characters in all", v2(text("x".repeat(2000)), container(text("x".repeat(2001))))],
  ["a container in a container", v2(container(container(text("x"))))],
  ["a button outside a row", v2(button("b"))],
  ["a section without an accessory", v2(section("x"))],
  ["a custom id twice, at two depths", v2(row(button("b")), container(section("x", button("b"))))],
  ["a picture that is not uploaded", v2(gallery("board.png"))],
])("it refuses %s", async (_, body) => {
  const { standIn, post } = await open();
  expect([(await post(body)).status, standIn.violations.length]).toEqual([400, 1]);
});

test("it takes 40 components, and a mention in a text display notifies", async () => {
  const { channel, post, person } = await open();
  expect((await post(v2(...lines(13), text(`<@${person.id}>`)))).flags).toBe(V2);
  expect(channel.messages[0].notified).toEqual([person.id]);
});

test("a classic message is converted only by emptying it, and never goes back", async () => {
  const { post, edit } = await open();
  const message = await post({ content: "x", embeds: [{ title: "x" }] });
  const edits = [
    [v2(text("y")), 400],
    [{ ...v2(text("y")), content: null }, 400],
    [{ ...v2(text("y")), content: null, embeds: [] }, 200],
    [{ content: "z" }, 400],
    [{ flags: 0, components: [row(button("b"))] }, 400],
    [{ components: [text("z")] }, 200],
  ];
  for (const [body, status] of edits) expect([body, (await edit(message, body)).status]).toEqual([body, status]);
});

test("a deferral takes only the ephemeral flag, and its edit sets the other", async () => {
  const { standIn, channel, person, call, post, respond } = await open();
  await post({ content: "x" });
  const tap = standIn.interactions.tap(person, channel.messages[0], "b");
  expect((await respond(tap, 5, { flags: 64 | V2 })).code).toBe(50035);
  await respond(tap, 5, { flags: 64 });
  const filled = await call("PATCH", `/webhooks/${BOT.id}/${tap.token}/messages/%40original`, v2(text("x")));
  expect(filled.flags).toBe(64 | V2);
});

test("discord.js uploads a picture, and a later edit keeps it only by listing it", async () => {
  const { directory, channel, human, edit, connect } = await open();
  const client = await connect();
  const bytes = picture(60, 30);
  const files = ["unused.png", "board.png"].map((name) => ({ name, attachment: bytes }));
  const body = v2(container(gallery("board.png", "The board"), section("Line", button("go")), row(button("b"))));
  const sent = await client.channels.cache.get(channel.id).send({ ...body, files });
  const seen = human.sees(channel.messages[0]);
  expect(seen.files).toMatchObject([{ filename: "board.png", description: "The board" }]);
  expect([seen.text, seen.buttons.map((it) => it.custom_id)]).toEqual(["Line", ["go", "b"]]);

  const arriving = once(client, Events.InteractionCreate);
  const answer = seen.tapLine(/Line/);
  const [tap] = await arriving;
  const { media } = tap.message.components[0].components[0].items[0].toJSON();
  expect([tap.customId, media]).toMatchObject(["go", { attachment_id: seen.files[0].id, width: 60, height: 30 }]);
  expect(Buffer.from(await (await fetch(media.url)).arrayBuffer())).toEqual(bytes);
  await tap.update({ ...v2(gallery("board.png"), text("Kept")), attachments: [{ id: media.attachment_id }] });
  expect([(await answer).text, seen.files[0].id, human.taps]).toEqual(["Kept", media.attachment_id, 1]);

  expect((await edit(sent, body)).code).toBe(50035);
  expect((await edit(sent, { attachments: [] })).code).toBe(50035);
  await edit(sent, v2(text("No picture")));
  expect([seen.files, directory.files.size]).toEqual([[], 0]);
});

test.each(["image/png", "image/jpeg", "image/webp", "image/gif"])("it reads the size of %s", (type) => {
  expect(imageInfo(picture(60, 30, type))).toEqual({ type, width: 60, height: 30 });
});
