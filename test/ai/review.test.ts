import { expect, test } from "vitest";
import choose from "../../src/ai/choose.ts";
import { accountOf } from "../../src/ai/coach/account.ts";
import { assembleReview, reviewTasks, runReviewTask } from "../../src/ai/review.ts";
import { playGame, setUp } from "../../src/ai/simulation.ts";
import { apply } from "../../src/engine/apply.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { momentsOf } from "../../src/engine/moments.ts";
import { rollChance } from "../../src/engine/order.ts";
import { replay } from "../../src/engine/record.ts";
import { winShare } from "../../src/engine/score.ts";
import { box, mapOf } from "../support/games.ts";

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** A game that is ended early. Seat 0 wastes its third turn. */
function shortGame(players, round, headStart) {
  const dice = seededDice(6);
  const fixture = { map: mapOf("ireland"), deck: box.deck, players, difficulty: 5, seed: 0, headStart };
  return playGame({ ...setUp(fixture, dice), endedEarly: { round } }, dice, (view, seed) => {
    if (view.seat === 0 && view.turn.round === 3 && !view.turn.bonus) return { seat: 0, do: "money" };
    return choose({ player: players[view.seat], view, contracts: box.deck, seed }).order;
  });
}

const { record, game } = shortGame(["normal", "automa"], 4, [0, 2]);
const { steps } = replay(record);
const tasks = reviewTasks(record);
const parts = tasks.map(runReviewTask);
const review = assembleReview(record, parts);

test("chances have a row for the start and for each turn, add up to 1, and end with the result", () => {
  expect(review.chances).toHaveLength(momentsOf(record).length);
  for (const row of review.chances) expect(row[0] + row[1]).toBeCloseTo(1, 9);
  expect(review.chances.at(-1)).toEqual([winShare(game, 0), winShare(game, 1)]);
});

test("mistakes come costliest first, with a legal move in their place, and none is the Automa's", () => {
  const { mistakes } = review;
  expect(mistakes.map(({ seat }) => seat)).toEqual([0, 0, 0]);
  expect(mistakes).toEqual(mistakes.toSorted((a, b) => b.cost - a.cost));
  expect(mistakes.map(({ move }) => steps[move].move.do)).toContain("money");
  for (const { move, cost, better, reasons } of mistakes) {
    const { before } = steps[move];
    expect(apply(before, rollChance(before, better, seededDice(1))).refusal).toBeUndefined();
    expect(better).not.toEqual(steps[move].move);
    expect([cost > 0 && cost <= 1, reasons.length > 0]).toEqual([true, true]);
  }
});

test("a review that was stored with mistakes alone is told as lessons and a story", () => {
  const { lessons, stories } = accountOf(record, { chances: review.chances, mistakes: review.mistakes });
  expect(lessons.map(({ differsAt }) => differsAt)).toEqual(review.mistakes.map(({ move }) => move));
  expect(stories.map(({ totals }) => totals)).toEqual(review.stories.map(({ totals }) => totals));
});

test("a forfeit is named in the story, and is nobody's strong turn", () => {
  const last = review.chances.length - 1;
  const [{ forfeits, fall }] = assembleReview({ ...record, forfeits: [0] }, parts).stories;
  expect([forfeits, fall.to]).toEqual([[0], review.chances[Math.min(fall.turn + 2, last - 1)][0]]);
});

test("a task survives JSON, and parts may come in any order", () => {
  expect(throughJson(runReviewTask(throughJson(tasks[4])))).toEqual(parts[4]);
  expect(assembleReview(record, parts.toReversed())).toEqual(review);
});

test("a verdict does not depend on a rival's hand or on the deck", () => {
  const played = shortGame(["normal", "normal"], 1).record;
  const moves = [...played.moves.slice(0, 2), ...[1, 1, 0].map((seat) => ({ seat, do: "money" }))];
  const verdictWith = (deck) => {
    const { better, gain } = runReviewTask(reviewTasks({ ...played, deck, moves, endedEarly: undefined })[1]).finding;
    return { better, gain };
  };
  const reshuffled = [
    ...played.deck.slice(0, 5).toReversed(),
    ...played.deck.slice(5, 10),
    ...played.deck.slice(10).toReversed(),
  ];
  expect(verdictWith(reshuffled)).toEqual(verdictWith(played.deck));
});

test("only the seat asked for is judged, and an early end is unknown before its round", () => {
  const { record: two } = shortGame(["normal", "normal"], 2);
  const judged = reviewTasks(two, 1).flatMap(({ start, isJudged }) =>
    isJudged ? [[start.turn.seat, start.cutOff]] : [],
  );
  expect(new Set(judged.map(String))).toEqual(new Set(["1,", "1,2"]));
});

test.each([
  [3, [1], [1, 0]],
  [3, [0], [0, 1]],
  [0, [0, 1], [0.5, 0.5]],
])("a game stopped after %i moves, with forfeits %j, ends on %j", (moves, forfeits, result) => {
  const stopped = { ...record, moves: record.moves.slice(0, moves), stopped: "walkover", forfeits };
  const { chances } = assembleReview(stopped, parts.slice(0, reviewTasks(stopped).length));
  expect([chances.length, chances.at(-1)]).toEqual([momentsOf(stopped).length, result]);
});
