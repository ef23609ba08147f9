// Tries every way to play a game's last turn.
import type { Game } from "../../engine/game.ts";
import { range, sum } from "../../engine/lists.ts";
import { seatView } from "../../engine/view.ts";
import type { Contract } from "../../engine/vocabulary.ts";
import type { Choice } from "../levels.ts";
import { optionsIn } from "../model/options.ts";
import { choicesOf } from "../model/orders.ts";
import { leadOf, winShareOf } from "../model/outcome.ts";
import { type Action, actionOf, KIND, kindOf, play, subjectOf } from "../model/play.ts";
import { modelOf } from "../model/read.ts";
import type { State } from "../model/state.ts";

export interface Solved {
  /** How likely someone is to win alone who picks at random among the options at each step. */
  readonly chance: number;
  /** The shortest winning turn, and of those the widest. */
  readonly turn: readonly Choice[];
  /** No turn wins that does not use a bonus. */
  readonly needsBonus: boolean;
}

/** A turn with more ways than this is given up, as it would take too long to search and to solve. */
const MOST_NODES = 30_000;

/** With no cards but the mover's, so that none can be drawn and nothing is hidden. */
export function withoutHiddenCards(game: Game): Game {
  return { ...game, deck: [], hands: game.hands.map((hand, seat) => (seat === game.turn.seat ? hand : [])) };
}

/** The options are `expert`'s: one route to each city, and a contract's goods either cheapest or for the most points. */
export function solve(game: Game, contracts: readonly Contract[]): Solved | undefined {
  const view = seatView(withoutHiddenCards(game), game.turn.seat ?? 0);
  const { state: start } = modelOf(view, contracts);
  const scratch = range(12).map(() => start.copy());
  const path: Action[] = [];
  let best: { actions: Action[]; merit: number } | undefined;
  let [nodes, needsBonus] = [0, true];

  const chanceFrom = (state: State, usedBonus: boolean): number => {
    if (state.over) {
      if (winShareOf(state, view.seat) < 1) return 0;
      const merit = leadOf(state, view.seat) - 100 * path.filter((it) => kindOf(it) !== KIND.pass).length;
      if (merit > (best?.merit ?? -Infinity)) best = { actions: [...path], merit };
      needsBonus &&= usedBonus;
      return 1;
    }
    const next = scratch[path.length];
    if (!next || nodes > MOST_NODES) return 0;
    const options = optionsIn(state).flatMap((action) => withOtherGoods(state, action, next));
    nodes += options.length;
    const total = sum(options, (action) => {
      path.push(action);
      play(next.copyFrom(state), action);
      const chance = chanceFrom(next, usedBonus || (state.bonus !== 0 && kindOf(action) !== KIND.pass));
      path.pop();
      return chance;
    });
    return total / options.length;
  };
  const chance = chanceFrom(start, false);
  return best && nodes <= MOST_NODES ? { chance, turn: choicesOf(view, start, best.actions), needsBonus } : undefined;
}

/** A contract is two options where taking its goods for points comes to something else. */
function withOtherGoods(state: State, action: Action, scratch: State): Action[] {
  if (kindOf(action) !== KIND.fulfil) return [action];
  const both = [action, actionOf(KIND.fulfil, subjectOf(action), 1)];
  const [cheapest, forPoints] = both.map((it) => {
    play(scratch.copyFrom(state), it);
    return scratch.goods.join();
  });
  return cheapest === forPoints ? [action] : both;
}
