import { companyOf } from "../engine/game.ts";
import type { SeatView } from "../engine/view.ts";
import type { Cue, Hint } from "../games/index.ts";
import { wordDifference } from "./differences.ts";
import type { Cast } from "./names.ts";
import { contractName } from "./names.ts";
import type { Phrase } from "./phrase.ts";
import { bullet, joined, say, spaced } from "./phrase.ts";
import { orderPhrase } from "./reasons.ts";

/** The move, the rest of the turn, and a line for each thing that they have over taking money. */
export function wordHint(view: SeatView, cast: Cast, { order, heading, differences, then = [] }: Hint): Phrase[] {
  const rest = joined(
    then.map((next) => orderPhrase(view, next)),
    " · ",
  );
  return [
    orderPhrase(view, order, heading),
    ...(then.length > 0 ? [say("hint.then", { moves: rest })] : []),
    ...differences.map((it, n) =>
      spaced([bullet(wordDifference(cast, it, true)), n === 0 && order.do !== "money" && say("hint.compared")]),
    ),
  ];
}

/** What the guided game asks for now. */
export function wordCue(view: SeatView, { lesson, order }: Cue): Phrase | undefined {
  const { hand, rules } = view;
  // A lesson that an earlier release dealt ends with less money.
  const towardsPoint = companyOf(view, view.seat).money % rules.moneyPerPoint;
  if (lesson === "money" && towardsPoint + rules.moneyPerAction < rules.moneyPerPoint) return say("lesson.money-short");
  if (lesson !== "contract" && lesson !== "toll") return lesson && say(`lesson.${lesson}`);
  const contract = hand.find(({ id }) => order.do === "fulfil" && id === order.contract);
  return contract && say(`lesson.${lesson}`, { contract: contractName(contract) });
}
