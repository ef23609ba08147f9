// `fair-start fit [games] [seats] [--short]` finds the head starts in src/engine/house-rules.ts, on negative seeds.
// `fair-start [level] [games] [seats] [--short]` measures each seat's wins with them, on positive ones.
import { parseArgs } from "node:util";
import { STRATEGIES, type Strategy } from "../src/ai/levels.ts";
import simulate from "../src/ai/simulation.ts";
import { percent, percentile, winRate, wordRate } from "../src/ai/tally.ts";
import { type HouseRules, rulesFor } from "../src/engine/house-rules.ts";
import { count, maxBy, must, range, sum } from "../src/engine/lists.ts";
import { scoresOf, winShare } from "../src/engine/score.ts";
import { fixtureFor } from "./support/fixtures.ts";

const { values, positionals } = parseArgs({ options: { short: { type: "boolean" } }, allowPositionals: true });
const [task = "normal", games, only] = positionals;
const LENGTH: HouseRules = values.short ? ["short"] : [];
const SEAT_COUNTS = only ? [Number(only)] : [2, 3, 4, 5];
const MOST_POINTS = 10;

/** Every list of head starts that begins with 0 and never falls. */
function ladders(seats: number): number[][] {
  if (seats === 1) return [[0]];
  return ladders(seats - 1).flatMap((lower) =>
    range(MOST_POINTS + 1).flatMap((points) => (points >= must(lower.at(-1)) ? [[...lower, points]] : [])),
  );
}

/** `normal` pays no heed to the score, so one set of games can be scored again with any head starts. */
function fit(seats: number, total: number): void {
  const players = range(seats).map(() => "normal" as const);
  const results = range(total).map((n) => {
    const { game } = simulate({ ...fixtureFor(players, n, -(seats * 1_000_000 + n)), houseRules: LENGTH });
    // The fraction breaks a tie by fulfilled contracts.
    return scoresOf(game).map((score, seat) => score.total + must(game.companies[seat]).fulfilled.length / 64);
  });
  const sharesWith = (headStart: readonly number[]): number[] => {
    const shares = headStart.map(() => 0);
    for (const result of results) {
      const totals = result.map((points, seat) => points + must(headStart[seat]));
      const best = Math.max(...totals);
      const share = 1 / count(totals, (points) => points === best) / total;
      for (const [seat, points] of totals.entries()) if (points === best) shares[seat] = must(shares[seat]) + share;
    }
    return shares;
  };
  const best = must(maxBy(ladders(seats), (ladder) => -sum(sharesWith(ladder), (share) => (share - 1 / seats) ** 2)));
  for (const ladder of [players.map(() => 0), best]) {
    console.log(`${seats} players: ${JSON.stringify(ladder)} gives ${sharesWith(ladder).map(percent).join(", ")}`);
  }
}

function measure(level: Strategy, seats: number, total: number): void {
  const players = range(seats).map(() => level);
  const houseRules: HouseRules = ["fair-start", ...LENGTH];
  const headStart = JSON.stringify(rulesFor("standard", seats, houseRules).headStart);
  const rounds: number[] = [];
  let wins = players.map(() => 0);
  for (let played = 1; played <= total; played++) {
    const { game } = simulate({ ...fixtureFor(players, played, 40_000_000 + seats * 1_000_000 + played), houseRules });
    wins = wins.map((won, seat) => won + winShare(game, seat));
    rounds.push(game.turn.round);
    if (played % Math.ceil(total / 4) !== 0 && played !== total) continue;
    const rates = wins.map((won) => wordRate(winRate(won, played))).join(", ");
    const lengths = [0.05, 0.5, 0.95, 1].map((share) => percentile(rounds, share)).join("/");
    console.log(`${seats} × ${level}, ${headStart}, ${played} games: ${rates}; rounds 5/50/95/most: ${lengths}`);
  }
}

const level = STRATEGIES.find((name) => name === task);
if (!level && task !== "fit") throw new Error(`Give fit, or one of ${STRATEGIES.join(", ")}.`);
for (const seats of SEAT_COUNTS) {
  if (level) measure(level, seats, Number(games ?? 2000));
  else fit(seats, Number(games ?? 4000));
}
