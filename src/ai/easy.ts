import { place } from "../engine/actions/track.ts";
import { boardOf } from "../engine/board.ts";
import { companyOf } from "../engine/game.ts";
import { count, maxBy, must, sum } from "../engine/lists.ts";
import { BANK, type Placement } from "../engine/move.ts";
import { isLinked } from "../engine/network.ts";
import type { Order } from "../engine/order.ts";
import type { SeatView } from "../engine/view.ts";
import type { Colour, Hex } from "../engine/vocabulary.ts";
import { sourcesFor } from "../planning/deliveries.ts";
import { cardsToDraw, factorySites, type Quote, quotesFor } from "../planning/options.ts";
import { routePlanner } from "../planning/routes.ts";
import { BALANCED } from "./roads.ts";

/** Sensible but short-sighted: it serves the cards in its hand, and gives no thought to the final scoring. */
export function easyOrder(view: SeatView): Order {
  const { seat, turn, hand } = view;
  const draw: Order | undefined = cardsToDraw(view) > 0 ? { seat, do: "draw" } : undefined;
  if (turn.bonus) {
    const bonus = turn.bonus === "draw" ? draw : turn.bonus === "factory" ? factory(view, () => true) : track(view);
    return bonus ?? { seat, do: "skip" };
  }
  const sources = sourcesFor(view, seat);
  const lacking = (colour: Colour): boolean =>
    wanted(view, colour) > sum(sources, ({ factory: { good, goods } }) => (good === colour ? goods : 0));
  const ready = quotesFor(view, seat, hand).filter(({ lacks }) => !lacks);
  const offTheMap = ready.filter(({ deliveries }) => deliveries.every(({ from }) => from !== BANK));
  return (
    fulfil(view, offTheMap) ??
    (hand.length === 0 ? draw : undefined) ??
    factory(view, lacking) ??
    track(view, lacking) ??
    fulfil(view, ready) ?? { seat, do: "money" }
  );
}

function wanted({ hand }: SeatView, colour: Colour): number {
  return sum(hand, ({ goods }) => count(goods, (good) => good === colour));
}

function fulfil({ seat }: SeatView, quotes: readonly Quote[]): Order | undefined {
  const best = maxBy(quotes, ({ contract, bill }) => contract.points * 2 + contract.money - bill.total);
  return best && { seat, do: "fulfil", contract: best.contract.id, goods: best.deliveries };
}

function factory(view: SeatView, useful: (colour: Colour) => boolean): Order | undefined {
  const { seat } = view;
  const colourOf = (city: Hex): Colour => must(view.tiles[city]);
  const sites = factorySites(view, seat).filter((city) => isLinked(view, city, seat) && useful(colourOf(city)));
  const city = maxBy(sites, (site) => wanted(view, colourOf(site)));
  return city === undefined ? undefined : { seat, do: "factory", city };
}

/** Heads for the nearest city that it has a use for; its first link may go anywhere. */
function track(view: SeatView, useful: (colour: Colour) => boolean = () => true): Order | undefined {
  const { seat } = view;
  const steps: Placement[] = [];
  let position = view;
  while (steps.length < view.rules.placementsPerAction) {
    const plan = routePlanner(position, seat, BALANCED);
    const { money } = companyOf(position, seat);
    const unlinked = !position.links.some((link) => link.seat === seat);
    const routes = boardOf(view.map)
      .cities.map(({ hex }) => hex)
      .filter((city) => !isLinked(position, city, seat) && !view.factories.some((it) => it.city === city))
      .filter((city) => unlinked || useful(must(view.tiles[city])))
      .flatMap((city) => plan(city) ?? [])
      .filter(({ price }) => price <= money);
    const step = maxBy(routes, (route) => -route.steps.length * 2 - route.price)?.steps[0];
    const placed = step && place(position, seat, step);
    if (!step || !placed?.ok) break;
    steps.push(step);
    position = placed.position;
  }
  return steps.length > 0 ? { seat, do: "track", steps } : undefined;
}
