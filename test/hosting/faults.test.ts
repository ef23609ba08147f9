import { join } from "node:path";
import { expect, test } from "vitest";
import { runFaults } from "../support/faults/run.ts";
import { tempFolder } from "../support/table.ts";

test("kills and a failing Discord lose no move, double none, and miss no ping", async () => {
  const database = join(tempFolder(), "games.db");
  const { problems, games, confirmed, injected } = await runFaults({
    database,
    seed: 3,
    kills: 3,
    channels: 1,
    entrants: 4,
    rounds: 1,
  });
  expect(problems).toEqual([]);
  expect(games).toBeGreaterThanOrEqual(2);
  expect(confirmed).toBeGreaterThan(100);
  expect(injected.kill).toBe(3);
}, 400_000);
