// `fair-start fit [games]` finds the head starts in src/engine/head-start.ts, on negative seeds.
// `fair-start [level] [games] [seats]` measures each seat's wins with them, on positive ones.
import { STRATEGIES, type Strategy } from "../src/ai/levels.ts";
import simulate from "../src/ai/simulation.ts";
import { percent, winRate, wordRate } from "../src/ai/tally.ts";
import { rulesFor } from "../src/engine/house-rules.ts";
import { count, maxBy, must, range, sum } from "../src/engine/lists.ts";
import { scoresOf, winShare } from "../src/engine/score.ts";
import { fixtureFor } from "./support/fixtures.ts";

const [task = "normal", games, only] = process.argv.slice(2);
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
    const { game } = simulate(fixtureFor(players, n, -(seats * 1_000_000 + n)));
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
  console.log(`${seats} players: ${JSON.stringify(best)} gives ${sharesWith(best).map(percent).join(", ")}`);
}

function measure(level: Strategy, seats: number, total: number): void {
  const players = range(seats).map(() => level);
  let wins = players.map(() => 0);
  for (let played = 1; played <= total; played++) {
    const fixture = fixtureFor(players, played, 40_000_000 + seats * 1_000_000 + played);
    const { game } = simulate({ ...fixture, houseRules: ["fair-start"] });
    wins = wins.map((won, seat) => won + winShare(game, seat));
    if (played % Math.ceil(total / 4) !== 0 && played !== total) continue;
    const rates = wins.map((won) => wordRate(winRate(won, played)));
    console.log(
      `${seats} × ${level}, ${JSON.stringify(rulesFor("standard", seats, ["fair-start"]).headStart)}, ${played} games: ${rates.join(", ")}`,
    );
  }
}

const level = STRATEGIES.find((name) => name === task);
if (!level && task !== "fit") throw new Error(`Give fit, or one of ${STRATEGIES.join(", ")}.`);
for (const seats of SEAT_COUNTS) {
  if (level) measure(level, seats, Number(games ?? 2000));
  else fit(seats, Number(games ?? 4000));
}
