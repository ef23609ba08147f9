import { applyOrder } from "../../engine/blind.ts";
import { must } from "../../engine/lists.ts";
import { BANK, type Delivery } from "../../engine/move.ts";
import type { Order } from "../../engine/order.ts";
import type { SeatView } from "../../engine/view.ts";
import { sourcesFor } from "../../planning/deliveries.ts";
import type { Choice } from "../levels.ts";
import { bringGoods } from "./goods.ts";
import type { Path } from "./paths.ts";
import { type Action, KIND, kindOf, play, subjectOf, variantOf } from "./play.ts";
import type { State } from "./state.ts";
import type { TurnPlan } from "./turns.ts";

/** The first of the plans whose first order the engine allows. */
export function firstAllowed(view: SeatView, state: State, plans: readonly TurnPlan[]): Choice | undefined {
  for (const { actions } of plans) {
    const choice = choiceOf(view, state, actions);
    if (choice) return choice;
  }
  return undefined;
}

export function choiceOf(start: SeatView, from: State, actions: readonly Action[]): Choice | undefined {
  const [first, ...rest] = choicesOf(start, from, actions);
  // oxlint-disable-next-line unicorn/no-thenable -- a list, which no promise would call
  return first && { ...first, ...(rest.length > 0 && { then: rest.map(({ order }) => order) }) };
}

/** Turns a plan made in the model into orders, as far as the engine allows them. */
export function choicesOf(start: SeatView, from: State, actions: readonly Action[]): Choice[] {
  const state = from.copy();
  const left = [...actions];
  const choices: Choice[] = [];
  for (let view = start; left.length > 0; ) {
    const choice = nextChoice(view, state, left);
    const outcome = applyOrder(view, choice.order);
    if (!outcome.ok) break;
    choices.push(choice);
    view = outcome.view;
  }
  return choices;
}

/** Takes one order's actions off the list, and plays them. */
function nextChoice(view: SeatView, state: State, actions: Action[]): Choice {
  const action = must(actions.shift());
  if (kindOf(action) !== KIND.begin && kindOf(action) !== KIND.extend) {
    const order = plainOrderOf(view, state, action);
    play(state, action);
    return { order };
  }
  const legs = [layTrack(state, action)];
  while (state.placementsLeft > 0 && actions.length > 0) {
    const next = must(actions.shift());
    if (kindOf(next) === KIND.pass) play(state, next);
    else legs.push(layTrack(state, next));
  }
  const steps = legs.flatMap((leg) => leg.steps);
  const last = must(legs.at(-1)?.path.steps.at(-1));
  return { order: { seat: view.seat, do: "track", steps }, ...("to" in last && { heading: last.to }) };
}

function layTrack(state: State, action: Action): { readonly path: Path; readonly steps: Path["steps"] } {
  const begins = kindOf(action) === KIND.begin;
  const path = must(state.layout.paths[begins ? subjectOf(action) : must(state.path[state.seat])]);
  const laid = begins ? 0 : path.steps.length - must(state.tilesLeft[state.seat]);
  const steps = path.steps.slice(laid, laid + state.placements());
  play(state, action);
  return { path, steps };
}

function plainOrderOf(view: SeatView, state: State, action: Action): Order {
  const { seat } = view;
  const { hexes, contracts } = state.layout;
  const subject = subjectOf(action);
  const variant = variantOf(action);
  switch (kindOf(action)) {
    case KIND.factory:
      return { seat, do: "factory", city: must(hexes[subject]), ...(variant !== 0 && { extra: variant }) };
    case KIND.fulfil: {
      const towns: number[] = [];
      bringGoods(state.copy(), seat, subject, variant === 1, towns);
      const cities = towns.map((town) => must(hexes[town]));
      const sources = sourcesFor(view, seat);
      const { id, goods } = must(contracts[subject]);
      const deliveries = goods.map((good): Delivery => {
        const slot = cities.findIndex((city) => view.tiles[city] === good);
        const [from] = slot < 0 ? [] : cities.splice(slot, 1);
        const source = sources.find(({ factory }) => factory.city === from);
        return source ? { from: source.factory.city, via: source.via } : { from: BANK };
      });
      return { seat, do: "fulfil", contract: id, goods: deliveries };
    }
    case KIND.draw:
      return { seat, do: "draw" };
    default:
      return { seat, do: kindOf(action) === KIND.money ? "money" : "skip" };
  }
}
