import { deliver } from "../engine/actions/fulfil.ts";
import { place } from "../engine/actions/track.ts";
import { type Dice, pick, shuffle } from "../engine/dice.ts";
import { companyOf } from "../engine/game.ts";
import type { Placement } from "../engine/move.ts";
import type { Order } from "../engine/order.ts";
import type { SeatView } from "../engine/view.ts";
import { deliveryChoices } from "../planning/deliveries.ts";
import { cardsToDraw, factorySites, legalPlacements, quotesFor } from "../planning/options.ts";

const ACTIONS = ["track", "factory", "fulfil", "draw", "money"] as const;

/** Any kind of action that is possible, then any legal way to take it. */
export function randomOrder(view: SeatView, dice: Dice): Order {
  const { seat, turn } = view;
  if (turn.bonus) return (dice(4) > 0 && randomAction(view, turn.bonus, dice)) || { seat, do: "skip" };
  for (const action of shuffle(ACTIONS, dice)) {
    const order = randomAction(view, action, dice);
    if (order) return order;
  }
  return { seat, do: "money" };
}

function randomAction(view: SeatView, action: (typeof ACTIONS)[number], dice: Dice): Order | undefined {
  const { seat } = view;
  switch (action) {
    case "track": {
      const steps = randomSteps(view, dice);
      return steps.length > 0 ? { seat, do: "track", steps } : undefined;
    }
    case "factory": {
      const sites = factorySites(view, seat);
      const extra = view.turn.bonus ? dice(3) - 1 : 0;
      return sites.length > 0 ? { seat, do: "factory", city: pick(sites, dice), extra } : undefined;
    }
    case "fulfil":
      return randomFulfil(view, dice);
    case "draw":
      return cardsToDraw(view) > 0 ? { seat, do: "draw" } : undefined;
    case "money":
      return { seat, do: "money" };
  }
}

function randomSteps(view: SeatView, dice: Dice): Placement[] {
  const steps: Placement[] = [];
  let position = view;
  for (let left = 1 + dice(view.rules.placementsPerAction); left > 0; left--) {
    const legal = [...legalPlacements(position, view.seat)];
    if (legal.length === 0) break;
    const step = pick(legal, dice);
    const placed = place(position, view.seat, step);
    if (!placed.ok) break;
    position = placed.position;
    steps.push(step);
  }
  return steps;
}

function randomFulfil(view: SeatView, dice: Dice): Order | undefined {
  const { seat } = view;
  const ready = quotesFor(view, seat, view.hand).filter(({ lacks }) => !lacks);
  if (ready.length === 0) return undefined;
  const { contract, deliveries } = pick(ready, dice);
  const slot = dice(deliveries.length);
  const varied = deliveries.with(slot, pick(deliveryChoices(view, seat, contract, deliveries, slot), dice));
  const delivered = deliver(view, seat, contract, varied);
  const affordable = delivered.ok && delivered.bill.total <= companyOf(view, seat).money;
  return { seat, do: "fulfil", contract: contract.id, goods: affordable ? varied : deliveries };
}
