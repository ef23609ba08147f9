import { percentile } from "../ai/tally.ts";
import { must, sum } from "../engine/lists.ts";
import { heightAt } from "./geodata.ts";
import type { Spot } from "./lattice.ts";
import type { Territory } from "./territory.ts";

/**
 * Ruggedness is in metres. Below `least` the ground does not count, so a flat country stays flat. Above `surely` it
 * counts beyond the usual share of the land, up to `most`, so the Alps are not a few peaks.
 */
const MOUNTAINS = { least: 260, surely: 650, usual: 0.1, most: 0.22 };
const UPLANDS = { least: 35, surely: 300, usual: 0.35, most: 0.48 };
/** How much height above the lowlands counts, beside the rise and fall within a hex. */
const HEIGHT_WEIGHT = 0.2;

/** The hills and mountains among some hexes. A `harshness` below 1 gives fewer of both. */
export function reliefOf({ lattice }: Territory, spots: readonly Spot[], harshness: number): Map<Spot, "h" | "m"> {
  const heights = spots.map((spot) => lattice.samplesOf(spot, 1.2).map(heightAt));
  const means = heights.map((samples) => sum(samples, Number) / samples.length);
  const lowlands = percentile(means, 0.1);
  const ranked = spots
    .map((spot, n) => {
      const samples = must(heights[n]);
      const spread = percentile(samples, 0.9) - percentile(samples, 0.1);
      return { spot, ruggedness: spread * 0.5 + (must(means[n]) - lowlands) * HEIGHT_WEIGHT };
    })
    .toSorted((a, b) => b.ruggedness - a.ruggedness);

  return new Map(
    ranked.flatMap(({ spot, ruggedness }, rank) => {
      const share = rank / ranked.length / harshness;
      const is = ({ least, surely, usual, most }: typeof MOUNTAINS): boolean =>
        ruggedness >= least && share < (ruggedness >= surely ? most : usual);
      return is(UPLANDS) ? [[spot, is(MOUNTAINS) ? "m" : "h"] as const] : [];
    }),
  );
}
