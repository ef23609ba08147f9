// How good reviews are, on games of mixed levels.
//   review [chances|blunders|cost] [games]   measures, on positive seeds
//   review fit [games]                       finds the calibration in src/ai/coach/chances.ts, on negative ones
import choose from "../src/ai/choose.ts";
import { type Calibration, chancesOf, outlookOf } from "../src/ai/coach/chances.ts";
import { expertChoice } from "../src/ai/expert/expert.ts";
import { SEARCH } from "../src/ai/expert/search.ts";
import type { Strategy } from "../src/ai/levels.ts";
import { assembleReview, type Mistake, reviewTasks, runReviewTask } from "../src/ai/review.ts";
import simulate, { type Played, playGame, setUp } from "../src/ai/simulation.ts";
import { percent, winRate, wordRate } from "../src/ai/tally.ts";
import { pick, seededDice } from "../src/engine/dice.ts";
import { groupBy, must, range, sum } from "../src/engine/lists.ts";
import type { Order } from "../src/engine/order.ts";
import { replay } from "../src/engine/record.ts";
import { winShare } from "../src/engine/score.ts";
import { type SeatView, seatView } from "../src/engine/view.ts";
import { deck, fixtureFor, timed } from "./support/fixtures.ts";
import { crossEntropy } from "./training/cross-entropy.ts";

const [part, games] = process.argv.slice(2);
const MIX: readonly Strategy[] = ["easy", "normal", "normal", "rusher", "expert", "expert"];
const SEAT_COUNTS = [2, 2, 2, 3, 4, 5];

const FIRST_GUESS: Calibration = { spread: 2.5, spreadPerContract: 0.5, narrowing: 0.1 };

type Decide = (view: SeatView, order: Order) => Order;

/** To keep games quick, `expert` plans its turns without looking ahead. `meddle` may replace any order. */
function gameOf(players: readonly Strategy[], seed: number, meddle: Decide = (_, order) => order): Played {
  const dice = seededDice(seed);
  return playGame(setUp(fixtureFor(players, dice(60), seed), dice), dice, (view, roll) => {
    const question = { player: must(players[view.seat]), view, contracts: deck, seed: roll };
    const { order } =
      question.player === "expert" ? expertChoice(question, { ...SEARCH, effort: 0 }) : choose(question);
    return meddle(view, order);
  });
}

/** Half the tables are of one level. At the others an early lead says more, as it hints at who plays better. */
function mixedGame(seed: number): Played {
  const dice = seededDice(seed + 1);
  const level = dice(2) === 0 ? pick(MIX, dice) : undefined;
  const players = range(pick(SEAT_COUNTS, dice)).map(() => level ?? pick(MIX, dice));
  return gameOf(players, seed);
}

function fit(total: number): void {
  const turns = range(total).flatMap((n) => {
    const { record, game } = mixedGame(-5_000_000 - 2 * n);
    const wins = record.seats.map((_, seat) => winShare(game, seat));
    const sample = reviewTasks(record).filter(({ turn }) => (turn + n) % 3 === 0);
    return sample.map(({ table, hands }) => ({ outlook: outlookOf(table, hands, deck), wins }));
  });
  const likelihood = (calibration: Calibration): number =>
    sum(turns, ({ outlook, wins }) => {
      const chances = chancesOf(outlook, calibration);
      return sum(range(wins.length), (seat) => must(wins[seat]) * Math.log(must(chances[seat]) + 0.001));
    });
  const search = { generations: 15, population: 24, elite: 6, floorOf: () => 0, dice: seededDice(-5) };
  console.log(JSON.stringify(crossEntropy(FIRST_GUESS, search, () => likelihood)));
}

/** Every seat in every row but the last, which is the result itself. */
function calibrationTable(total: number): void {
  const forecasts = range(total).flatMap((n) => {
    const { record, game } = mixedGame(5_000_000 + 2 * n);
    const even = new Set(record.seats.map(({ name }) => name)).size === 1;
    const parts = reviewTasks(record).map((task) => runReviewTask({ ...task, moves: [] }));
    const rows = assembleReview(record, parts).chances.slice(0, -1);
    return rows.flatMap((row) => row.map((chance, seat) => ({ chance, won: winShare(game, seat), even })));
  });
  const tenths = groupBy(forecasts, ({ chance }) => Math.min(9, Math.floor(chance * 10)));
  const verdict = (group: typeof forecasts): string =>
    `said ${percent(sum(group, (it) => it.chance) / group.length)}, won ${percent(sum(group, (it) => it.won) / group.length)}`;
  console.log(`Chances in ${total} games`);
  console.table(
    range(10).map((tenth) => {
      const all = tenths.get(tenth) ?? [];
      const [even, uneven] = [true, false].map((kind) => verdict(all.filter((it) => it.even === kind)));
      return { forecasts: all.length, all: verdict(all), "one level": even, "mixed levels": uneven };
    }),
  );
}

/** In a round drawn at random, one seat's next contract, factory or track is replaced by taking money. */
function blunders(level: Strategy, total: number): void {
  let [planted, noticed, listed] = [0, 0, 0];
  for (let n = 0; planted < total; n++) {
    const seat = n % 2;
    const round = 2 + seededDice(n)(14);
    let [moves, blunder] = [0, -1];
    const { record } = gameOf([level, level], 6_100_000 + n, (view, order) => {
      const due = blunder < 0 && view.seat === seat && view.turn.round >= round && !view.turn.bonus;
      moves++;
      if (!due || order.do === "money" || order.do === "draw") return order;
      blunder = moves - 1;
      return { seat, do: "money" };
    });
    if (blunder < 0) continue;
    const parts = reviewTasks(record, seat).flatMap((task) => (task.moves.length > 0 ? [runReviewTask(task)] : []));
    const isBlunder = ({ move }: Mistake): boolean => move === blunder;
    planted++;
    if (parts.some(({ mistakes }) => mistakes.some(isBlunder))) noticed++;
    if (assembleReview(record, parts).mistakes.some(isBlunder)) listed++;
    if (planted % Math.ceil(total / 5) !== 0 && planted !== total) continue;
    const rate = wordRate(winRate(listed, planted));
    console.log(
      `Of ${planted} blunders in games of ${level}, ${noticed} were judged mistakes and ${rate} made the three`,
    );
  }
}

function cost(total: number): void {
  for (const n of range(total)) {
    const { record, game } = simulate(fixtureFor(["normal", n % 2 === 0 ? "easy" : "normal"], n, 7_000_000 + n));
    const tasks = reviewTasks(record).map((task) => timed(() => runReviewTask(task)).milliseconds);
    const expert = timed(() => {
      for (const { before, move } of replay(record).steps) {
        choose({ player: "expert", view: seatView(before, move.seat), contracts: deck, seed: n });
      }
    });
    const turns = sum(tasks, Number) / (expert.milliseconds / game.turn.number);
    const slowest = Math.max(...tasks).toFixed(0);
    console.log(
      `A review of two seats: ${(sum(tasks, Number) / 1000).toFixed(1)} s, or ${turns.toFixed(0)} of expert's turns; slowest task ${slowest} ms`,
    );
  }
}

const size = (usual: number): number => Number(games ?? usual);
if (part === "fit") fit(size(500));
if (!part || part === "chances") calibrationTable(size(600));
if (!part || part === "blunders") {
  blunders("expert", size(40));
  blunders("normal", Math.ceil(size(40) / 2));
}
if (!part || part === "cost") cost(size(3));
