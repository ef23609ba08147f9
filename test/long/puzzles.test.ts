import { expect, test } from "vitest";
import { normalChoice } from "../../src/ai/normal.ts";
import { puzzleFor, WEEKDAY_ODDS, weekdayOf } from "../../src/ai/puzzles/generate.ts";
import { withoutHiddenCards } from "../../src/ai/puzzles/solve.ts";
import { playOn, replay } from "../../src/engine/record.ts";
import { placesOf, winnersOf } from "../../src/engine/score.ts";
import { seatView } from "../../src/engine/view.ts";
import { box } from "../support/games.ts";
import { JANUARY } from "../support/workers.ts";

test("a date gives the same puzzle on every host", () => {
  expect(JSON.parse(JSON.stringify(puzzleFor(JANUARY[3].date, box)))).toEqual(JANUARY[3]);
});

test.each(JANUARY)(
  "on $date the last mover is behind, the obvious turn loses and the solution wins alone",
  (puzzle) => {
    const { game } = replay(puzzle.record);
    const { seat } = game.turn;
    const solved = playOn(game, puzzle.solution).game;
    let obvious = withoutHiddenCards(game);
    while (!obvious.over) obvious = playOn(obvious, [normalChoice(seatView(obvious, seat)).order]).game;

    expect(placesOf(game)[seat]).toBeGreaterThan(1);
    expect([solved.over, winnersOf(solved), winnersOf(obvious).includes(seat)]).toEqual([true, [seat], false]);
    expect(puzzle.solution.filter((move) => move.seat !== seat || move.do === "draw")).toEqual([]);
    expect(puzzle.odds).toBeGreaterThanOrEqual(WEEKDAY_ODDS[weekdayOf(puzzle.date)]);
  },
);
