import { expect, onTestFinished, test, vi } from "vitest";
import { illustration, LESSONS } from "../../src/discord/screens/lessons.ts";
import { range } from "../../src/engine/lists.ts";
import { momentsOf, pointsByRound, roundEnds } from "../../src/engine/moments.ts";
import { publicView } from "../../src/engine/view.ts";
import { COLOURS, SEAT_COLOURS } from "../../src/engine/vocabulary.ts";

import { TookTooLong } from "../../src/games/index.ts";
import { PictureQueue } from "../../src/jobs/picture-queue.ts";
import { startPool } from "../../src/jobs/workers.ts";
import { layOutCrop } from "../../src/render/crop-layout.ts";
import { describe } from "../../src/render/describe.ts";
import draw from "../../src/render/draw.ts";
import { centreOf, shownAt } from "../../src/render/geometry.ts";
import { CITY_PAINT, EMPTIED, GROUND, seatPaint } from "../../src/render/palette.ts";
import { citiesIn } from "../../src/render/picture.ts";
import { drawable } from "../../src/render/server/fonts.ts";
import { asPlain } from "../../src/text/wording.ts";
import { MINUTE } from "../../src/util/durations.ts";
import { box, playedGame, smallGame, track } from "../support/games.ts";
import { pixelsOf } from "./pixels.ts";

const MIB = 1024 * 1024;
const players = range(5).map(() => "normal");
const boardOf = (game, names = players) => ({ kind: "board", view: publicView(game), names, marks: {} });
const png = (picture) => draw({ picture, language: "en" });

test.each(box.maps)("a finished five-player board of $name stays under 300 KiB", async (map) => {
  expect((await png(boardOf(playedGame({ players, map }).game))).length).toBeLessThan(300 * 1024);
});

test("the largest and roughest possible map stays under 1 MiB", async () => {
  const terrain = range(30).map((row) =>
    range(26)
      .map((column) => ".hm~hm."[(row * row + column * 5 + row * column) % 7])
      .join(""),
  );
  expect((await png(boardOf(smallGame({ terrain, cities: { A1: "black" } })))).length).toBeLessThan(MIB);
});

/** The colour of a crop at a distance, in map units, from the centre of a hex. */
async function probe(picture) {
  const { window, zoom, width } = layOutCrop(picture, () => 0);
  const image = await pixelsOf(await png(picture));
  return (hex, across, down) => {
    const { x, y } = centreOf(hex);
    return image.at(shownAt({ x: x + across, y: y + down }, { window, zoom: (zoom * image.width) / width }));
  };
}

const cropOf = (view, more = {}) => ({ kind: "crop", view, marks: {}, focus: ["C1"], named: [], ...more });

test("track is drawn in its owner's colour, where it lies", async () => {
  const game = track(smallGame({ cities: { A1: "black", D1: "grey" } }), 1, "A1 B1 C1", "B1 C1 D1");
  const at = await probe(cropOf(publicView(game)));
  expect([at("C1", -87, 0), at("E1", 40, 70)]).toEqual([`${seatPaint(1).fill}ff`, `${GROUND.plain}ff`]);
});

test("an emptied city gives up its colour", async () => {
  const view = publicView(smallGame({ cities: { C1: "orange" } }));
  const face = async (goods) =>
    (await probe(cropOf({ ...view, factories: [{ seat: 0, city: "C1", good: "orange", goods }] })))("C1", 70, 15);
  expect([await face(1), await face(0)]).toEqual([`${CITY_PAINT.orange.fill}ff`, `${EMPTIED.text}ff`]);
});

test("a crop is exactly 2:1 or 3:2, and its alt text names its cities", async () => {
  const view = publicView(smallGame({ cities: { A1: "black" } }));
  const [wide, tall] = [
    await pixelsOf(await png(cropOf(view))),
    await pixelsOf(await png(cropOf(view, { shape: "tall" }))),
  ];
  expect([wide.width / wide.height, tall.width / tall.height]).toEqual([2, 1.5]);
  expect(asPlain(describe(cropOf(view, { named: ["A1"] })), "en")).toContain("Town A1");
});

test("given winners, a board is the final score even if the game was cut short", async () => {
  const board = boardOf(smallGame({ cities: { A1: "black" } }));
  const over = await png({ ...board, view: { ...board.view, over: true }, winners: [1] });
  const same = async (winners) => Buffer.compare(over, await png({ ...board, winners })) === 0;
  expect([await same([1]), await same([0]), await same(undefined)]).toEqual([true, false, false]);
});

test("a post's cities are the ends of links, new factories, and where goods came from", () => {
  const events = [
    { did: "track", steps: [{ lay: "B1" }], finished: [{ from: "A1", to: "C1" }] },
    { did: "factory", city: "C1" },
    { did: "fulfil", deliveries: [{ from: "bank" }, { from: "E1" }, { from: "G1" }], emptied: ["G1"] },
    { did: "money" },
  ];
  expect(citiesIn(events)).toEqual(["A1", "C1", "G1", "E1"]);
});

test("every emoji is its own 128-pixel square, with clear corners", async () => {
  const files = await Promise.all([...COLOURS, ...SEAT_COLOURS].map((icon) => png({ kind: "emoji", icon })));
  expect(new Set(files.map((file) => Buffer.from(file).toString("base64"))).size).toBe(10);
  for (const file of files) {
    const { width, height, at } = await pixelsOf(file);
    expect([width, height, at({ x: 0, y: 0 })]).toEqual([128, 128, "#00000000"]);
  }
});

test.each([
  ["𝐀𝐝𝐚", "Ada"],
  ["🚂🚂", ""],
  ["山田", "山田"],
  ["Zoë ❤️", "Zoë"],
  ["Ольга 𓀀", "Ольга"],
])("the name %s is drawn as “%s”", (name, drawn) => {
  expect(drawable(name)).toBe(drawn);
});

test("a name that cannot be drawn gives way to the seat's colour", async () => {
  const game = smallGame({ cities: { A1: "black" } });
  const [unreadable, named] = [await png(boardOf(game, ["🚂🚂", "B"])), await png(boardOf(game, ["Red", "B"]))];
  expect(Buffer.compare(unreadable, named)).toBe(0);
});

test("a picture owes nothing to the one drawn before it", async () => {
  const { steps } = playedGame({ players: ["normal", "normal"] });
  const board = ({ before }) =>
    draw({ picture: { kind: "board", view: publicView(before), names: ["a", "b"], marks: {} }, language: "en" });
  const first = await board(steps[0]);
  const later = await board(steps.at(-1));
  await draw({ picture: { kind: "map", map: box.maps[0] }, language: "en" });
  expect([later.equals(first), (await board(steps[0])).equals(first)]).toEqual([false, true]);
});

test("every other kind of picture is a PNG, and a long game's animation a GIF within Discord's limit", async () => {
  const { record } = playedGame({ players: ["random", "random"] });
  const rows = range(3).map((n) => ({ place: n + 1, name: "Name", figures: [1, 2, 3], own: n === 1 }));
  const ranking = { title: "Cup", subtitle: "Round 1", headings: ["a", "b", "c"], rows };
  const stills = [
    ...LESSONS.flatMap(illustration),
    { kind: "chart", names: ["A", "B"], points: pointsByRound(record) },
    { kind: "standings", ...ranking },
    { kind: "podium", ...ranking },
  ];
  for (const still of stills) expect(Buffer.from(await png(still)).toString("latin1", 1, 4)).toBe("PNG");
  const frames = roundEnds(momentsOf(record)).map(({ view }) => ({
    kind: "board",
    view,
    names: ["A", "B"],
    marks: {},
  }));
  const gif = Buffer.from(await png({ kind: "animation", frames }));
  expect([frames.length > 22, gif.toString("latin1", 0, 3), gif.length < 10 * MIB]).toEqual([true, "GIF", true]);
});

test("a worker that crashes or is stuck costs one task", async () => {
  const pool = startPool(
    new URL("../fixtures/crashing-worker.js", import.meta.url),
    { threads: 1, niceIncrement: 0, youngHeapMb: 4 },
    () => {},
  );
  await expect(pool.run("crash")).rejects.toThrow(/exited/);
  expect(await pool.run("next")).toBe("next");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const stuck = pool.run("hang").catch((error) => error);
  await vi.advanceTimersByTimeAsync(MINUTE);
  vi.useRealTimers();
  expect([await stuck, await pool.run("last")]).toEqual([expect.any(TookTooLong), "last"]);
  await pool.stop();
});

test("posts are painted first, servers take turns, and superseded pictures are dropped", async () => {
  const order = [];
  const pictureQueue = new PictureQueue(async ({ picture }) => Buffer.of(order.push(picture)), 1);
  const jobs = [
    ["a1", "a"],
    ["a2", "a"],
    ["a3", "a"],
    ["gone", "a", { wanted: () => false }],
    ["b1", "b"],
    ["post", "c", { urgent: true }],
    ["a1", "b"],
  ];
  await Promise.all(jobs.map(([picture, guildId, more]) => pictureQueue.paint({ picture }, { guildId, ...more })));
  expect(order).toEqual(["a1", "post", "a2", "b1", "a3"]);
});

test("a full queue drops the oldest expendable pictures of the busiest server", async () => {
  const pictureQueue = new PictureQueue(async () => Buffer.from("drawn"), 1);
  const order = (n, more) =>
    pictureQueue.paint({ picture: { kind: "chart", names: [], points: [[n]] }, language: "en" }, more);
  const pictures = await Promise.all([
    order(0, { guildId: "quiet" }),
    order(1, { guildId: "quiet", expendable: true }),
    order(2, { guildId: "busy" }),
    ...range(101).map((n) => order(3 + n, { guildId: "busy", expendable: true })),
  ]);
  expect(pictures.flatMap((bytes, n) => (bytes ? [] : [n]))).toEqual([3, 4, 5]);
});
