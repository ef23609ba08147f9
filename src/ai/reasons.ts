import { applyOrder } from "../engine/blind.ts";
import { boardOf, placeOf } from "../engine/board.ts";
import type { Event } from "../engine/event.ts";
import { companyOf, factoryAt } from "../engine/game.ts";
import { count, must, range, sum } from "../engine/lists.ts";
import { hasLink, isLinked } from "../engine/network.ts";
import type { Order } from "../engine/order.ts";
import { isSolo } from "../engine/rules.ts";
import { scoresOf, worthOf } from "../engine/score.ts";
import { isLastRound } from "../engine/turn.ts";
import type { SeatView } from "../engine/view.ts";
import { type Bonus, type Colour, type Contract, GOODS, type Hex, type Seat } from "../engine/vocabulary.ts";
import { stockOf } from "../planning/deliveries.ts";
import { effectsOf, purpleShareFor } from "../planning/effects.ts";
import { isPossible, quotesFor } from "../planning/options.ts";
import type { Choice } from "./levels.ts";

/** A fact about one move, for the `reasons` that a review's and a hint's JSON have. People are told `Difference`s. */
export type Reason =
  | { readonly code: "last-round"; readonly contracts: number; readonly lead: number }
  | { readonly code: "empties"; readonly cities: readonly Hex[]; readonly points: number }
  | { readonly code: "scores"; readonly points: number; readonly price: number }
  | { readonly code: "earns-bonus" | "no-use"; readonly bonus: Bonus }
  | { readonly code: "in-reach" | "wanted"; readonly good: Colour; readonly contracts: number }
  | { readonly code: "then-fulfil" | "affords"; readonly contract: Contract; readonly price: number }
  | { readonly code: "cheaper"; readonly contract: Contract; readonly money: number }
  | { readonly code: "last-site" | "takes-card"; readonly seat: Seat }
  | { readonly code: "last-of-colour"; readonly good: Colour }
  | { readonly code: "once-emptied"; readonly points: number }
  | { readonly code: "purple"; readonly city: Hex; readonly points: number }
  | { readonly code: "cuts-share"; readonly seat: Seat; readonly points: number }
  | { readonly code: "site"; readonly city: Hex; readonly good: Colour; readonly contracts: number }
  | { readonly code: "stocked"; readonly city: Hex; readonly good: Colour; readonly goods: number }
  | { readonly code: "joins" | "heads-for"; readonly city: Hex }
  | { readonly code: "hand" | "none-payable"; readonly cards: number }
  | { readonly code: "cash"; readonly money: number }
  | { readonly code: "first-link" | "money-point" };

type Facts = (Reason | false | undefined)[];
type Did<D extends Event["did"]> = Extract<Event, { did: D }>;

const MOST_REASONS = 3;

/** These speak of later actions. */
const PROSPECTS: readonly Reason["code"][] = [
  "affords",
  "cheaper",
  "in-reach",
  "wanted",
  "site",
  "stocked",
  "once-emptied",
];

/** One to three reasons for a legal move, the most telling first. None of them also speaks for `instead`. */
export function reasonsFor(view: SeatView, choice: Choice, rest = choice.then ?? [], instead?: Order): Reason[] {
  const { reasons, after } = allReasons(view, choice, rest);
  const shared = new Set(instead && allReasons(view, { order: instead }, []).reasons.map((it) => JSON.stringify(it)));
  const own = reasons.filter((it) => !shared.has(JSON.stringify(it))).slice(0, MOST_REASONS);
  return own.length > 0 ? own : [{ code: "cash", money: companyOf(after, view.seat).money }];
}

function allReasons(view: SeatView, choice: Choice, rest: readonly Order[]): { reasons: Reason[]; after: SeatView } {
  const outcome = applyOrder(view, choice.order);
  if (!outcome.ok) return { reasons: [], after: view };
  const { view: after, event } = outcome;
  const isLastAction = !isSolo(view) && isLastRound(view) && after.turn.number !== view.turn.number;
  const facts = factsOf(view, after, event, choice, nextContract(after, rest)).filter(
    (it) => it !== false && it !== undefined,
  );
  return { reasons: facts.filter(({ code }) => !(isLastAction && PROSPECTS.includes(code))), after };
}

function factsOf(view: SeatView, after: SeatView, event: Event, choice: Choice, next: Reason | undefined): Facts {
  switch (event.did) {
    case "fulfil":
      return [...ofContract(view, after, event), next];
    case "factory":
      return [...newlyInReach(view, after), next ?? saving(view, after), ...ofFactory(view, after, event)];
    case "track":
      return ofTrack(view, after, event, choice.heading, next);
    case "draw":
      return [ofHand(view), ...[...new Set(event.takenFrom)].map((seat) => ({ code: "takes-card", seat }) as const)];
    case "money":
      return [next ?? newlyPayable(view, after), gain(view, after, view.seat, "money") > 0 && { code: "money-point" }];
    case "skip":
      return [!isPossible(view, event.bonus) && { code: "no-use", bonus: event.bonus }, next];
    case "turn-up":
      return [];
  }
}

function ofContract(view: SeatView, after: SeatView, { seat, contract, bill, emptied }: Did<"fulfil">): Facts {
  const totals = scoresOf(after).map(({ total }) => total);
  const lead = must(totals[seat]) - Math.max(...totals.toSpliced(seat, 1));
  const contracts = companyOf(after, seat).fulfilled.length;
  const ends = !isSolo(view) && !isLastRound(view) && contracts === view.rules.contractsToEnd;
  const cities = emptied.filter((city) => factoryAt(view, city)?.seat === seat);
  return [
    ends && { code: "last-round", contracts, lead },
    { code: "scores", points: contract.points, price: bill.total },
    cities.length > 0 && { code: "empties", cities, points: gain(view, after, seat, "factories") },
    contract.bonus && { code: "earns-bonus", bonus: contract.bonus },
  ];
}

function ofFactory(view: SeatView, after: SeatView, { city, good }: Did<"factory">): Facts {
  const free = boardOf(view.map).cities.flatMap(({ hex }) => (isSite(after, hex) ? [hex] : []));
  const shutOut = rivalsOf(view).find(
    (seat) => isLinked(view, city, seat) && !free.some((site) => isLinked(view, site, seat)),
  );
  const contracts = needing(view, good);
  const needed = sum(view.hand, ({ goods }) => count(goods, (it) => it === good));
  const isShort = inReach(view, good) && inReach(after, good) && stockOf(view, good) < needed;
  return [
    shutOut !== undefined && { code: "last-site", seat: shutOut },
    !free.some((site) => view.tiles[site] === good) && { code: "last-of-colour", good },
    isShort && contracts > 0 && { code: "wanted", good, contracts },
    { code: "once-emptied", points: worthOf(view, good) },
  ];
}

function ofTrack(view: SeatView, after: SeatView, event: Did<"track">, heading?: Hex, next?: Reason): Facts {
  const { seat } = view;
  const board = boardOf(view.map);
  const isNew = (city: Hex): boolean => !isLinked(view, city, seat);
  const joined = event.finished.flatMap(({ from, to }) => [to, from]).filter(isNew);
  const goals = [...joined, ...(heading !== undefined && isNew(heading) ? [heading] : [])];
  const cities = [...new Set(goals.flatMap((goal) => placeOf(board, goal).cities.map(({ hex }) => hex)))];
  const purples = cities.flatMap((city): Facts => {
    const points = view.tiles[city] === "purple" ? purpleShareFor(view, seat, city) : 0;
    return [points > 0 && { code: "purple", city, points }];
  });
  const cuts = rivalsOf(view).map((rival) => ({ seat: rival, points: -gain(view, after, rival, "cities") }));
  const cut = cuts.toSorted((a, b) => b.points - a.points).find(({ points }) => points > 0);
  const supplies = cities
    .toSorted((a, b) => needing(view, view.tiles[b]) - needing(view, view.tiles[a]))
    .flatMap((city): Facts => {
      const good = must(view.tiles[city]);
      const goods = factoryAt(view, city)?.goods ?? 0;
      if (isSite(view, city)) return [{ code: "site", city, good, contracts: needing(view, good) }];
      return [goods > 0 && { code: "stocked", city, good, goods }];
    });
  const facts: Facts = [
    ...purples,
    cut && { code: "cuts-share", ...cut },
    ...newlyInReach(view, after),
    next ?? saving(view, after),
    ...supplies,
    !hasLink(view, seat) && { code: "first-link" },
  ];
  const [city] = goals;
  if (facts.some(Boolean) || city === undefined) return facts;
  return [{ code: joined.includes(city) ? "joins" : "heads-for", city }];
}

function ofHand(view: SeatView): Reason {
  const cards = view.hand.length;
  const stuck = cards > 1 && quotesFor(view, view.seat, view.hand).every(({ lacks }) => lacks === "money");
  return { code: stuck ? "none-payable" : "hand", cards };
}

/** The first contract in the rest of the turn, at the price that it will have by then. */
function nextContract(after: SeatView, rest: readonly Order[]): Reason | undefined {
  let view = after;
  for (const order of rest) {
    const outcome = applyOrder(view, order);
    if (!outcome.ok) return undefined;
    const { event } = outcome;
    if (event.did === "fulfil") return { code: "then-fulfil", contract: event.contract, price: event.bill.total };
    view = outcome.view;
  }
  return undefined;
}

function newlyInReach(view: SeatView, after: SeatView): Facts {
  return GOODS.map((good) => {
    const contracts = needing(view, good);
    return contracts > 0 && !inReach(view, good) && inReach(after, good) && { code: "in-reach", good, contracts };
  });
}

function newlyPayable(view: SeatView, after: SeatView): Reason | undefined {
  const before = quotesFor(view, view.seat, view.hand);
  const quote = quotesFor(after, view.seat, view.hand).find(({ lacks }, n) => !lacks && before[n]?.lacks);
  return quote && { code: "affords", contract: quote.contract, price: quote.bill.total };
}

function saving(view: SeatView, after: SeatView): Reason | undefined {
  const [best] = effectsOf(view, after).savings;
  return best && { code: "cheaper", ...best };
}

function gain(view: SeatView, after: SeatView, seat: Seat, part: "money" | "factories" | "cities"): number {
  return must(scoresOf(after)[seat])[part] - must(scoresOf(view)[seat])[part];
}

function inReach(view: SeatView, good: Colour): boolean {
  return stockOf(view, good) > 0;
}

function needing({ hand }: SeatView, colour: Colour | undefined): number {
  return count(hand, ({ goods }) => goods.some((good) => good === colour));
}

function isSite(view: SeatView, city: Hex): boolean {
  return view.tiles[city] !== "purple" && !factoryAt(view, city);
}

/** In solo the other companies are the player's own. */
function rivalsOf(view: SeatView): Seat[] {
  return isSolo(view) ? [] : range(view.companies.length).filter((seat) => seat !== view.seat);
}
