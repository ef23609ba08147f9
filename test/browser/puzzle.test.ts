import { expect, test } from "vitest";
import { seatView } from "../../src/engine/view.ts";
import { choose, is, tapExactly } from "../support/thumb.ts";
import { openWebTable } from "../support/web.ts";
import { JANUARY } from "../support/workers.ts";
import { chip, keep, open, seriousFindings } from "./board-pages.ts";

test("a puzzle on the board: a miss, another try, and the solution played out", async () => {
  const table = await openWebTable({ people: 1, startAt: "2027-01-04T12:00:00Z" });
  const [solver] = table.people;
  await solver.run("puzzle");
  const player = await open(table.linkFor(solver, { gameId: 1 }));
  await keep(player, "puzzle");
  for (const _ of [1, 2]) {
    await player.tap("[data-action=money]");
    await player.confirm();
  }
  await player.sees("2 tries left");
  await keep(player, "puzzle-missed");
  await player.tap('.finale button:has-text("Try again")');
  await player.page.waitForURL(/game\/2$/);
  await player.sees("Hint");

  const panel = await choose(await solver.run("play"), is("puzzle"));
  for (const move of JANUARY[3].solution) {
    const { current } = table.store.states.load(table.store.matches.get(2));
    await tapExactly(panel, seatView(current, move.seat), move);
  }
  await player.sees("Solved in 2 tries");
  await player.press("See the map");
  await player.tap(chip("Solution"));
  await player.sees("Compared with the obvious turn");
  await keep(player, "puzzle-solution");
  expect(await seriousFindings(player)).toEqual([]);
});
