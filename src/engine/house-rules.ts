import { must } from "./lists.ts";
import type { Rules } from "./rules.ts";
import { companiesFor, makeRules } from "./rules.ts";
import type { Mode } from "./vocabulary.ts";

/** Each is also the name of the option that asks for it. */
export const HOUSE_RULES = ["fair-start", "short"] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];

/** The house rules that a lobby or a competition has asked for. They become `Rules` once the seats are counted. */
export type HouseRules = readonly HouseRule[];

type BySeats<T> = Readonly<Record<number, T>>;

const SHORT_GAME: BySeats<number> = { 2: 9, 3: 7, 4: 6, 5: 5 };

/** Points in turn order. `npm run bench -- fair-start fit [--short]` finds them by self-play. */
const HEAD_STARTS: Readonly<Record<"full" | "short", BySeats<readonly number[]>>> = {
  full: { 2: [0, 2], 3: [0, 1, 3], 4: [0, 1, 3, 4], 5: [0, 2, 3, 4, 5] },
  short: { 2: [0, 1], 3: [0, 1, 2], 4: [0, 2, 3, 4], 5: [0, 1, 3, 4, 4] },
};

/** The rules of a new game. No house rule applies to solo. */
export function rulesFor(mode: Mode, players: number, houseRules: HouseRules = []): Rules {
  const seats = companiesFor(mode, players);
  if (mode === "solo") return makeRules(seats, { mode });
  const short = houseRules.includes("short");
  return makeRules(seats, {
    ...(short && { version: 2, contractsToEnd: must(SHORT_GAME[seats]) }),
    ...(houseRules.includes("fair-start") && { headStart: must(HEAD_STARTS[short ? "short" : "full"][seats]) }),
  });
}

/** The house rules that a game is played by. */
export function houseRulesIn(rules: Rules): HouseRules {
  const holds: Record<HouseRule, boolean> = {
    "fair-start": rules.headStart !== undefined,
    short: rules.contractsToEnd < makeRules(rules.seats).contractsToEnd,
  };
  return HOUSE_RULES.filter((name) => holds[name]);
}
