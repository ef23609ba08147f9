import { HOUSE_RULES, type HouseRule, type HouseRules } from "../../engine/house-rules.ts";
import { flag } from "./options.ts";

/** For every command that opens games. */
export const HOUSE_RULE_OPTIONS: Readonly<Record<HouseRule, typeof flag>> = { "fair-start": flag, short: flag };

/** The house rules that were switched on, and those of `usual` that were not switched off. */
export function readHouseRules(given: Record<HouseRule, boolean | undefined>, usual: HouseRules = []): HouseRule[] {
  return HOUSE_RULES.filter((name) => given[name] ?? usual.includes(name));
}
