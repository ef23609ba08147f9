// The games that the opponents' benchmarks play.
import type { Strategy } from "../../src/ai/levels.ts";
import type { Fixture } from "../../src/ai/simulation.ts";
import { must } from "../../src/engine/lists.ts";
import { openBox } from "../../src/formats/box.ts";

export const { maps, deck } = openBox();

/** Game number `n` of a series, on each map that suits the players in turn. */
export function fixtureFor(players: readonly Strategy[], n: number, seed: number): Fixture {
  const seats = players.length;
  const suited = maps.filter(({ players: [fewest, most] = [seats, seats] }) => fewest <= seats && seats <= most);
  return { map: must(suited[n % suited.length]), deck, players, difficulty: 5, seed };
}

/** The processor time that some work takes, in milliseconds. Unlike the clock, it leaves out other programs. */
export function timed<T>(work: () => T): { readonly result: T; readonly milliseconds: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, milliseconds: (user + system) / 1000 };
}
