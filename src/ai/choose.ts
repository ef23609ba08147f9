import { seededDice } from "../engine/dice.ts";
import type { Order } from "../engine/order.ts";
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

/** One move by one opponent. The same question always gets the same answer. Live games call it in a worker. */
export default function choose(asked: Question): Choice {
  const question = { ...asked, view: withKnownMap(asked.view) };
  const { player, view, seed } = question;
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

/** A move that is always legal, for when an opponent fails. */
export function plainOrder(view: SeatView): Order {
  const { seat, turn, automa } = view;
  if (turn.bonus) return { seat, do: "skip" };
  const mustTurnUp = automa?.seat === seat && !automa.card && cardsToDraw(view) > 0;
  return { seat, do: mustTurnUp ? "turn-up" : "money" };
}
