import { must, range } from "../engine/lists.ts";
import { allRivers, heightAt, type Location } from "./geodata.ts";
import type { Lattice, Spot } from "./lattice.ts";
import { kilometresBetween } from "./places.ts";
import type { Territory } from "./territory.ts";

const MOST_RIVERS = 8;
const SHORTEST = 4;
const LONGEST = 80;
/** In hexes from the lattice's centre. No map reaches so far. */
const FARTHEST = 45;

/** The longest courses over the land, each from its source and with a hex beyond the land at either end. */
export function riversOn({ lattice, land }: Territory): Spot[][] {
  const courses = allRivers().flatMap((line) => {
    const course = spotsAlong(lattice, downhill(line));
    const stretches: Spot[][] = [];
    for (const [n, spot] of course.entries()) {
      if (!land.has(spot)) continue;
      const [before, after] = [course[n - 1], course[n + 1]];
      if (!before || !land.has(before)) stretches.push(before ? [before] : []);
      stretches.at(-1)?.push(spot, ...(after && !land.has(after) ? [after] : []));
    }
    return stretches;
  });
  return courses
    .filter(({ length }) => length >= SHORTEST)
    .toSorted((a, b) => b.length - a.length)
    .slice(0, MOST_RIVERS)
    .map((course) => course.slice(-LONGEST));
}

function downhill(line: readonly Location[]): readonly Location[] {
  return heightAt(must(line[0])) < heightAt(must(line.at(-1))) ? line.toReversed() : line;
}

/** Neighbouring hexes, with meanders cut off. */
function spotsAlong(lattice: Lattice, line: readonly Location[]): Spot[] {
  const course: Spot[] = [];
  for (const [n, location] of line.slice(1).entries()) {
    const previous = must(line[n]);
    const [from, to] = [lattice.pointOf(previous), lattice.pointOf(location)];
    if (Math.hypot(to.x, to.y) > FARTHEST) continue;
    const steps = Math.ceil((3 * kilometresBetween(previous, location)) / Math.min(...Object.values(lattice.scale)));
    for (const share of range(steps).map((step) => (step + 1) / steps)) {
      const spot = lattice.spotAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      const touching = course.findIndex((it) => it === spot || lattice.around(spot).includes(it));
      if (touching >= 0) course.length = touching + 1;
      if (course.at(-1) !== spot) course.push(spot);
    }
  }
  return course;
}
