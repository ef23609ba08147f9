// How good reviews are, on games of mixed levels.
//   review [chances|blunders|cost] [games]   measures, on positive seeds
//   review fit [games]                       finds the calibration in src/ai/coach/chances.ts, on negative ones

import choose from "../src/ai/choose.ts";
import { type Calibration, chancesOf, outlookOf } from "../src/ai/coach/chances.ts";
import { contractsToGo, type Difference } from "../src/ai/coach/differences.ts";
import { expertChoice } from "../src/ai/expert/expert.ts";
import { SEARCH } from "../src/ai/expert/search.ts";
import type { Strategy } from "../src/ai/levels.ts";
import { assembleReview, reviewOf, reviewTasks, runReviewTask } from "../src/ai/review.ts";
import { roadsAhead } from "../src/ai/roads.ts";
import simulate, { type Played, playGame, setUp } from "../src/ai/simulation.ts";
import { percent, winRate, wordRate } from "../src/ai/tally.ts";
import { pick, seededDice } from "../src/engine/dice.ts";
import { companyOf } from "../src/engine/game.ts";
import { groupBy, maxBy, must, range, sum } from "../src/engine/lists.ts";
import { isLinked } from "../src/engine/network.ts";
import type { Order } from "../src/engine/order.ts";
import type { Step } from "../src/engine/record.ts";
import { replay } from "../src/engine/record.ts";
import { winShare, worthOf } from "../src/engine/score.ts";
import { isLastRound } from "../src/engine/turn.ts";
import { publicView, type SeatView, seatView } from "../src/engine/view.ts";
import { cardsToDraw, factorySites } from "../src/planning/options.ts";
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
    const sample = reviewTasks(record).filter(({ start }) => (start.turn.number + n) % 3 === 0);
    return sample.map(({ start }) => ({ outlook: outlookOf(publicView(start), start.hands, deck), wins }));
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
    const parts = reviewTasks(record).map((task) => runReviewTask({ ...task, isJudged: false }));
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

/** A kind of bad turn: what is played in place of `expert`'s order, if the moment suits, and the reasons that would be right. */
interface Blunder {
  readonly plant: (view: SeatView, order: Order, isBegun: boolean) => Order | undefined;
  readonly reasons: readonly Difference["code"][];
  /** Whether the rest of the game bears it out as that kind. */
  readonly holds?: (turn: readonly Step[], reply: readonly Step[]) => boolean;
}

const isFirstAction = ({ turn }: SeatView): boolean => turn.actionsLeft === 2 && !turn.bonus;
const isUseful = (order: Order): boolean => order.do !== "money" && order.do !== "draw";

/** A link to the free goods city that is worth the most, if one action reaches one. */
function linkToSite(view: SeatView): Order | undefined {
  const { seat } = view;
  const roads = roadsAhead(view, seat).filter(
    ({ placements, price, route }) =>
      placements <= 2 &&
      price <= companyOf(view, seat).money &&
      view.tiles[route.to] !== "purple" &&
      !isLinked(view, route.to),
  );
  const best = maxBy(roads, ({ route }) => worthOf(view, view.tiles[route.to]));
  return best && { seat, do: "track", steps: best.route.steps };
}

const BLUNDERS: Record<string, Blunder> = {
  "A wasted action": {
    plant: (view, order, isBegun) =>
      !isBegun && !view.turn.bonus && isUseful(order) ? { seat: view.seat, do: "money" } : undefined,
    reasons: ["actions"],
  },
  "A link that hands over a site": {
    plant: (view, order) =>
      view.turn.actionsLeft === 1 && !view.turn.bonus && order.do !== "track" ? linkToSite(view) : undefined,
    reasons: ["site-handed"],
    holds: (turn, reply) =>
      reply.some(
        ({ event }) =>
          event.did === "factory" && !isLinked(turn[0].before, event.city) && isLinked(reply[0].before, event.city),
      ),
  },
  "A slow turn near the end": {
    plant(view, order, isBegun) {
      const isDue =
        isBegun || (isFirstAction(view) && contractsToGo(view) <= 3 && !isLastRound(view) && order.do === "fulfil");
      if (!isDue) return undefined;
      const [city] = factorySites(view, view.seat);
      const slow = cardsToDraw(view) > 0 && !isBegun ? { seat: view.seat, do: "draw" as const } : undefined;
      return city
        ? { seat: view.seat, do: "factory", city }
        : (linkToSite(view) ?? slow ?? { seat: view.seat, do: "money" });
    },
    reasons: ["race"],
  },
};

/** One turn of one seat is spoilt, in the first round that suits from one drawn at random. */
function blunders(kind: string, total: number): void {
  const { plant, reasons, holds = () => true } = BLUNDERS[kind];
  let [planted, listed, explained] = [0, 0, 0];
  for (let n = 0; planted < total; n++) {
    const seat = n % 2;
    const round = 2 + seededDice(n)(11);
    let spoilt: number | undefined;
    const { record } = gameOf(["expert", "expert"], 6_100_000 + n, (view, order) => {
      const { number } = view.turn;
      const bad =
        view.seat === seat &&
        view.turn.round >= round &&
        (spoilt ?? number) === number &&
        plant(view, order, spoilt === number);
      if (bad) spoilt = number;
      return bad || order;
    });
    if (spoilt === undefined) continue;
    const [turn, reply] = [spoilt, spoilt + 1].map((it) =>
      replay(record).steps.filter(({ before }) => before.turn.number === it),
    );
    if (!holds(turn, reply)) continue;
    const lesson = reviewOf(record, seat).lessons.find((it) => it.turn === spoilt);
    planted++;
    if (lesson) listed++;
    if (lesson?.reasons.some(({ code }) => reasons.includes(code))) explained++;
  }
  console.log(
    `${kind}: of ${total}, ${listed} were lessons, and ${explained} had the right reason, ${wordRate(winRate(explained, total))}`,
  );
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
if (!part || part === "blunders") for (const kind of Object.keys(BLUNDERS)) blunders(kind, size(40));
if (!part || part === "cost") cost(size(3));
