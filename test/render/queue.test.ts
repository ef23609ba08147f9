import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { PictureQueue } from "../../src/jobs/picture-queue.ts";

test("a server whose pictures are costly leaves a worker to the others", async () => {
  let now = 0;
  const drawing = new Map();
  const draw = ({ picture }) => new Promise((resolve) => drawing.set(picture.icon, () => resolve(Buffer.from("x"))));
  const queue = new PictureQueue(draw, 2, () => now);
  const paint = (guildId, icon) => queue.paint({ picture: { kind: "emoji", icon }, language: "en" }, { guildId });
  const first = paint("costly", "first");
  now += 2500;
  drawing.get("first")();
  await first;
  await new Promise(setImmediate);
  for (const n of range(30)) void paint("costly", `more ${n}`);
  expect([queue.isBusy({ guildId: "costly" }), queue.isBusy({ guildId: "other" })]).toEqual([true, false]);
  void paint("other", "theirs");
  expect([...drawing.keys()]).toEqual(["first", "more 0", "theirs"]);
});

test("the reserve worker draws only behind a slow picture, and only for other servers", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const drawing = [];
  const queue = new PictureQueue(({ picture }) => new Promise(() => drawing.push(picture.icon)), 2);
  for (const icon of ["a1", "a2", "b1", "c1"]) {
    void queue.paint({ picture: { kind: "emoji", icon }, language: "en" }, { guildId: icon[0] });
  }
  expect(drawing).toEqual(["a1"]);
  vi.advanceTimersByTime(1000);
  expect(drawing).toEqual(["a1", "b1"]);
});
