import { seededDice, shuffle } from "../../engine/dice.ts";
import { must, range, sum } from "../../engine/lists.ts";
import type { PublicView } from "../../engine/view.ts";
import type { Contract } from "../../engine/vocabulary.ts";
import { finalPoints, playOut } from "../playout.ts";
import { roadsAhead } from "../roads.ts";
import { cardOf, copyOf, sketchOf } from "../sketch.ts";
import { WEIGHTS } from "../weights.ts";

const DEALS = 8;

/** Every seat's chance of winning. */
export function chancesOf(
  table: PublicView,
  hands: readonly (readonly Contract[])[],
  contracts: readonly Contract[],
  seed: number,
): number[] {
  const dice = seededDice(seed);
  const sketch = sketchOf({ ...table, seat: must(table.turn.seat), hand: [] });
  for (const firm of sketch.firms) {
    firm.hand = must(hands[firm.seat]).map(cardOf);
    firm.roads = roadsAhead(table, firm.seat);
  }
  const seen = new Set([...hands.flat(), ...table.companies.flatMap((it) => it.fulfilled)].map(({ id }) => id));
  const deck = contracts.filter(({ id }) => !seen.has(id)).map(cardOf);
  const results = range(DEALS).map(() => {
    const trial = { ...copyOf(sketch), deck: shuffle(deck, dice) };
    playOut(
      trial,
      hands.map(() => WEIGHTS),
    );
    const points = finalPoints(trial).map((total, seat) => total + (table.rules.headStart?.[seat] ?? 0));
    const odds = points.map((total) => Math.exp((total - Math.max(...points)) / 7));
    return odds.map((odd) => odd / sum(odds, Number));
  });
  return hands.map((_, seat) => sum(results, (row) => must(row[seat])) / DEALS);
}
