import { LRUCache } from "lru-cache";
import { seededDice } from "../engine/dice.ts";
import type { Order } from "../engine/order.ts";
import type { SeatView } from "../engine/view.ts";
import type { GameMap } from "../engine/vocabulary.ts";
import { cardsToDraw } from "../planning/options.ts";
import { automaOrder } from "./automa.ts";
import { easyOrder } from "./easy.ts";
import { hardChoice } from "./hard.ts";
import type { Choice, Question } from "./levels.ts";
import { normalChoice } from "./normal.ts";
import { randomOrder } from "./random.ts";

const knownMaps = new LRUCache<string, GameMap>({ max: 20 });

/** One move by one opponent. The same question always gets the same answer. Live games call it in a worker. */
export default function choose(asked: Question): Choice {
  const question = { ...asked, view: { ...asked.view, map: familiar(asked.view.map) } };
  const { player, view, seed } = question;
  switch (player) {
    case "random":
      return { order: randomOrder(view, seededDice(seed)) };
    case "easy":
      return { order: easyOrder(view) };
    case "normal":
      return normalChoice(view);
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

/** A worker gets a fresh copy of the map with every question, but what is worked out about a map is kept by object. */
function familiar(map: GameMap): GameMap {
  const key = JSON.stringify(map);
  const known = knownMaps.get(key) ?? map;
  knownMaps.set(key, known);
  return known;
}
