import { join } from "node:path";
import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { Directory } from "../../src/local/directory.ts";
import { keepSaved } from "../../src/local/saving.ts";
import { tempFolder } from "../support/table.ts";
import { button, dataUri, EMOJIS, open, picture, row, text, v2 } from "./rig.ts";

const art = picture(128, 128);
const coal = { name: "coal", image: dataUri(art) };

test.each([
  ["a name of one letter", { name: "c" }],
  ["a name with a dash", { name: "co-al" }],
  ["another size", { image: dataUri(picture(128, 64)) }],
  ["over 256 KiB", { image: dataUri(Buffer.concat([art, Buffer.alloc(256 * 1024)])) }],
  ["what is no picture", { image: dataUri(Buffer.alloc(99)) }],
])("it refuses an emoji with %s", async (_, change) => {
  const { standIn, call } = await open();
  expect([(await call("POST", EMOJIS, { ...coal, ...change })).status, standIn.violations.length]).toEqual([400, 1]);
});

test("names are unique, and there are at most 2000", async () => {
  const { directory, call } = await open();
  await call("POST", EMOJIS, coal);
  expect((await call("POST", EMOJIS, coal)).code).toBe(50035);
  for (const n of range(1999)) directory.emojis.set(String(n), { id: String(n), name: `e${n}` });
  expect((await call("POST", EMOJIS, { ...coal, name: "more" })).code).toBe(30008);
});

test("discord.js makes, renames and deletes one, and it can be used only while it exists", async () => {
  const { channel, human, post, connect } = await open();
  const { emojis } = (await connect()).application;
  const { id } = await emojis.create({ name: "coal", attachment: art });
  await emojis.edit(id, { name: "black" });
  expect((await emojis.fetch()).map(({ name }) => name)).toEqual(["black"]);
  const emoji = { id, name: "black" };
  const uses = [
    v2(text(`2 <:black:${id}>`)),
    { content: `<:black:${id}>` },
    { components: [row({ ...button("b"), emoji })] },
    { components: [row({ type: 3, custom_id: "m", options: [{ label: "x", value: "x", emoji }] })] },
  ];
  for (const use of uses) expect((await post(use)).status).toBe(200);
  expect(human.sees(channel.messages[0]).text).toBe("2 :black:");
  await emojis.delete(id);
  for (const use of uses) expect((await post(use)).code).toBe(50035);
});

test("emojis and posts are on disk by the time the bot is answered", async () => {
  const { directory, channel, call, post } = await open();
  const path = join(tempFolder(), "table");
  keepSaved(directory, path);
  const { id } = await call("POST", EMOJIS, coal);
  await post({ content: "Your turn" });
  const restarted = new Directory(Date.now, true);
  keepSaved(restarted, path);
  expect(Buffer.from(restarted.emojis.get(id).bytes)).toEqual(art);
  expect(restarted.channel(channel.id).messages[0].content).toBe("Your turn");
});
