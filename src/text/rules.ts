import { type HouseRules, houseRulesIn, rulesFor } from "../engine/house-rules.ts";
import { FEWEST_SEATS, MOST_SEATS } from "../engine/numbers.ts";
import { makeRules, type Rules } from "../engine/rules.ts";
import { allOf, type Facts, type Phrase, say } from "./phrase.ts";

export function wordHouseRules(houseRules: HouseRules): Phrase | false {
  const names = allOf(houseRules.map((name) => say(`house-rule.${name}`)));
  return houseRules.length > 0 && say("house-rules", { count: houseRules.length, names });
}

/** The numbers that help may name: a game's own, or else the published ones. */
export function ruleFacts(rules: Rules = makeRules(FEWEST_SEATS)): Facts {
  const { terrainPrice, headStart: _headStart, ...numbers } = rules;
  const toEnd = (houseRules: HouseRules): Phrase => {
    const at = (seats: number): number => rulesFor("standard", seats, houseRules).contractsToEnd;
    return say("rules.to-end", { two: at(2), three: at(3), four: at(4), five: at(5) });
  };
  return {
    ...numbers,
    ...terrainPrice,
    goods: makeRules(MOST_SEATS).goodsPerFactory,
    goodsForTwo: makeRules(FEWEST_SEATS).goodsPerFactory,
    toEnd: toEnd(houseRulesIn(rules)),
    shortToEnd: toEnd(["short"]),
  };
}
