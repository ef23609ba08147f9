import type { Difference } from "../ai/coach/differences.ts";
import { type Cast, colourName, contractName, hexName, seatName } from "./names.ts";
import { type Phrase, say } from "./phrase.ts";

/** A line for a list under the better turn: it starts with a capital and has no full stop. */
export function wordDifference(cast: Cast, difference: Difference, isForeseen = false): Phrase {
  switch (difference.code) {
    case "result":
      if (difference.byTieBreak) return say("differs.tie-break", { other: wordMargin(difference.other) });
      return say("differs.result", { better: wordMargin(difference.better), other: wordMargin(difference.other) });
    case "rival-points": {
      const { seat, better, other } = difference;
      const who = seatName(cast, seat);
      return say(better < 0 ? "differs.rival-loses" : "differs.rival-gains", { who, points: other - better });
    }
    case "site-handed":
    case "site-lost": {
      const facts = { ...difference, who: seatName(cast, difference.seat), city: hexName(cast.map, difference.city) };
      return say(isForeseen ? "differs.site-first" : `differs.${difference.code}`, facts);
    }
    case "affords": {
      const facts = { ...difference, contract: contractName(difference.contract), points: difference.contract.points };
      return say(difference.otherPrice > difference.price ? "differs.affords-cheaper" : "differs.affords", facts);
    }
    case "bank":
      return say("differs.bank", { ...difference, good: colourName(difference.good) });
    case "factory":
    case "site":
      return say(`differs.${difference.code}`, {
        ...difference,
        good: colourName(difference.good),
        city: hexName(cast.map, difference.city),
      });
    case "purple-near":
      return say("differs.purple-near", { ...difference, city: hexName(cast.map, difference.city) });
    case "race":
      return say("differs.race", difference);
    case "ends-behind":
      return say("differs.ends-behind", difference);
    case "contract-points":
    case "factory-points":
    case "purple-points":
    case "money-points":
      return say(`differs.${difference.code}`, { points: difference.better - difference.other });
    default:
      return say(`differs.${difference.code}`, difference);
  }
}

export function wordMargin(margin: number): Phrase {
  return margin === 0
    ? say("margin.level")
    : say(margin > 0 ? "margin.ahead" : "margin.behind", { points: Math.abs(margin) });
}
