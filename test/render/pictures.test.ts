import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { illustration, LESSONS } from "../../src/discord/screens/lessons.ts";
import { range } from "../../src/engine/lists.ts";
import { momentsOf, pointsByRound, roundEnds } from "../../src/engine/moments.ts";
import { publicView } from "../../src/engine/view.ts";
import { PictureQueue } from "../../src/jobs/picture-queue.ts";
import { startPool } from "../../src/jobs/workers.ts";
import draw from "../../src/render/draw.ts";
import { drawable } from "../../src/render/fonts.ts";
import { box, playedGame, smallGame, track } from "../support/games.ts";

const MIB = 1024 * 1024;
const players = range(5).map(() => "normal");
const boardOf = (game, names = players) => ({ kind: "board", view: publicView(game), names, marks: {} });
const png = (picture) => draw({ picture, language: "en" });

test.each(box.maps)("a finished five-player board of $name stays under 1 MiB", async (map) => {
  expect((await png(boardOf(playedGame({ players, map }).game))).length).toBeLessThan(MIB);
});

test("the largest and roughest possible map stays under 1 MiB", async () => {
  const terrain = range(30).map((row) =>
    range(26)
      .map((column) => ".hm~hm."[(row * row + column * 5 + row * column) % 7])
      .join(""),
  );
  expect((await png(boardOf(smallGame({ terrain, cities: { A1: "black" } })))).length).toBeLessThan(MIB);
});

test("track is drawn in its owner's colour, where it lies", async () => {
  const game = track(smallGame({ cities: { A1: "black", E1: "grey" } }), 1, "A1 B1 C1", "B1 C1 D1");
  const image = await loadImage(await png({ kind: "close-up", view: publicView(game), marks: {}, focus: ["C1"] }));
  const pen = createCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, Math.floor(image.height / 2) + 13, image.width, 1);
  const blue = range(image.width).filter((x) => data.subarray(x * 4, x * 4 + 3).join() === "28,116,227");
  // From the edge of A1 to the arrow at the far edge of C1, on a picture six hexes wide.
  expect([blue[0], blue.at(-1)].map((x) => Math.round((x / image.width) * 12))).toEqual([3, 7]);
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

test("a worker that crashes costs one task", async () => {
  const pool = startPool(
    new URL("../fixtures/crashing-worker.js", import.meta.url),
    { threads: 1, niceIncrement: 0, youngHeapMb: 4 },
    () => {},
  );
  await expect(pool.run("crash")).rejects.toThrow(/exited/);
  expect(await pool.run("next")).toBe("next");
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
