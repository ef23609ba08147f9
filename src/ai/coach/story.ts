// What decided a game for one seat, from the facts of its record.

import { boardOf } from "../../engine/board.ts";
import type { Event } from "../../engine/event.ts";
import { companyOf, type Game, handOf } from "../../engine/game.ts";
import { type Part, partsOf } from "../../engine/lead.ts";
import { count, maxBy, must, sum } from "../../engine/lists.ts";
import { BANK } from "../../engine/move.ts";
import type { Replay, Step } from "../../engine/record.ts";
import { holdersOf, placesOf, purpleShare, scoresOf, winnersOf } from "../../engine/score.ts";
import { GOODS, type Good, type Hex, type Seat } from "../../engine/vocabulary.ts";

/** A figure of the story's own seat, and the same of its rival. */
export interface Figures {
  readonly own: number;
  readonly rival: number;
}

export type Cause =
  /** Contracts fulfilled, and the loser's cards that were left in the hand. */
  | ({ readonly code: "race"; readonly left: number } & Figures)
  /** Points on the average fulfilled contract, in tenths. */
  | ({ readonly code: "cards" } & Figures)
  /** From `round` on, the loser had none of a colour in a factory, and the winner had some; what buying it then cost. */
  | {
      readonly code: "ran-out";
      readonly good: Good;
      readonly round: number;
      readonly goods: number;
      readonly money: number;
    }
  /** Dollars paid to the other for goods and links; dollars paid to the bank for goods. */
  | ({ readonly code: "tolls" | "bank" } & Figures)
  /** Factories emptied, and how many of the loser's were not. */
  | ({ readonly code: "factories"; readonly unemptied: number } & Figures)
  /** Purple cities that only the winner had. */
  | { readonly code: "purple"; readonly cities: readonly Hex[]; readonly points: number };

/** The round in which a seat's chances fell furthest: from the start of one of its turns to the start of the next. */
export interface Fall {
  readonly turn: number;
  readonly from: number;
  readonly to: number;
  readonly cause: "mistake" | "rival" | "luck";
  /** The turn that caused it. */
  readonly byTurn: number;
}

export interface Story {
  readonly seat: Seat;
  /** The winner or, for a winner, the best of the others. */
  readonly rival: Seat;
  readonly totals: Figures;
  /** Whether its own seat was ahead of the rival by the game's rules, which break a tie by contracts. */
  readonly leads: boolean;
  /** Level on points, but not on contracts. */
  readonly isTieBreak: boolean;
  /** Those of the two who forfeited, and so lost whatever the score. */
  readonly forfeits: readonly Seat[];
  /** The part of the score in which the one with more points gained the most. */
  readonly part: { readonly name: Part } & Figures;
  /** What gave that one their lead, the weightiest first. */
  readonly causes: readonly Cause[];
  readonly fall: Fall | null;
  /** The turn of its own that raised its chances the most, luck aside. */
  readonly best: { readonly turn: number; readonly from: number; readonly to: number } | null;
}

/** What the review found in each turn. */
export interface Evidence {
  readonly chances: readonly (readonly number[])[];
  /** By turn, then by seat: how much of the change in that turn came of the cards that were drawn. */
  readonly luck: ReadonlyMap<number, readonly number[]>;
  /** By turn: the chance that its player gave up. */
  readonly costs: ReadonlyMap<number, number>;
}

const MOST_CAUSES = 2;
/** In points. */
const LEAST_WEIGHT = 2;
const DOLLAR = 0.4;
/** In dollars. Running out of a colour turns no game for less. */
const LEAST_SHORTAGE = 8;
/** Less is within the chart's own noise. */
const LEAST_CHANGE = 0.02;

export function storyOf(played: Replay, forfeits: readonly Seat[], seat: Seat, found: Evidence): Story {
  const { game } = played;
  const winners = winnersOf(game, forfeits);
  // Where a forfeit settled it, the result's row says nothing of how the game was played.
  const evidence = forfeits.length > 0 ? { ...found, chances: found.chances.slice(0, -1) } : found;
  const scores = scoresOf(game);
  const others = [...scores.keys()].filter((it) => it !== seat);
  const rival = must(maxBy(others, (it) => must(scores[it]).total + (winners.includes(it) ? 1e6 : 0)));
  const figures = (figure: (of: Seat) => number): Figures => ({ own: figure(seat), rival: figure(rival) });
  const totals = figures((it) => must(scores[it]).total);
  const places = figures((it) => must(placesOf(game)[it]));
  const leads = places.own < places.rival;
  const [winner, loser] = leads ? [seat, rival] : [rival, seat];
  const name = must(maxBy(partsOf(game), (part) => (scores[winner]?.[part] ?? 0) - (scores[loser]?.[part] ?? 0)));
  return {
    seat,
    rival,
    totals,
    leads,
    isTieBreak: totals.own === totals.rival && places.own !== places.rival,
    forfeits: forfeits.filter((it) => it === seat || it === rival),
    part: { name, ...figures((it) => scores[it]?.[name] ?? 0) },
    causes: causesOf(played, winner, loser, figures),
    fall: fallOf(game, seat, evidence),
    best: bestOf(game, seat, evidence),
  };
}

function causesOf(
  { game, steps }: Replay,
  winner: Seat,
  loser: Seat,
  figures: (figure: (of: Seat) => number) => Figures,
): Cause[] {
  const scores = scoresOf(game);
  const lead = (figure: (of: Seat) => number): number => figure(winner) - figure(loser);
  const bills = (seat: Seat): Extract<Event, { did: "fulfil" }>[] =>
    steps.flatMap(({ event }) => (event.did === "fulfil" && event.seat === seat ? [event] : []));
  const fulfilled = (seat: Seat): number => companyOf(game, seat).fulfilled.length;
  const average = (seat: Seat): number => must(scores[seat]).contracts / Math.max(1, fulfilled(seat));
  const emptied = (seat: Seat): number => count(game.factories, (it) => it.seat === seat && it.goods === 0);
  const tolls = (seat: Seat): number =>
    sum(bills(seat), ({ bill }) => bill.seats[seat === winner ? loser : winner] ?? 0);
  const bank = (seat: Seat): number => sum(bills(seat), ({ bill }) => bill.bank);
  const purples = boardOf(game.map)
    .cities.map(({ hex }) => ({ hex, holders: game.tiles[hex] === "purple" ? holdersOf(game, hex) : [] }))
    .filter(({ holders }) => holders.includes(winner) && !holders.includes(loser));
  const shortages = GOODS.flatMap((good) => shortageOf(steps, game, good, winner, loser) ?? []);
  const shortage = maxBy(
    shortages.filter(({ money }) => money >= LEAST_SHORTAGE),
    ({ money }) => money,
  );

  const weighed: (readonly [number, Cause])[] = [
    [lead(fulfilled) * average(loser), { code: "race", left: handOf(game, loser).length, ...figures(fulfilled) }],
    [lead(average) * fulfilled(loser) * 0.8, { code: "cards", ...figures((seat) => Math.round(average(seat) * 10)) }],
    [
      lead(emptied) > 0 ? lead((seat) => must(scores[seat]).factories) : 0,
      {
        code: "factories",
        unemptied: count(game.factories, (it) => it.seat === loser && it.goods > 0),
        ...figures(emptied),
      },
    ],
    [
      lead((seat) => must(scores[seat]).cities),
      {
        code: "purple",
        cities: purples.map(({ hex }) => hex),
        points: sum(purples, ({ holders }) => purpleShare(game, holders.length)),
      },
    ],
    // A toll counts twice, as the one loses what the other gains.
    [-lead(tolls) * DOLLAR * 2, { code: "tolls", ...figures(tolls) }],
    // What a shortage cost is not told twice.
    [(-lead(bank) - (shortage?.money ?? 0)) * DOLLAR, { code: "bank", ...figures(bank) }],
    ...(shortage ? [[(shortage.money + shortage.goods) * DOLLAR * 2, shortage] as const] : []),
  ];
  return weighed
    .filter(([weight]) => weight >= LEAST_WEIGHT)
    .toSorted(([a], [b]) => b - a)
    .slice(0, MOST_CAUSES)
    .map(([, cause]) => cause);
}

function shortageOf(
  steps: readonly Step[],
  end: Game,
  good: Good,
  winner: Seat,
  loser: Seat,
): Extract<Cause, { code: "ran-out" }> | undefined {
  const stock = ({ factories }: Game, seat: Seat): number =>
    sum(factories, (it) => (it.seat === seat && it.good === good ? it.goods : 0));
  const since = steps.findLastIndex(({ before }) => stock(before, loser) > 0) + 1;
  const rest = steps.slice(since);
  const first = rest[0];
  if (!first || since === 0 || stock(end, loser) > 0 || rest.every(({ before }) => stock(before, winner) === 0))
    return undefined;
  const prices = rest.flatMap(({ before, event }) => {
    if (event.did !== "fulfil" || event.seat !== loser) return [];
    const { bankPrice, rivalFee } = before.rules;
    return event.deliveries.flatMap(({ from, via = [] }, n) =>
      event.contract.goods[n] === good ? [from === BANK ? bankPrice : rivalFee * (1 + via.length)] : [],
    );
  });
  const { round } = must(steps[since - 1]).before.turn;
  return prices.length > 0
    ? { code: "ran-out", good, round, goods: prices.length, money: sum(prices, Number) }
    : undefined;
}

function turnsOf({ companies }: Game, seat: Seat, { chances }: Evidence): number[] {
  return [...chances.keys()].slice(0, -1).filter((turn) => turn % companies.length === seat);
}

function fallOf(game: Game, seat: Seat, evidence: Evidence): Fall | null {
  const { chances, luck, costs } = evidence;
  const seats = game.companies.length;
  const last = chances.length - 1;
  const at = (row: number): number => must(chances[Math.min(row, last)]?.[seat]);
  const turn = maxBy(turnsOf(game, seat, evidence), (it) => at(it) - at(it + seats));
  if (turn === undefined || at(turn) - at(turn + seats) < LEAST_CHANGE) return null;

  const round = [...chances.keys()].slice(turn, Math.min(turn + seats, last));
  const badLuck = (it: number): number => -(luck.get(it)?.[seat] ?? 0);
  const rivals = round.length > 1 ? round.slice(1) : turn > 0 ? [turn - 1] : [];
  const suspects = [
    // A mistake also shows in the reply that it allows.
    ...(costs.has(turn) ? [{ cause: "mistake", byTurn: turn, share: 2 * must(costs.get(turn)) } as const] : []),
    ...round.flatMap((it) => (badLuck(it) > 0 ? [{ cause: "luck", byTurn: it, share: badLuck(it) } as const] : [])),
    ...rivals.map((it) => ({ cause: "rival", byTurn: it, share: at(it) - at(it + 1) - badLuck(it) }) as const),
  ];
  const suspect = maxBy(suspects, ({ share }) => share);
  return suspect ? { turn, from: at(turn), to: at(turn + seats), cause: suspect.cause, byTurn: suspect.byTurn } : null;
}

function bestOf(game: Game, seat: Seat, evidence: Evidence): Story["best"] {
  const { chances, luck, costs } = evidence;
  const at = (row: number): number => must(chances[row]?.[seat]);
  // The last row is the result, to which the last turn need have added nothing.
  const sound = turnsOf(game, seat, evidence).filter(
    (turn) => !costs.has(turn) && turn < chances.length - 2 && at(turn + 1) >= at(turn),
  );
  const turn = maxBy(sound, (it) => at(it + 1) - at(it) - (luck.get(it)?.[seat] ?? 0));
  return turn === undefined ? null : { turn, from: at(turn), to: at(turn + 1) };
}
