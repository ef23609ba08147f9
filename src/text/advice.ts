import { companyOf } from "../engine/game.ts";
import type { SeatView } from "../engine/view.ts";
import type { Cue, Hint, MistakeView, ReviewProgress } from "../games/index.ts";
import type { Cast } from "./names.ts";
import { contractName } from "./names.ts";
import type { Phrase } from "./phrase.ts";
import { bullet, joined, say } from "./phrase.ts";
import { orderPhrase, reasonPhrase } from "./reasons.ts";

/** The move, then a line for each reason, then one for the rest of the turn. */
export function wordHint(view: SeatView, cast: Cast, { order, heading, reasons, then = [] }: Hint): Phrase[] {
  const rest = joined(
    then.map((next) => orderPhrase(view, next)),
    " · ",
  );
  return [
    orderPhrase(view, order, heading),
    ...reasons.map((reason) => bullet(reasonPhrase(cast, reason))),
    ...(then.length > 0 ? [say("hint.then", { moves: rest })] : []),
  ];
}

export interface WordedMistake {
  readonly title: Phrase;
  readonly played: Phrase;
  readonly better: Phrase;
  readonly reasons: readonly Phrase[];
}

export function wordMistake(cast: Cast, { view, cost, played, better, heading, reasons }: MistakeView): WordedMistake {
  return {
    title: say("review.cost", { round: view.turn.round, percent: Math.max(1, Math.round(cost * 100)) }),
    played: say("review.played", { move: orderPhrase(view, played) }),
    better: say("review.better", { move: orderPhrase(view, better, heading) }),
    reasons: reasons.map((reason) => bullet(reasonPhrase(cast, reason))),
  };
}

export function wordProgress({ status, progress, ahead }: ReviewProgress): Phrase {
  if (status === "failed") return say("review.failed");
  return ahead > 0 ? say("review.queued", { ahead }) : say("review.working", { percent: progress });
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
