// The cross-entropy method: tries weights at random around a centre, and moves the centre to the best of them.
import type { Dice } from "../../src/engine/dice.ts";
import { range, sum } from "../../src/engine/lists.ts";

export interface Search<Name extends string> {
  readonly generations: number;
  readonly population: number;
  readonly elite: number;
  readonly floorOf: (name: Name) => number;
  readonly dice: Dice;
}

/** `trial` sets up one generation's games, and returns how to score weights on them. */
export function crossEntropy<Name extends string>(
  start: Record<Name, number>,
  { generations, population, elite, floorOf, dice }: Search<Name>,
  trial: (centre: Record<Name, number>) => (weights: Record<Name, number>) => number,
): Record<Name, number> {
  const names = Object.keys(start).filter((name): name is Name => name in start);
  const weightsOf = (value: (name: Name) => number): Record<Name, number> => {
    const weights = { ...start };
    for (const name of names) weights[name] = value(name);
    return weights;
  };
  const bell = (): number => sum(range(12), () => dice(1000) / 1000) - 6;
  let mean = start;
  let spread = weightsOf((name) => 0.06 + Math.abs(start[name]) * 0.25);
  for (const _ of range(generations)) {
    const [centre, width] = [mean, spread];
    const scoreOf = trial(centre);
    const best = range(population)
      .map(() => weightsOf((name) => Math.max(floorOf(name), centre[name] + bell() * width[name])))
      .map((weights) => ({ weights, score: scoreOf(weights) }))
      .toSorted((a, b) => b.score - a.score)
      .slice(0, elite);
    mean = weightsOf((name) => sum(best, ({ weights }) => weights[name]) / elite);
    spread = weightsOf((name) => {
      const deviation = Math.sqrt(sum(best, ({ weights }) => (weights[name] - centre[name]) ** 2) / elite);
      return width[name] * 0.7 + deviation * 0.3;
    });
  }
  return weightsOf((name) => Number(mean[name].toFixed(2)));
}
