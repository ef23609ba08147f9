// Which hexes are played on: one piece of land that fits a board.
import { geoCentroid } from "d3-geo";
import { MOST_COLUMNS, MOST_ROWS } from "../engine/hex.ts";
import { count, maxBy, must, range, sum } from "../engine/lists.ts";
import { allTowns, countryAt, type Town, WATER } from "./geodata.ts";
import { Lattice, middleOf, type Scale, type Spot } from "./lattice.ts";
import { kilometresBetween, type RealPlace } from "./places.ts";

/** A rim of sea or foreign land goes round it, and the first row may have to be the second. */
const ROOM = { columns: MOST_COLUMNS - 2, rows: MOST_ROWS - 3 };
/** In kilometres. Smaller hexes would show only the grain of the data. */
const SMALLEST_HEX = 6;
/** A country too long for a board is squeezed along and widened across, then shrunk, and only then cut off. */
const MOST_SQUEEZE = 1.25;
const MOST_SHRINKING = 1.22;
const LAND_SHARE = 0.4;
/** The hex of one of this many of the largest towns is land, however much sea it holds. */
const SHORE_TOWNS = 30;
/** A search stops at this many times the hexes that are wanted. */
const OVERSHOOT = 5;

export interface Territory {
  readonly lattice: Lattice;
  readonly land: Set<Spot>;
  /** Those that could be on it, the largest first. */
  readonly towns: readonly Town[];
}

export interface Extent {
  /** How many hexes of land are wanted. */
  readonly hexes: number;
  /** How many hexes of water may become land, to reach more land beyond. */
  readonly strait: number;
}

/** As much of a country as hangs together with its capital, at the scale that gives the wanted land. */
export function countryTerritory({ town: capital }: RealPlace, extent: Extent): Territory {
  const towns = allTowns().filter(({ country }) => country === capital.country);
  let centre = geoCentroid({ type: "MultiPoint", coordinates: towns.slice(0, 50).map(({ at }) => at) });
  const distances = towns.slice(0, 50).map(({ at }) => kilometresBetween(at, centre));
  // Starting coarse takes in islands that a finer lattice would not reach.
  let size = Math.max(SMALLEST_HEX, sum(distances, Number) / distances.length / 4);
  let squeeze = 1;
  const tries = range(8).map(() => {
    const lattice = new Lattice(centre, { across: size / squeeze, down: size * squeeze });
    const whole = spread(lattice, capital, towns, extent, (number) => number === capital.country.number);
    const territory = cropped({ lattice, land: whole, towns }, capital);
    const { columns, rows } = sizeOf(whole);
    const growth = Math.sqrt(whole.size / extent.hexes);
    const [tall, wide] = [(rows * squeeze) / growth / ROOM.rows, columns / squeeze / growth / ROOM.columns];
    const excess = Math.max(1, tall, wide);
    const squeezing = Math.min(MOST_SQUEEZE, excess);
    squeeze = tall > wide ? squeezing : 1 / squeezing;
    const cut = Math.sqrt(territory.land.size / whole.size);
    size = Math.max(SMALLEST_HEX, size * growth * Math.min(excess / squeezing, MOST_SHRINKING * cut));
    centre = geoCentroid({ type: "MultiPoint", coordinates: [...whole].map((it) => must(lattice.samplesOf(it)[0])) });
    return { territory, kept: territory.land.size / whole.size };
  });
  const people = Math.max(...tries.map(({ territory }) => peopleOn(territory)));
  const merit = ({ territory, kept }: (typeof tries)[number]): number =>
    peopleOn(territory) / people + kept - 0.5 * Math.abs(Math.log(territory.land.size / extent.hexes));
  // The first two are only steps towards the right scale.
  return must(maxBy(tries.slice(2), merit)).territory;
}

/** The land nearest to a town, whatever country it is in. */
export function regionTerritory({ town }: RealPlace, extent: Extent, size: number): Territory {
  const scale: Scale = { across: size, down: size };
  const lattice = new Lattice(town.at, scale);
  const towns = allTowns().filter(({ at }) => kilometresBetween(at, town.at) < size * MOST_ROWS);
  const reach = (strait: number): Set<Spot> =>
    spread(lattice, town, towns, { ...extent, strait }, (it) => it !== WATER);
  // Only an island has need of what lies across the water.
  const mainland = reach(0);
  const land = mainland.size >= extent.hexes ? mainland : reach(extent.strait);
  // Nearly a rectangle, and upright like a phone.
  const remoteness = (spot: Spot): number => middleOf(spot).x ** 4 + (middleOf(spot).y * 0.85) ** 4;
  const sheet = new Set([lattice.spotAt({ x: 0, y: 0 })]);
  while (sheet.size < extent.hexes) {
    const rim = [...sheet].flatMap((spot) => lattice.around(spot)).filter((it) => land.has(it) && !sheet.has(it));
    const next = maxBy(rim, (spot) => -remoteness(spot));
    if (!next) break;
    sheet.add(next);
  }
  return cropped({ lattice, land: sheet, towns }, town);
}

/** Whether a hex that is not played on is shown as water, and not as foreign land. */
export function isWet(lattice: Lattice, spot: Spot): boolean {
  return shareOf(lattice, spot, (number) => number === WATER) > 0.5;
}

export function shareOf(lattice: Lattice, spot: Spot, counts: (country: number) => boolean): number {
  const samples = lattice.samplesOf(spot);
  return count(samples, (at) => counts(countryAt(at))) / samples.length;
}

export function spotOf(lattice: Lattice, { at }: Town): Spot {
  return lattice.spotAt(lattice.pointOf(at));
}

export function sizeOf(land: ReadonlySet<Spot>): { left: number; top: number; columns: number; rows: number } {
  const [columns, rows] = [[...land].map(({ column }) => column), [...land].map(({ row }) => row)];
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  return { left, top, columns: Math.max(...columns) - left + 1, rows: Math.max(...rows) - top + 1 };
}

/** All the home land that can be reached from a town, with the narrowest straits filled in to reach islands with towns. */
function spread(
  lattice: Lattice,
  start: Town,
  towns: readonly Town[],
  { hexes, strait }: Extent,
  isHome: (country: number) => boolean,
): Set<Spot> {
  const ashore = new Set([start, ...towns.slice(0, SHORE_TOWNS)].map((town) => spotOf(lattice, town)));
  const settled = new Set(towns.slice(0, 4 * SHORE_TOWNS).map((town) => spotOf(lattice, town)));
  const shares = new Map<Spot, number>();
  const homeShare = (spot: Spot): number =>
    shares.get(spot) ?? must(shares.set(spot, shareOf(lattice, spot, isHome)).get(spot));
  const isLand = (spot: Spot): boolean => ashore.has(spot) || homeShare(spot) >= LAND_SHARE;
  const most = hexes * OVERSHOOT;
  const pieceAt = (first: Spot): Set<Spot> => {
    const piece = new Set([first]);
    for (const spot of piece)
      if (piece.size < most) for (const it of lattice.around(spot).filter(isLand)) piece.add(it);
    return piece;
  };

  const land = pieceAt(spotOf(lattice, start));
  const barren = new Set<Spot>();
  const nextIsland = (): Spot[] | undefined => {
    const ways = new Map<Spot, Spot[]>([...land].map((spot) => [spot, []]));
    for (const [spot, way] of ways) {
      for (const next of lattice.around(spot).toSorted((a, b) => homeShare(b) - homeShare(a))) {
        if (ways.has(next) || barren.has(next)) continue;
        if (isLand(next)) {
          const island = [...pieceAt(next)];
          if (island.length > way.length && island.some((it) => settled.has(it))) return [...way, ...island];
          if (island.some((it) => ashore.has(it)) && way.length <= 1) return [...way, ...island];
          for (const it of island) barren.add(it);
        } else if (way.length < strait && (homeShare(next) > 0 || isWet(lattice, next))) ways.set(next, [...way, next]);
      }
    }
    return undefined;
  };
  for (let island = nextIsland(); island && land.size < most; island = nextIsland()) {
    for (const spot of island) land.add(spot);
  }
  return land;
}

/** The part that fits a board and holds the most people, with `heart` in it. */
function cropped(territory: Territory, heart: Town): Territory {
  const { lattice, land, towns } = territory;
  const home = spotOf(lattice, heart);
  const weighed = towns.slice(0, 200).map((town) => ({ spot: spotOf(lattice, town), people: town.people }));
  const windowOn = (axis: "column" | "row", room: number, first: number, length: number): ((spot: Spot) => boolean) => {
    const windows = range(Math.max(1, length - room + 1)).map(
      (shift) => (spot: Spot) => spot[axis] >= first + shift && spot[axis] < first + shift + room,
    );
    return must(
      maxBy(
        windows.filter((holds) => holds(home)),
        (holds) => sum(weighed, ({ spot, people }) => (land.has(spot) && holds(spot) ? people : 0)),
      ),
    );
  };
  const { left, top, columns, rows } = sizeOf(land);
  const limits = [windowOn("column", ROOM.columns, left, columns), windowOn("row", ROOM.rows, top, rows)];
  const kept = new Set([home]);
  for (const spot of kept) {
    for (const next of lattice.around(spot)) if (land.has(next) && limits.every((holds) => holds(next))) kept.add(next);
  }
  return { ...territory, land: kept };
}

function peopleOn({ lattice, land, towns }: Territory): number {
  return sum(towns.slice(0, 200), (town) => (land.has(spotOf(lattice, town)) ? town.people : 0));
}
