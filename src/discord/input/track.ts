import { place, placeAll } from "../../engine/actions/track.ts";
import { companyOf } from "../../engine/game.ts";
import { maxBy, must, range } from "../../engine/lists.ts";
import type { Placement } from "../../engine/move.ts";
import { isLinked } from "../../engine/network.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { Heading, PlayerView } from "../../games/index.ts";
import { isLastAction } from "../../planning/endings.ts";
import { legalPlacements } from "../../planning/options.ts";
import { nextPlacements, type Preference, ROUTE_COSTS, routePlanner } from "../../planning/routes.ts";
import { Denial } from "../../text/denial.ts";
import { castOf } from "../../text/games.ts";
import { hexName } from "../../text/names.ts";
import { type Phrase, say, spaced } from "../../text/phrase.ts";
import { wordRefusal } from "../../text/refusals.ts";
import { afterPlacing } from "../panel/turn.ts";
import { readCity, readHex } from "./cities.ts";
import { readPath, tilesAlong } from "./path.ts";

export interface TypedTrack {
  readonly to?: string;
  readonly from?: string;
  readonly route?: Preference;
  readonly path?: string;
  readonly swap?: string;
  readonly lift?: number;
}

export interface ReadTrack {
  readonly steps: readonly Placement[];
  readonly heading?: Heading;
  /** Why it must be seen first: a name was guessed, or the planner would lift or waste a tile for good. */
  readonly doubt?: "guess" | "loss";
}

/** `/track`'s options as one action: lifts first, then a swap, then tiles along `path` or towards `to`. */
export function readTrack(player: PlayerView, typed: TypedTrack): ReadTrack {
  const { view } = player;
  const { map, seat } = view;
  const steps: Placement[] = [];
  let doubt: ReadTrack["doubt"];
  const noted = <T extends { readonly sure: boolean }>(read: T): T => {
    if (!read.sure) doubt = "guess";
    return read;
  };
  const lastTile = (): Hex => {
    const openEnd = companyOf(afterPlacing(player, steps), seat).unfinished.at(-1);
    if (!openEnd) throw new Denial(say("refusal.no-unfinished-link"));
    return openEnd.hex;
  };
  for (const _ of range(typed.lift ?? 0)) steps.push({ lift: lastTile() });
  if (typed.swap) steps.push({ swap: lastTile(), to: noted(readHex(map, typed.swap)).hex });
  const start = typed.from ? noted(readCity(map, typed.from)).hex : undefined;
  if (typed.path) {
    const placed = afterPlacing(player, steps);
    const { hexes } = noted(readPath(map, typed.path));
    const begins = start && !typed.to && hexes[0] !== start && companyOf(placed, seat).unfinished.length === 0;
    steps.push(...tilesAlong(placed, seat, begins ? [start, ...hexes] : hexes));
  }
  if (steps.length > view.rules.placementsPerAction)
    throw new Denial(say("typed.too-many-placements", { placements: steps.length }));
  requireLegal(player, steps);
  if (!typed.to) return { steps, doubt };

  const heading = { to: noted(readCity(map, typed.to)).hex, preference: typed.route ?? "cheapest" };
  const placed = afterPlacing(player, steps);
  const from = start && startFrom(placed, start);
  const city = hexName(map, heading.to);
  if (!from && isLinked(view, heading.to, seat) && companyOf(placed, seat).unfinished.length === 0) {
    throw new Denial(say("typed.already-linked", { city }));
  }
  const route = routePlanner(placed, seat, ROUTE_COSTS[heading.preference], from)(heading.to);
  if (!route && steps.length === 0) throw new Denial(say("track.no-route", { city }));
  const planned = route
    ? nextPlacements(placed, seat, route).slice(0, view.rules.placementsPerAction - steps.length)
    : [];
  steps.push(...planned);
  if (route && steps.length === 0) requireLegal(player, route.steps);
  const wastes = steps.length < view.rules.placementsPerAction && isLastAction(view);
  if (wastes || planned.some((step) => "lift" in step)) doubt ??= "loss";
  return { steps, heading, doubt };
}

/** Refuses a city from which no link of the seat can start. */
export function startFrom(view: SeatView, city: Hex): Hex {
  const { seat, map, links } = view;
  const openEnd = companyOf(view, seat).unfinished.at(-1);
  const continues = companyOf(view, seat).unfinished[0]?.from === city;
  if (openEnd && !continues) throw new Denial(say("refusal.extend-unfinished", { hex: openEnd.to, from: openEnd.hex }));
  if (!openEnd && links.some((link) => link.seat === seat) && !isLinked(view, city, seat)) {
    throw new Denial(say("refusal.start-on-network", { city: hexName(map, city) }));
  }
  return city;
}

/** Refuses as the engine would, and where money is the trouble says what would work. */
function requireLegal({ game, view }: PlayerView, steps: readonly Placement[]): void {
  const cast = castOf(game);
  let position = view;
  for (const step of steps) {
    const placed = place(position, view.seat, step);
    if (!placed.ok) {
      const advice = placed.refusal.code === "track-too-dear" && "lay" in step && cheaperWay(position, step.from);
      throw new Denial(spaced([wordRefusal(placed.refusal, cast), advice]));
    }
    position = placed.position;
  }
}

function cheaperWay(view: SeatView, from: Hex): Phrase {
  const { seat } = view;
  const ways = [...legalPlacements(view, seat)].flatMap((step) => {
    if ("lay" in step) return step.from === from ? [[step]] : [];
    const swapped = "swap" in step && place(view, seat, step);
    const onward = swapped && swapped.ok ? [...legalPlacements(swapped.position, seat)] : [];
    return onward.filter((next) => "lay" in next && next.from === from).map((next) => [step, next]);
  });
  const priced = ways.flatMap((way) => {
    const placed = placeAll(view, seat, way);
    const last = must(way.at(-1));
    if (!placed.ok || !("lay" in last)) return [];
    return [{ hex: last.lay, money: companyOf(view, seat).money - companyOf(placed.position, seat).money }];
  });
  const cheapest = maxBy(priced, ({ money }) => -money);
  return cheapest ? say("typed.going-by", cheapest) : say("typed.take-money");
}
