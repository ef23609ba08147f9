import { count, must } from "../../engine/lists.ts";

// How a league's members are cut into divisions, and move between them.

export const FEWEST_MEMBERS = 4;
const USUAL_DIVISION = 8;
export const LARGEST_DIVISION = 11;
/** Below this size, one goes up or down in place of two. */
const SMALL_DIVISION = 6;

export type Fate = "up" | "stays" | "down" | "out";

/** What a season means for a division's entrants, given best first as whether they are out, and its neighbours' sizes. */
export function fatesOf(entrants: readonly boolean[], above?: number, below?: number): Fate[] {
  const exchanged = (other?: number): number =>
    !other ? 0 : Math.min(other, entrants.length) < SMALL_DIVISION ? 1 : 2;
  // Those who are out take the places that go down first.
  const staying = [...entrants.keys()].filter((rank) => !entrants[rank]);
  const up = staying.slice(0, exchanged(above));
  const down = staying.slice(entrants.length - exchanged(below));
  return entrants.map((out, rank) => (out ? "out" : up.includes(rank) ? "up" : down.includes(rank) ? "down" : "stays"));
}

/**
 * The sizes of the divisions, given the one that each member has earned, from 0, in order. A newcomer's is infinite.
 * Vacancies are filled from below, and nobody is pushed down unless a division has to split.
 */
export function divisionSizes(earned: readonly number[]): number[] {
  const sizes: number[] = [];
  for (let placed = 0; placed < earned.length; placed += must(sizes.at(-1))) {
    const left = earned.length - placed;
    const even = Math.ceil(left / Math.max(1, Math.round(left / USUAL_DIVISION)));
    const entitled = count(earned.slice(placed), (division) => division <= sizes.length);
    const size = Math.min(Math.max(even, entitled), LARGEST_DIVISION, left - FEWEST_MEMBERS);
    sizes.push(left <= LARGEST_DIVISION ? left : size);
  }
  return sizes;
}

/** A member's claim to a division. */
export interface Claim {
  /** From 0. A newcomer's is infinite. */
  readonly earned: number;
  readonly promoted: boolean;
}

/** Cuts the members, given in order, into divisions. Where one has no room for all, those just promoted stay in it. */
export function divide<Member extends Claim>(ladder: readonly Member[]): Member[][] {
  let waiting = ladder;
  return divisionSizes(ladder.map(({ earned }) => earned)).map((size, division) => {
    const entitled = waiting.filter(({ earned }) => earned <= division);
    const surplus = entitled.length - size;
    const displaced = surplus > 0 ? entitled.filter(({ promoted }) => !promoted).slice(-surplus) : [];
    const members = waiting.filter((member) => !displaced.includes(member)).slice(0, size);
    waiting = waiting.filter((member) => !members.includes(member));
    return members;
  });
}

/** The most threads that a season can need. Each division may have one table more, where the numbers divide badly. */
export function threadsFor(members: number, games: number, tableSize: number): number {
  const spare = games % tableSize === 0 ? 0 : (Math.ceil(members / SMALL_DIVISION) + 1) * (tableSize - 1);
  return Math.floor((members * games + spare) / tableSize);
}
