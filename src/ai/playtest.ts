import { boardOf } from "../engine/board.ts";
import { seededDice } from "../engine/dice.ts";
import type { Game } from "../engine/game.ts";
import { count, must, range, sum } from "../engine/lists.ts";
import { FEWEST_SEATS, MOST_SEATS } from "../engine/numbers.ts";
import { holdersOf, winShare } from "../engine/score.ts";
import type { Contract, GameMap, Hex } from "../engine/vocabulary.ts";
import choose from "./choose.ts";
import { playGame, setUp } from "./simulation.ts";
import { percentile } from "./tally.ts";

/** The median length in rounds of `normal`'s games on Germany, by the number of players. */
export const USUAL_ROUNDS: Readonly<Record<number, number>> = { 2: 19, 3: 13, 4: 11, 5: 9 };
const TOLERANCE = 0.2;
/** A game is given up after this many times the usual length. */
const PATIENCE = 3;

export interface Trial {
  readonly map: GameMap;
  /** For a map that has none of its own. */
  readonly deck: readonly Contract[];
  /** At each number of players. */
  readonly games: number;
}

/** How the games with one number of players went. */
export interface TableReport {
  readonly seats: number;
  readonly games: number;
  readonly unfinished: number;
  /** The median, and the same on Germany. */
  readonly rounds: number;
  readonly usualRounds: number;
  /** By seat. */
  readonly wins: readonly number[];
}

export interface Playtest {
  readonly tables: readonly TableReport[];
  /** Cities that nobody linked in any game. */
  readonly unused: readonly Hex[];
}

/** Lets `normal` play a map at each number of players that it is for. It always gives the same report. */
export function playtest({ map, deck, games }: Trial, stopsAt: (table: TableReport) => boolean): Playtest {
  const [fewest, most] = map.players ?? [FEWEST_SEATS, MOST_SEATS];
  const tables: TableReport[] = [];
  const unused = new Set(boardOf(map).cities.map(({ hex }) => hex));
  // The fullest table first, as it runs short of room and goods soonest.
  for (let seats = Math.max(FEWEST_SEATS, most); seats >= Math.max(FEWEST_SEATS, fewest); seats--) {
    const usualRounds = must(USUAL_ROUNDS[seats]);
    const ends = range(games).map((seed) => playOnce(map, deck, seats, seed, usualRounds * PATIENCE));
    for (const city of unused) if (ends.some((game) => holdersOf(game, city).length > 0)) unused.delete(city);
    const lengths = ends.map(({ turn }) => turn.round);
    const table = {
      seats,
      games,
      unfinished: count(ends, ({ over }) => !over),
      rounds: percentile(lengths, 0.5),
      usualRounds,
      wins: range(seats).map((seat) => sum(ends, (game) => winShare(game, seat))),
    };
    tables.unshift(table);
    if (stopsAt(table)) break;
  }
  return { tables, unused: [...unused] };
}

export function isLikeOurs({ unfinished, rounds, usualRounds }: TableReport): boolean {
  return unfinished === 0 && Math.abs(rounds - usualRounds) <= usualRounds * TOLERANCE;
}

function playOnce(map: GameMap, deck: readonly Contract[], seats: number, seed: number, rounds: number): Game {
  const dice = seededDice(seed);
  const setup = setUp({ map, deck, players: range(seats).map(() => "normal"), difficulty: 0, seed }, dice);
  const decide: Parameters<typeof playGame>[2] = (view) =>
    choose({ player: "normal", view, contracts: setup.deck, seed }).order;
  return playGame(setup, dice, decide, rounds).game;
}
