import { seededDice } from "../engine/dice.ts";
import { hasLink } from "../engine/network.ts";
import type { Order } from "../engine/order.ts";
import { isSolo } from "../engine/rules.ts";
import type { SeatView } from "../engine/view.ts";
import { cardsToDraw } from "../planning/options.ts";
import { automaOrder } from "./automa.ts";
import { easyOrder } from "./easy.ts";
import { expertChoice, hardChoice } from "./expert/expert.ts";
import { withKnownMap } from "./known-maps.ts";
import type { Choice, Question } from "./levels.ts";
import { normalChoice } from "./normal.ts";
import { randomOrder } from "./random.ts";
import { rusherChoice } from "./rusher.ts";

const ADRIFT = { unlinked: 4, roundsPerContract: 2.5 };

/** One move by one opponent. The same question always gets the same answer. Live games call it in a worker. */
export default function choose(asked: Question): Choice {
  const question = { ...asked, view: withKnownMap(asked.view) };
  const { player, view, seed } = question;
  if (player !== "random" && player !== "automa" && isAdrift(view)) return { order: easyOrder(view) };
  switch (player) {
    case "random":
      return { order: randomOrder(view, seededDice(seed)) };
    case "easy":
      return { order: easyOrder(view) };
    case "normal":
      return normalChoice(view);
    case "rusher":
      return rusherChoice(question);
    case "expert":
      return expertChoice(question);
    case "hard":
      return hardChoice(question);
    case "automa":
      return { order: automaOrder(view) };
  }
}

/**
 * On a map or a deck far from ours, nothing may seem worth its price, and the game would never end. `easy` asks no
 * such question, so it takes over where the first link is long overdue, or the end.
 */
function isAdrift(view: SeatView): boolean {
  const { turn, rules, seat } = view;
  if (isSolo(view)) return false;
  return turn.round > (hasLink(view, seat) ? rules.contractsToEnd * ADRIFT.roundsPerContract : ADRIFT.unlinked);
}

/** A move that is always legal, for when an opponent fails. */
export function plainOrder(view: SeatView): Order {
  const { seat, turn, automa } = view;
  if (turn.bonus) return { seat, do: "skip" };
  const mustTurnUp = automa?.seat === seat && !automa.card && cardsToDraw(view) > 0;
  return { seat, do: mustTurnUp ? "turn-up" : "money" };
}
