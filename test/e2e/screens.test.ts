import { expect, test } from "vitest";
import { createMessage } from "../../src/local/messages.ts";
import draw from "../../src/render/draw.ts";
import { box, card } from "../support/games.ts";
import { midGame } from "../support/scenes.ts";

const withArt = (table) => Object.assign(table, { drawEmoji: draw });

test("the bot uploads its emojis once, and uses them in posts, words and menus", async () => {
  const { table, mover } = await midGame({ furnish: withArt });
  const { emojis } = table.standIn.directory;
  const ids = [...emojis.keys()];
  await table.restart();
  expect([ids.length, [...emojis.keys()]]).toEqual([10, ids]);
  const panel = await mover.run("turn");
  expect(panel.text).toContain("#101 :black_2::black_2:");
  expect((await panel.tap("Track")).entries[0].emoji).toMatchObject({ id: expect.any(String) });
  await table.passTurn();
  expect(table.post.content).toMatch(/^💧 <@.*\n\*\*<:red_2:\d+>/);
});

test("an emoji that someone has deleted costs a screen its art and nothing else", async () => {
  const { table, mover } = await midGame({ furnish: withArt });
  table.standIn.directory.emojis.clear();
  expect((await mover.run("turn")).text).toContain("#101 🔳🔳");
  expect(table.standIn.violations.splice(0)).toHaveLength(1);
});

test("a panel that the first release posted still answers, and becomes the new kind", async () => {
  const { table, mover } = await midGame();
  const { version } = table.match();
  const intents = [
    "panel:1:V:0",
    "hand:1:V:0",
    "tracks:1:V",
    "contracts:1:V",
    "sites:1:V",
    "pad:1:V:",
    "route:1:V:K3:cheapest:::0",
    "deal:1:V:101",
    "ask:1:V:draw",
    "zoom:1:V",
    "scores:1:V",
    "hint:1:V",
    "help:1:V",
    "lay:1:V:H3-I3-J3+I3-J3-K3:K3:cheapest",
  ];
  for (const intent of intents) {
    const customId = `${intent.replace("V", version)}|0`;
    const components = [{ type: 1, components: [{ type: 2, style: 1, label: "Old", custom_id: customId }] }];
    const uploads = ["board.png", "hand.png"].map((filename) => ({ filename, bytes: Buffer.from("old") }));
    const body = { content: "**Your turn**", components, embeds: [{ image: { url: "attachment://hand.png" } }] };
    const old = Object.assign(createMessage(table.standIn.directory, table.channel, { body, uploads }), {
      privateTo: mover.id,
    });
    const { message, text, files } = await mover.press(old, customId);
    expect([message === old, message.v2, message.embeds, text]).toEqual([
      true,
      true,
      [],
      expect.not.stringContaining("⚠️"),
    ]);
    expect(files.map(({ filename }) => filename).join()).toMatch(/^(crop-\w+\.png|hand-\w+\.png)?$/);
  }
  expect(table.game().links.at(-1).to).toBe("K3");
});

test("screens show what a route or a factory would do, what is left, where goods are, and the unseen cards", async () => {
  const { table, mover } = await midGame({ hand: [card(101, ["grey", "black"]), box.deck[0]] });
  const tracks = await mover.run("track");
  expect(tracks.text).toMatch(/20 trains left[^]*Schwerin.*\n-# \+\d pts for purple/);
  await mover.run("track", { to: "Rostock" });
  expect((await mover.run("factory")).text).toMatch(
    /14 factories left · \d pts waiting[^]*Rostock.*\n-# #\d+ gets \$\d+ cheaper/,
  );
  const hand = await mover.run("hand");
  expect((await hand.tap("Goods")).text).toContain("❤️ Kiel: 4 free · 💧 Hamburg: 4 at $1 · 4 more elsewhere");
  const unseen = await (await hand.tap("My hand")).tap("Unseen cards");
  expect([unseen.text.includes("43 cards"), unseen.text.includes("#101 ")]).toEqual([true, false]);
  expect(table.pictures.findLast(({ picture }) => picture.kind === "hand").picture.cards).toHaveLength(2);
});

test("a post calls out the cities that it names, and keeps its board once superseded only if the server says so", async () => {
  const { table, mover } = await midGame();
  await table.manager.run("server", { "keep-boards": true });
  const first = table.post;
  await mover.run("track", { to: "Rostock" });
  await mover.run("money");
  expect(table.pictures.findLast(({ picture }) => picture.kind === "board").picture.named).toEqual(["H3", "K3"]);
  expect([first.components, first.attachments.length]).toEqual([[], 1]);
});
