// Why one turn is better than another: what is so in its line and not in the other's, in points, dollars or actions.

import { boardOf } from "../../engine/board.ts";
import type { Event } from "../../engine/event.ts";
import { companyOf, factoryAt, type Position } from "../../engine/game.ts";
import { count, maxBy, must, sum } from "../../engine/lists.ts";
import { isLinked } from "../../engine/network.ts";
import { isSolo } from "../../engine/rules.ts";
import { type Score, scoresOf, winnersOf, worthOf } from "../../engine/score.ts";
import { isLastRound } from "../../engine/turn.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Colour } from "../../engine/vocabulary.ts";
import { type Contract, GOODS, type Good, type Hex, type Seat } from "../../engine/vocabulary.ts";
import { stockOf } from "../../planning/deliveries.ts";
import { purpleShareFor } from "../../planning/effects.ts";
import { factorySites, quotesFor } from "../../planning/options.ts";
import { routePlanner } from "../../planning/routes.ts";
import { BALANCED } from "../roads.ts";
import type { Line } from "./lines.ts";

/** A figure in the better line, and in the other. */
export interface Pair {
  readonly better: number;
  readonly other: number;
}

export type Difference =
  /** The mover's final points less the best rival's. With `byTieBreak`, the better line is level and wins alone. */
  | ({ readonly code: "result"; readonly byTieBreak?: true } & Pair)
  /** Contracts fulfilled in the turn, with the end `toGo` contracts away. */
  | ({ readonly code: "race"; readonly toGo: number; readonly points: number } & Pair)
  /** The other turn began the last round while its player was behind. */
  | { readonly code: "ends-behind"; readonly points: number }
  /** Points gained in the turn. */
  | ({ readonly code: "contract-points" | "factory-points" | "purple-points" | "money-points" } & Pair)
  /** Points that a rival gains by the turn itself. */
  | ({ readonly code: "rival-points"; readonly seat: Seat } & Pair)
  /** In the other line a rival built here. In the better one nobody could, or the mover had. */
  | { readonly code: "site-handed" | "site-lost"; readonly seat: Seat; readonly city: Hex; readonly points: number }
  /** Actions that are neither taking money nor skipping a bonus. */
  | ({ readonly code: "actions" } & Pair)
  /** Dollars paid for goods for the same contracts, and dollars left. */
  | ({ readonly code: "bill" | "money" } & Pair)
  /** At the next turn, it can be paid for only in the better line. */
  | { readonly code: "affords"; readonly contract: Contract; readonly price: number; readonly otherPrice: number }
  /** At the next turn, the goods of a colour that the hand would have to buy from the bank. */
  | ({ readonly code: "bank"; readonly good: Good } & Pair)
  /** At the next turn: the price of the cards that both hands hold; the number of cards; own goods in stock. */
  | ({ readonly code: "hand-price" | "cards" } & Pair)
  /** A factory that only the better turn builds, or a site or a purple city that only it brings within an action. */
  | { readonly code: "factory" | "site"; readonly city: Hex; readonly good: Colour; readonly points: number }
  | { readonly code: "purple-near"; readonly city: Hex; readonly points: number };

/** With roughly what it is worth, in points. */
type Weighed = readonly [weight: number, difference: Difference];
type Finder = (better: Line, other: Line) => (Weighed | false | undefined)[];

const MOST_DIFFERENCES = 3;
/** The end is near once someone needs no more contracts than this. */
export const NEAR_END = 4;
/** In points. A dollar is worth more than it scores, as it buys goods and track. */
const WORTH = { action: 3, dollar: 0.4, least: 0.7 };

/** The weightiest first. Both lines must start from the same position. */
export function differencesBetween(better: Line, other: Line): Difference[] {
  const hasNextTurn = ({ answered }: Line): boolean => !answered.over && !isLastRound(answered);
  const mayGoOn = (line: Line): boolean => hasNextTurn(line) || isYetToMove(line);
  const finders = [ofResult, ofScores, ofSites, ofActions, ofBills, ...(mayGoOn(better) ? [ofHand, ofProspects] : [])];
  const found = finders.flatMap((find) => find(better, other)).filter((it) => it !== false && it !== undefined);
  const isRace = found.some(([, { code }]) => code === "race");
  return found
    .filter(([weight, { code }]) => weight >= WORTH.least && !(isRace && code === "contract-points"))
    .toSorted(([a], [b]) => b - a)
    .slice(0, MOST_DIFFERENCES)
    .map(([, difference]) => difference);
}

/** A seat's points less those of its best rival. */
export function marginOf(position: Position, seat: Seat): number {
  const totals = scoresOf(position).map(({ total }) => total);
  return must(totals[seat]) - Math.max(...totals.toSpliced(seat, 1));
}

/** How many more contracts the leader needs to begin the last round. */
export function contractsToGo({ rules, companies }: Position): number {
  return Math.max(0, rules.contractsToEnd - Math.max(...companies.map(({ fulfilled }) => fulfilled.length)));
}

/** Whether the mover still has an action in the last round. */
function isYetToMove({ answered: { over, turn, seat, bag } }: Line): boolean {
  return !over && (turn.seat === null ? bag.includes(seat) : turn.seat <= seat);
}

function pairOf(better: Line, other: Line, figure: (line: Line) => number): Pair {
  return { better: figure(better), other: figure(other) };
}

function gainOf({ start, after }: Line, part: keyof Score, seat = start.seat): number {
  return (scoresOf(after)[seat]?.[part] ?? 0) - (scoresOf(start)[seat]?.[part] ?? 0);
}

function did<D extends Event["did"]>(events: readonly Event[], kind: D): Extract<Event, { did: D }>[] {
  return events.filter((event): event is Extract<Event, { did: D }> => event.did === kind);
}

const ofResult: Finder = (better, other) => {
  const { start } = better;
  if (isSolo(start)) return [];
  const margins = better.end && other.end && pairOf(better, other, ({ end }) => marginOf(must(end), start.seat));
  const wins = ({ end }: Line): boolean => end !== null && winnersOf(end).join() === String(start.seat);
  const byTieBreak = margins?.better === 0 && wins(better) && !wins(other);
  const contracts = pairOf(better, other, ({ own }) => did(own, "fulfil").length);
  const points = gainOf(better, "contracts") - gainOf(other, "contracts");
  const toGo = contractsToGo(start);
  const behind = -marginOf(other.after, start.seat);
  const isHasty = !isLastRound(start) && isLastRound(other.after) && !isLastRound(better.after) && behind > 0;
  return [
    margins !== null && [
      (margins.better - margins.other + Number(byTieBreak)) * (wins(better) && !wins(other) ? 9 : 0.9),
      { code: "result", ...margins, ...(byTieBreak && { byTieBreak }) },
    ],
    toGo <= NEAR_END &&
      contracts.better > contracts.other &&
      points > 0 && [points + 3, { code: "race", toGo, points, ...contracts }],
    isHasty && [behind + 5, { code: "ends-behind", points: behind }],
  ];
};

const ofScores: Finder = (better, other) => {
  const { start } = better;
  const own = (part: keyof Score, code: `${"contract" | "factory" | "purple" | "money"}-points`): Weighed => {
    const pair = pairOf(better, other, (line) => gainOf(line, part));
    return [pair.better - pair.other, { code, ...pair }];
  };
  const rivals = isSolo(start) ? [] : [...start.companies.keys()].filter((seat) => seat !== start.seat);
  const isLast = better.after.over || isLastRound(start);
  const gifts = rivals.map((seat): Weighed => {
    // A dollar that tips a rival's money over is worth telling of only at the end.
    const pair = pairOf(better, other, (it) => gainOf(it, "total", seat) - (isLast ? 0 : gainOf(it, "money", seat)));
    return [(pair.other - pair.better) / Math.sqrt(rivals.length), { code: "rival-points", seat, ...pair }];
  });
  return [
    own("contracts", "contract-points"),
    own("factories", "factory-points"),
    own("cities", "purple-points"),
    isLast && own("money", "money-points"),
    maxBy(gifts, ([weight]) => weight),
  ];
};

/** In a line with no replies, a rival is taken to build where the better turn does, if it could. */
const ofSites: Finder = (better, other) => {
  const { start } = better;
  const threats = did(better.own, "factory").flatMap(({ city }) => {
    const isForeseen = other.answered === other.after && !other.after.over && !isLastRound(start) && !isSolo(start);
    const seat = [...start.companies.keys()].find((it) => it !== start.seat && isLinked(other.after, city, it));
    return isForeseen && seat !== undefined && !factoryAt(other.after, city) ? [{ seat, city }] : [];
  });
  const taken = [...did(other.replies, "factory"), ...threats].filter(
    ({ seat, city }) =>
      factorySites(other.after, seat).includes(city) && !factorySites(better.after, seat).includes(city),
  );
  const found = taken.flatMap(({ seat, city }): Weighed[] => {
    const points = worthOf(start, must(start.tiles[city]));
    if (!isLinked(start, city)) return [[points + 3, { code: "site-handed", seat, city, points }]];
    return [[points + 2, { code: "site-lost", seat, city, points }]];
  });
  return [maxBy(found, ([weight]) => weight)];
};

const ofActions: Finder = (better, other) => {
  const useful = pairOf(better, other, ({ own }) => count(own, (it) => it.did !== "money" && it.did !== "skip"));
  return [[(useful.better - useful.other) * WORTH.action, { code: "actions", ...useful }]];
};

const ofBills: Finder = (better, other) => {
  const ids = ({ own }: Line): number[] => did(own, "fulfil").map(({ contract }) => contract.id);
  const shared = ids(better).filter((id) => ids(other).includes(id));
  const bill = pairOf(better, other, ({ own }) =>
    sum(did(own, "fulfil"), (it) => (shared.includes(it.contract.id) ? it.bill.total : 0)),
  );
  const money = pairOf(better, other, ({ after }) => companyOf(after, after.seat).money);
  if (bill.other > bill.better) return [[(bill.other - bill.better) * WORTH.dollar, { code: "bill", ...bill }]];
  return [
    !isLastRound(better.start) && [((money.better - money.other) * WORTH.dollar) / 2, { code: "money", ...money }],
  ];
};

const ofHand: Finder = (better, other) => {
  const { seat } = better.start;
  const shared = better.answered.hand.filter(({ id }) => other.answered.hand.some((card) => card.id === id));
  const [quotes, otherQuotes] = [better, other].map(({ answered }) => quotesFor(answered, seat, shared));
  const opened = must(quotes).flatMap(({ contract, lacks, bill }, n): Weighed[] => {
    const rival = must(otherQuotes?.[n]);
    const difference = { code: "affords", contract, price: bill.total, otherPrice: rival.bill.total } as const;
    return !lacks && rival.lacks === "money" ? [[contract.points * 0.6, difference]] : [];
  });
  const shortages = GOODS.map((good): Weighed => {
    const needed = sum(shared, ({ goods }) => count(goods, (it) => it === good));
    const pair = pairOf(better, other, ({ answered }) => Math.max(0, needed - stockOf(answered, good)));
    return [
      (pair.other - pair.better) * better.start.rules.bankPrice * WORTH.dollar * 0.7,
      { code: "bank", good, ...pair },
    ];
  });
  const shortage = must(maxBy(shortages, ([weight]) => weight));
  const isLinkedUp = [quotes, otherQuotes].every((some) => some?.every(({ lacks }) => lacks !== "link"));
  const price = {
    better: sum(must(quotes), ({ bill }) => bill.total),
    other: sum(must(otherQuotes), ({ bill }) => bill.total),
  };
  const cards = pairOf(better, other, ({ answered }) => must(answered.handSizes[seat]));
  const draws = did(better.own, "draw").length > did(other.own, "draw").length;
  return [
    maxBy(opened, ([weight]) => weight),
    shortage,
    shortage[0] <= 0 && isLinkedUp && [(price.other - price.better) * WORTH.dollar, { code: "hand-price", ...price }],
    draws && cards.better > cards.other && [cards.other <= 2 ? 5 - cards.other : 1, { code: "cards", ...cards }],
  ];
};

const ofProspects: Finder = (better, other) => {
  const { start } = better;
  const { seat } = start;
  const worth = (city: Hex): number => worthOf(start, must(start.tiles[city]));
  const best = (code: "factory" | "site", cities: readonly Hex[], share: number): Weighed | undefined => {
    const city = maxBy(cities, worth);
    return city === undefined
      ? undefined
      : [worth(city) * share, { code, city, good: must(start.tiles[city]), points: worth(city) }];
  };
  const [built, otherBuilt] = [better, other].map(({ own }) => did(own, "factory").map(({ city }) => city));
  const [sites, otherSites] = [better, other].map(({ answered }) =>
    factorySites(answered, seat).filter((city) => isLinked(answered, city, seat)),
  );
  const more = (some: Hex[] = [], others: Hex[] = []): Hex[] =>
    sum(some, worth) > sum(others, worth) ? some.filter((city) => !others.includes(city)) : [];
  const hasTime = !isLastRound(better.answered);
  const near = purplesInReach(better.answered).filter(
    (city) => !isLinked(other.answered, city, seat) && !purplesInReach(other.answered).includes(city),
  );
  const purples = near.map((city): Weighed => {
    const points = purpleShareFor(better.answered, seat, city);
    return [points * 0.4, { code: "purple-near", city, points }];
  });
  return [
    hasTime && best("factory", more(built, otherBuilt), 0.7),
    hasTime &&
      best(
        "site",
        more(sites, otherSites).filter((city) => !otherBuilt?.includes(city)),
        0.36,
      ),
    maxBy(purples, ([weight]) => weight),
  ];
};

/** The purple cities that one action could link. */
export function purplesInReach(view: SeatView): Hex[] {
  const { seat, rules } = view;
  const plan = routePlanner(view, seat, BALANCED);
  return boardOf(view.map).cities.flatMap(({ hex }) => {
    const route = view.tiles[hex] === "purple" && !isLinked(view, hex, seat) ? plan(hex) : undefined;
    return route && route.steps.length <= rules.placementsPerAction && route.price <= companyOf(view, seat).money
      ? [hex]
      : [];
  });
}
