// Which towns become the map's cities, and on which hexes.
import { isHex, stepsBetween } from "../engine/hex.ts";
import { count, maxBy } from "../engine/lists.ts";
import { LONGEST_CITY_NAME } from "../formats/map-checks.ts";
import { fold } from "../util/strings.ts";
import type { Town } from "./geodata.ts";
import { offset, type Point, type Spot } from "./lattice.ts";
import { kilometresBetween, otherNamesOf } from "./places.ts";
import type { Territory } from "./territory.ts";

/** This many are taken by size alone. The rest also fill the gaps. */
const LARGEST = 14;
/** Only among the very largest may two touch, and only this often. */
const GROUPS = { among: 10, most: 3 };
/** In kilometres. */
const FARTHEST_SUBURB = 48;
/** In hexes, how far a city may stand from where it is. */
const LEEWAY = { large: 1.25, small: 0.85 };

interface Candidate {
  readonly town: Town;
  readonly people: number;
  /** The hexes that it could have, the truest first. */
  readonly spots: readonly Spot[];
}

/** `first` is placed whatever its size. There may be fewer than are wanted. */
export function placeCities(territory: Territory, first: Town, wanted: number): Map<Spot, Town> {
  const cities = new Map<Spot, Town>();
  const names = new Set<string>();
  const room = (spot: Spot): number => Math.min(...[...cities.keys()].map((other) => stepsBetween(spot, other)));
  const freeSpot = ({ spots }: Candidate, least = 2): Spot | undefined => spots.find((spot) => room(spot) >= least);
  const isNew = ({ town }: Candidate): boolean => spellingsOf(town).every((name) => !names.has(name));
  const put = ({ town }: Candidate, spot: Spot | undefined): void => {
    if (!spot) return;
    cities.set(spot, town);
    for (const name of spellingsOf(town)) names.add(name);
  };

  const candidates = candidatesOn(territory, first);
  let groups = 0;
  for (const [rank, candidate] of candidates.slice(0, Math.min(LARGEST, wanted)).entries()) {
    if (!isNew(candidate)) continue;
    const apart = freeSpot(candidate);
    const beside = !apart && rank < GROUPS.among && groups < GROUPS.most ? freeSpot(candidate, 1) : undefined;
    if (beside) groups++;
    put(candidate, apart ?? beside);
  }
  while (cities.size < wanted) {
    const options = candidates.filter(isNew).flatMap((candidate) => {
      const spot = freeSpot(candidate);
      return spot ? [{ candidate, spot }] : [];
    });
    const best = maxBy(options, ({ candidate, spot }) => Math.log(candidate.people + 1) + worthOfRoom(room(spot)));
    if (!best) break;
    put(best.candidate, best.spot);
  }
  return cities;
}

/** A gap on the map wants a city, but nobody would build to one far out in a desert. */
function worthOfRoom(steps: number): number {
  return steps <= 4 ? Math.min(steps, 3.5) * 1.1 : 3.85 - (steps - 4) * 1.5;
}

/** `first`, and then by their people, with each suburb's counted as its city's. */
function candidatesOn({ lattice, land, towns }: Territory, first: Town): Candidate[] {
  const hexSize = Math.sqrt(lattice.scale.across * lattice.scale.down);
  const cities: { town: Town; point: Point; people: number }[] = [];
  const byHex = new Map<Spot, typeof cities>();
  for (const town of new Set([first, ...towns])) {
    const point = lattice.pointOf(town.at);
    const own = lattice.spotAt(point);
    const near = [own, ...lattice.around(own)];
    if (!near.some((spot) => land.has(spot))) continue;
    const reachable = hexSize < FARTHEST_SUBURB ? cities : near.flatMap((spot) => byHex.get(spot) ?? []);
    const parent = reachable.find((city) => isSuburb(town, city.town, hexSize));
    if (parent) parent.people += town.people;
    if (parent || (town !== first && !isNameable(town))) continue;
    const city = { town, point, people: town.people };
    cities.push(city);
    byHex.set(own, [...(byHex.get(own) ?? []), city]);
  }

  const isOpen = (spot: Spot): boolean => count(lattice.around(spot), (it) => land.has(it)) >= 2;
  const ranked = cities.toSorted((a, b) => Number(b.town === first) - Number(a.town === first) || b.people - a.people);
  return ranked.flatMap(({ town, point, people }, rank) => {
    const own = lattice.spotAt(point);
    const leeway = rank < LARGEST ? LEEWAY.large : LEEWAY.small;
    const spots = [own, ...lattice.around(own)]
      .filter((spot) => land.has(spot) && offset(spot, point) <= leeway && (town === first || isOpen(spot)))
      .toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)) || offset(a, point) - offset(b, point));
    return spots.length > 0 ? [{ town, people, spots }] : [];
  });
}

/**
 * A city of a million reaches 18 km, and one of ten million 39. A town of nearly its size has to lie closer, unless
 * the hexes are too large to tell the two apart.
 */
function isSuburb(town: Town, city: Town, hexSize: number): boolean {
  if (Math.abs(town.at[1] - city.at[1]) > 0.5) return false;
  const reach = 18 * Math.cbrt(Math.max(city.people, town.people) / 1e6) * (town.people * 2 > city.people ? 0.6 : 1);
  return kilometresBetween(town.at, city.at) < Math.min(FARTHEST_SUBURB, Math.max(reach, hexSize * 0.55));
}

function isNameable({ name }: Town): boolean {
  return name.length <= LONGEST_CITY_NAME && !isHex(fold(name).toUpperCase());
}

function spellingsOf(town: Town): string[] {
  return [town.name, ...otherNamesOf(town)].map(fold);
}
