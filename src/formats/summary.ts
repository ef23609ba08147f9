import { type Game, handOf } from "../engine/game.ts";
import { count, must } from "../engine/lists.ts";
import { type Score, scoresOf, winnersOf } from "../engine/score.ts";
import type { Bonus, Hex, Seat } from "../engine/vocabulary.ts";

/** The public format that `replay --json` prints. */
export interface Summary {
  readonly over: boolean;
  readonly round: number;
  readonly next: Seat | null;
  readonly bonus: Bonus | null;
  readonly winners: readonly Seat[];
  readonly goods: Readonly<Record<Hex, number>>;
  readonly seats: readonly {
    readonly money: number;
    readonly hand: readonly number[];
    readonly fulfilled: readonly number[];
    readonly links: number;
    readonly score: Score;
  }[];
}

export function summarise(game: Game, forfeits?: readonly Seat[]): Summary {
  const scores = scoresOf(game);
  return {
    over: game.over,
    round: game.turn.round,
    next: game.turn.seat,
    bonus: game.turn.bonus,
    winners: winnersOf(game, forfeits),
    goods: Object.fromEntries(game.factories.map(({ city, goods }) => [city, goods])),
    seats: game.companies.map(({ money, fulfilled }, seat) => ({
      money,
      hand: handOf(game, seat)
        .map(({ id }) => id)
        .toSorted((a, b) => a - b),
      fulfilled: fulfilled.map(({ id }) => id),
      links: count(game.links, (link) => link.seat === seat),
      score: must(scores[seat]),
    })),
  };
}
