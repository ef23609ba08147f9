import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { box, card } from "../support/games.ts";
import { openTable } from "../support/table.ts";

const TOWNS = {
  format: 1,
  id: "towns",
  name: "**Two** Towns",
  terrain: ["..h.~", ".mh.~", "#...."],
  cities: { A1: "@everyone", e3: "東京" },
};

function upload(table, human, content, change = {}) {
  const file = table.standIn.directory.addFile(
    "map.json",
    Buffer.from(typeof content === "string" ? content : JSON.stringify(content)),
  );
  Object.assign(file, change);
  return human.run("map upload", { file: file.id });
}

test("/map lists and shows the six maps, and map: takes a name or random", async () => {
  const table = await openTable();
  const [human] = table.people;
  const list = await human.run("map list");
  for (const { about } of box.maps) expect(list.text).toContain(about);
  expect((await list.pick("Japan")).files[0].description).toContain("Sapporo");
  expect((await human.suggest("game new", { map: "brit" })).map(({ value }) => value)).toEqual(["britain", "random"]);
  expect((await human.run("game new", { map: "Mars" })).text).toContain("Which map is “Mars”?");
  const chosen = new Set();
  for (const _ of range(12)) {
    await human.run("game new", { map: "Random" });
    chosen.add(table.match().board);
    await human.run("game cancel");
  }
  expect(chosen.size).toBeGreaterThan(3);
});

test.each(["value", "name"])(
  "a tournament's list of maps is completed one by one, and read from its %s",
  async (part) => {
    const table = await openTable();
    const [choice] = await table.manager.suggest("tournament create", { maps: "Ireland · 2–3 players, jap" });
    expect(choice).toMatchObject({ name: "Ireland, Japan · 2–4 players", value: "Ireland, japan" });
    await table.manager.run("tournament create", { name: "Cup", maps: choice[part] });
    expect(table.post.content).toContain("Ireland, Japan");
  },
);

test("an uploaded map is offered in its server only, brings its own deck and tiles, and outlives its removal", async () => {
  const table = await openTable();
  const own = {
    ...TOWNS,
    tiles: { black: 3, grey: 0, white: 0, orange: 0, purple: 0 },
    deck: range(36).map((n) => card(n + 500, ["black"])),
  };
  expect((await upload(table, table.people[0], own)).text).toContain("among your drafts");
  const preview = await upload(table, table.manager, own);
  expect([preview.text, preview.files.length]).toEqual([expect.stringContaining("\\*\\*Two\\*\\* Towns"), 1]);

  const { directory } = table.standIn;
  const other = directory.addGuild("Other");
  const abroad = directory.addChannel(other.id, "games");
  table.standIn.setBotRemoved(other, false);
  expect((await table.people[0].in(abroad).run("game new", { map: "towns" })).text).toContain("Which map");

  await table.begin({ map: "towns" });
  await (await table.manager.run("map remove", { map: "two towns" })).tap("Remove the map");
  await table.restart();
  await table.playOut();
  expect(table.game()).toMatchObject({ over: true, spare: ["black"], tiles: { A1: "black", E3: "black" } });
  expect(table.posts.map(({ content }) => content).join()).not.toContain("@everyone");
  expect((await table.people[0].run("game new", { map: "towns" })).text).toContain("Which map");
});

test("uploads are refused past the limits, and a long list of mistakes comes as a file", async () => {
  const table = await openTable();
  const { manager } = table;
  const huge = " ".repeat(300_000);
  expect((await upload(table, manager, huge)).text).toContain("larger than 256 KiB");
  expect((await upload(table, manager, huge, { size: 10 })).text).toContain("larger than 256 KiB");
  expect((await upload(table, manager, { ...TOWNS, id: "germany" })).text).toContain("Another map here has that id");
  const faulty = await upload(table, manager, { ...TOWNS, terrain: ["xxxxx", "xxxxx", "xxxxx"] });
  expect(Buffer.from(faulty.files.at(-1).bytes).toString()).toContain("E3 is “x”");
  for (const n of range(15)) await upload(table, manager, { ...TOWNS, id: `map-${n}`, name: `Map ${n}` });
  expect((await upload(table, manager, TOWNS)).text).toContain("can keep 15 maps");
  expect((await (await upload(table, manager, { ...TOWNS, id: "map-3" })).tap("Replace it")).text).toContain(
    "can now choose",
  );
  expect((await manager.run("map list")).entries).toHaveLength(21);
});
