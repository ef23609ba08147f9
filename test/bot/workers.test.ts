import { getPriority } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { startPool } from "../../src/jobs/workers.ts";

function poolOf(shape) {
  const module = new URL("../fixtures/thread-worker.js", import.meta.url);
  const pool = startPool(module, { threads: 1, niceIncrement: 5, youngHeapMb: 4, ...shape }, () => {});
  onTestFinished(pool.stop);
  return pool;
}

test("an idle thread ends, and the next task starts another", async () => {
  const pool = poolOf({ idleTimeout: 20 });
  const first = await pool.run();
  await expect
    .poll(async () => (await sleep(100).then(pool.run)).threadId, { timeout: 20_000 })
    .not.toBe(first.threadId);
});

test.runIf(process.platform === "linux").each([
  ["linux", 5],
  ["win32", 0],
  ["darwin", 0],
])("on %s a worker's priority is lowered by %i", async (platform, by) => {
  const stub = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  const pool = poolOf();
  stub.mockRestore();
  expect((await pool.run()).priority).toBe(Math.min(19, getPriority() + by));
});
