import { place, trainsLeft } from "../engine/actions/track.ts";
import { boardOf, type Cell, cellAt, type Place, placeOf } from "../engine/board.ts";
import { companyOf, type Position } from "../engine/game.ts";
import { must } from "../engine/lists.ts";
import type { Placement } from "../engine/move.ts";
import { networkOf } from "../engine/network.ts";
import type { Seat } from "../engine/vocabulary.ts";
import { CLOSED, groundOf } from "../planning/ground.ts";
import { type Coin, lowest } from "./coin.ts";

/** A route so far: the hex it comes from, its tiles, and at last the city it reaches. */
interface Trail {
  readonly cells: readonly Cell[];
  readonly price: number;
  /** The coin chose it over another that was just as good. */
  readonly tied: boolean;
}

export function automaPlacements(start: Position, seat: Seat, coin: Coin): Placement[] {
  const steps: Placement[] = [];
  let position = start;
  while (steps.length < start.rules.placementsPerAction) {
    const step = nextPlacement(position, seat, coin);
    const placed = step && place(position, seat, step);
    if (!step || !placed?.ok) break;
    steps.push(step);
    position = placed.position;
  }
  return steps;
}

function nextPlacement(position: Position, seat: Seat, coin: Coin): Placement | undefined {
  const board = boardOf(position.map);
  const { unfinished } = companyOf(position, seat);
  const network = networkOf(position, seat);
  const openEnd = unfinished.at(-1);
  const lay = ([from, hex, to]: readonly Cell[]): Placement => ({
    lay: must(hex).hex,
    from: must(from).hex,
    to: must(to).hex,
  });

  if (openEnd) {
    const avoid = new Set([...network, placeOf(board, (unfinished[0] ?? openEnd).from)]);
    const trail = (...hexes: string[]): Trail[] => [startAt(hexes.map((hex) => cellAt(board, hex)))];
    const onward = bestTrail(position, seat, coin, avoid, trail(openEnd.hex), cellAt(board, openEnd.to));
    if (onward) return lay(onward.cells);
    const lifted = place(position, seat, { lift: openEnd.hex });
    const swapped = lifted.ok && bestTrail(lifted.position, seat, coin, avoid, trail(openEnd.from, openEnd.hex));
    return swapped ? { swap: openEnd.hex, to: must(swapped.cells[2]).hex } : { lift: openEnd.hex };
  }
  if (trainsLeft(position, seat) === 0) return undefined;
  if (network.size > 0) {
    const starts = [...network].flatMap(({ cities }) => cities.map((city) => startAt([city])));
    const trail = bestTrail(position, seat, coin, network, starts);
    return trail && lay(trail.cells);
  }
  coin.used = true;
  for (const city of board.cities.toSorted((a, b) => coin.rank(a) - coin.rank(b))) {
    const trail = bestTrail(position, seat, coin, new Set([must(city.place)]), [startAt([city])]);
    if (trail) return lay(trail.cells);
  }
  return undefined;
}

function startAt(cells: readonly Cell[]): Trail {
  return { cells, price: 0, tied: false };
}

/**
 * Fewest tiles, then price, then the coin, among affordable routes. That limit is why this is no plain shortest path:
 * it grows all trails by one tile at a time, and revisits a hex only with a cheaper trail.
 */
function bestTrail(
  position: Position,
  seat: Seat,
  coin: Coin,
  avoid: ReadonlySet<Place>,
  starts: readonly Trail[],
  onlyInto?: Cell,
): Trail | undefined {
  const { prices, usedEdges } = groundOf(position);
  const { money } = companyOf(position, seat);
  const cheapest = new Map<Cell, number>(starts.map(({ cells }) => [must(cells.at(-1)), 0]));
  const exits = ({ cells }: Trail): Cell[] => {
    const tip = must(cells.at(-1));
    if (onlyInto && cells.length === 1) return [onlyInto];
    return tip.neighbours.flatMap((next, edge) =>
      next && next !== cells.at(-2) && !(must(usedEdges[tip.index]) & (1 << edge)) ? [next] : [],
    );
  };

  for (let trails = starts; trails.length > 0; ) {
    const grown = new Map<Cell, Trail>();
    for (const trail of trails) {
      for (const next of exits(trail)) {
        const toll = next.place ? 0 : must(prices[next.index]);
        const price = trail.price + toll;
        const open = next.place ? !avoid.has(next.place) : toll !== CLOSED;
        if (!open || price > money || price >= (cheapest.get(next) ?? Infinity)) continue;
        grown.set(next, better({ ...trail, cells: [...trail.cells, next], price }, grown.get(next), coin));
      }
    }
    const arrivals = [...grown].flatMap(([cell, trail]) => (cell.place ? [trail] : []));
    const best = coin.settle(
      lowest(arrivals, ({ price }) => price),
      ({ cells }) => must(cells.at(-1)),
    );
    if (best?.tied) coin.used = true;
    if (best) return best;
    for (const [cell, { price }] of grown) cheapest.set(cell, price);
    trails = [...grown.values()];
  }
  return undefined;
}

function better(trail: Trail, rival: Trail | undefined, coin: Coin): Trail {
  if (!rival || trail.price < rival.price) return trail;
  if (rival.price < trail.price) return rival;
  const fork = trail.cells.findIndex((cell, n) => cell !== rival.cells[n]);
  const nearer = coin.rank(must(trail.cells[fork])) < coin.rank(must(rival.cells[fork])) ? trail : rival;
  return { ...nearer, tied: true };
}
