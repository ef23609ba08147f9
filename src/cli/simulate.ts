import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Piscina } from "piscina";
import { STRATEGIES, type Strategy } from "../ai/levels.ts";
import type { Fixture, Played } from "../ai/simulation.ts";
import { percentile, type Rate, winRate, wordRate } from "../ai/tally.ts";
import { seededDice } from "../engine/dice.ts";
import { HOUSE_RULES, rulesFor } from "../engine/house-rules.ts";
import { count, must, range, sum } from "../engine/lists.ts";
import { FEWEST_SEATS, MOST_SEATS } from "../engine/numbers.ts";
import type { Rules } from "../engine/rules.ts";
import { scoresOf, winShare } from "../engine/score.ts";
import type { GameMap } from "../engine/vocabulary.ts";
import { type Box, openBox } from "../formats/box.ts";
import { openMap } from "../formats/map.ts";
import { deckSizeProblem } from "../formats/map-checks.ts";
import { writeRecord } from "../formats/record.ts";
import { Denial } from "../text/denial.ts";
import { findMap, meansRandom } from "../text/maps.ts";
import { lines, oneOf, type Phrase, say } from "../text/phrase.ts";
import { wordProblem } from "../text/problems.ts";
import { wordHouseRules } from "../text/rules.ts";
import { asPlain } from "../text/wording.ts";
import { print, requireFile, writeFile } from "./terminal.ts";

export interface SimulateOptions {
  readonly players: string;
  readonly games: number;
  readonly map: string;
  readonly seed: number;
  readonly difficulty: number;
  readonly fairStart?: boolean;
  readonly short?: boolean;
  readonly out?: string;
  readonly json?: boolean;
}

/** One game's outcome, by entry in `--players` rather than by seat. */
interface Outcome {
  readonly over: boolean;
  readonly rounds: number;
  readonly wins: readonly number[];
  readonly scores: readonly number[];
}

/** The public format that `simulate --json` prints. */
interface Report {
  readonly games: number;
  readonly unfinished: number;
  readonly seed: number;
  readonly rounds: { readonly mean: number; readonly median: number; readonly fewest: number; readonly most: number };
  readonly players: readonly {
    name: Strategy;
    wins: number;
    winRate: number;
    interval: Rate["interval"];
    meanScore: number;
  }[];
}

export async function simulateGames(options: SimulateOptions): Promise<void> {
  const box = openBox();
  const players = readPlayers(options.players);
  const asked = { "fair-start": options.fairStart, short: options.short };
  const houseRules = HOUSE_RULES.filter((name) => asked[name]);
  const maps = mapsFor(box, options.map, rulesFor("standard", players.length, houseRules));
  const dice = seededDice(options.seed);
  const threads = Math.min(options.games, availableParallelism());
  const pool = new Piscina<Fixture, Played>({
    filename: new URL("../ai/simulation.js", import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
  });
  const outcomes: Outcome[] = [];

  const playOne = async (n: number, seed: number): Promise<void> => {
    const seatOf = (entry: number): number => (entry + n) % players.length;
    const seated = range(players.length).map((seat) => must(players.find((_, entry) => seatOf(entry) === seat)));
    // The map changes only after a full rotation, so that every entry gets every seat on it.
    const map = must(maps[Math.floor(n / players.length) % maps.length]);
    const { record, game } = await pool.run({
      map,
      deck: box.deck,
      players: seated,
      difficulty: options.difficulty,
      seed,
      houseRules,
    });
    if (options.out) writeFile(join(options.out, `game-${String(n + 1).padStart(4, "0")}.json`), writeRecord(record));
    const scores = scoresOf(game);
    outcomes[n] = {
      over: game.over,
      rounds: game.turn.round,
      wins: players.map((_, entry) => winShare(game, seatOf(entry))),
      scores: players.map((_, entry) => must(scores[seatOf(entry)]).total),
    };
  };
  const queue = range(options.games)
    .map(() => dice(2 ** 31))
    .entries();
  let done = 0;
  try {
    await Promise.all(
      range(threads * 2).map(async () => {
        for (const [n, seed] of queue) {
          await playOne(n, seed);
          showProgress(++done, options.games);
        }
      }),
    );
  } finally {
    await pool.destroy();
  }
  const report = reportOn(players, outcomes, options.seed);
  print(options.json ? JSON.stringify(report) : lines([wordHouseRules(houseRules), wordReport(report)]));
}

function readPlayers(typed: string): Strategy[] {
  const players = typed.split(",").map((name) => STRATEGIES.find((player) => player === name.trim().toLowerCase()));
  const known = players.filter((player) => player !== undefined);
  const sound = known.length === players.length && count(known, (player) => player === "automa") <= 1;
  if (!sound || known.length < FEWEST_SEATS || known.length > MOST_SEATS)
    throw new Denial(say("cli.players", { names: oneOf(STRATEGIES) }));
  return known;
}

function mapsFor(box: Box, typed: string, rules: Rules): readonly GameMap[] {
  const { seats } = rules;
  if (meansRandom(typed))
    return box.maps.filter(({ players = [seats, seats] }) => players[0] <= seats && seats <= players[1]);
  const map = typed.endsWith(".json") ? requireFile(typed, openMap) : findMap(box.maps, typed);
  const tooSmall = deckSizeProblem(map.deck ?? box.deck, rules);
  if (tooSmall) throw new Denial(wordProblem(tooSmall));
  return [map];
}

function showProgress(done: number, games: number): void {
  const progress = asPlain(say("cli.progress", { done, games }));
  if (process.stderr.isTTY) process.stderr.write(`\r${progress}${done === games ? "\n" : ""}`);
  else if (done === games || done % Math.ceil(games / 10) === 0) process.stderr.write(`${progress}\n`);
}

function reportOn(players: readonly Strategy[], outcomes: readonly Outcome[], seed: number): Report {
  const games = outcomes.length;
  const rounds = outcomes.map((outcome) => outcome.rounds);
  return {
    games,
    unfinished: count(outcomes, ({ over }) => !over),
    seed,
    rounds: {
      mean: sum(rounds, Number) / games,
      median: percentile(rounds, 0.5),
      fewest: percentile(rounds, 0),
      most: percentile(rounds, 1),
    },
    players: players.map((name, entry) => {
      const wins = sum(outcomes, (outcome) => must(outcome.wins[entry]));
      const { rate, interval } = winRate(wins, games);
      return {
        name,
        wins,
        winRate: rate,
        interval,
        meanScore: sum(outcomes, ({ scores }) => must(scores[entry])) / games,
      };
    }),
  };
}

function wordReport({ games, unfinished, rounds, players }: Report): Phrase {
  return lines([
    say("cli.simulated", { games, unfinished, median: rounds.median, fewest: rounds.fewest, most: rounds.most }),
    ...players.map(({ name, winRate: rate, interval, meanScore }) =>
      say("cli.player", { name: name.padEnd(6), rate: wordRate({ rate, interval }), score: meanScore.toFixed(1) }),
    ),
  ]);
}
