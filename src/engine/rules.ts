import { FEWEST_SEATS, SOLO_COMPANIES } from "./numbers.ts";
import type { Mode } from "./vocabulary.ts";

/**
 * The latest rules that this program can play. Version 2 lets a game state its own `contractsToEnd`. A game says the
 * lowest version that can play it, so that an older program refuses only what it would misread.
 */
export const RULES_VERSION = 2;

/** The rules that one game is played by, with every number that a house rule could change. It keeps them for life. */
export interface Rules {
  readonly version: number;
  readonly mode: Mode;
  /** How many companies they are for. */
  readonly seats: number;
  readonly trains: number;
  readonly factories: number;
  readonly startingHand: number;
  readonly startingMoney: number;
  readonly actionsPerTurn: number;
  readonly placementsPerAction: number;
  readonly cardsPerDraw: number;
  readonly moneyPerAction: number;
  readonly terrainPrice: Readonly<Record<"plain" | "hill" | "mountain", number>>;
  readonly crossingPrice: number;
  /** For a good from a rival's factory, and for each of a rival's links that it travels. */
  readonly rivalFee: number;
  readonly bankPrice: number;
  readonly goodsPerFactory: number;
  /** The number of fulfilled contracts that begins the last round. Solo ends after `soloRounds` instead. */
  readonly contractsToEnd: number;
  readonly soloRounds: number;
  readonly moneyPerPoint: number;
  readonly emptiedCityPoints: number;
  readonly purpleCityPoints: number;
  readonly soloPurplePoints: number;
  /** The fair start: points that each seat has from the beginning. */
  readonly headStart?: readonly number[];
}

/** Rules as a record or a database keeps them: only what is not as published. */
export type StatedRules = Pick<Rules, "version" | "mode"> & Partial<Omit<Rules, "seats">>;

const PUBLISHED = {
  trains: 21,
  factories: 15,
  startingHand: 5,
  startingMoney: 5,
  actionsPerTurn: 2,
  placementsPerAction: 2,
  cardsPerDraw: 2,
  moneyPerAction: 3,
  terrainPrice: { plain: 0, hill: 2, mountain: 4 },
  crossingPrice: 2,
  rivalFee: 1,
  bankPrice: 5,
  soloRounds: 8,
  moneyPerPoint: 5,
  emptiedCityPoints: 2,
  purpleCityPoints: 4,
  soloPurplePoints: 1,
} as const;

/** The published rules for a number of companies, with whatever `stated` changes. */
export function makeRules(seats: number, stated: Partial<StatedRules> = {}): Rules {
  const goodsPerFactory = seats <= 2 ? 4 : 5;
  const contractsToEnd = seats <= 2 ? 14 : seats === 3 ? 11 : seats === 4 ? 9 : 8;
  return { version: 1, mode: "standard", seats, ...PUBLISHED, goodsPerFactory, contractsToEnd, ...stated };
}

/** How many companies a game's rules are for. A lobby that is short of players has the rules for two. */
export function companiesFor(mode: Mode, players: number): number {
  return mode === "solo" ? SOLO_COMPANIES : Math.max(FEWEST_SEATS, players);
}

/** The reverse of `makeRules`. */
export function statedRules(rules: Rules): StatedRules {
  const published = new Map<string, unknown>(Object.entries(makeRules(rules.seats)));
  const differs = ([name, value]: [string, unknown]): boolean =>
    value !== published.get(name) && JSON.stringify(value) !== JSON.stringify(published.get(name));
  return { version: rules.version, mode: rules.mode, ...Object.fromEntries(Object.entries(rules).filter(differs)) };
}

/** Whether these rules come from a later program than this one, which cannot know how they differ. */
export function isNewer({ version }: Pick<Rules, "version">): boolean {
  return version > RULES_VERSION;
}

export function isSolo({ rules }: { readonly rules: Pick<Rules, "mode"> }): boolean {
  return rules.mode === "solo";
}
