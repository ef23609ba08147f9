import { checkAutomaOrder, tidyAutoma, turnUpCard } from "./actions/automa.ts";
import { drawContracts } from "./actions/draw.ts";
import { buildFactory } from "./actions/factory.ts";
import { fulfilContract } from "./actions/fulfil.ts";
import { skipBonus, takeMoney } from "./actions/money.ts";
import { layTrack } from "./actions/track.ts";
import type { Game, Position } from "./game.ts";
import type { Move } from "./move.ts";
import { type Outcome, type Refusal, refuse } from "./outcome.ts";
import { drawToken, spendAction } from "./turn.ts";
import type { Seat } from "./vocabulary.ts";

/** The one step of the game: the next state and what happened, or a refusal. It never changes its arguments. */
export function apply(before: Game, move: Move): Outcome {
  const refusal = checkTurn(before, move.seat, move.do) ?? checkAutomaOrder(before, move);
  if (refusal) return refuse(refusal);
  const outcome = act(before.turn.seat === null ? drawToken(before, move.seat) : before, move);
  if (!outcome.ok || move.do === "turn-up") return outcome;
  return { ok: true, game: spendAction(tidyAutoma(outcome.game, move), outcome.event), event: outcome.event };
}

/** Whether a seat may take this kind of action now, leaving its details aside. */
export function checkTurn({ over, turn, bag }: Position, seat: Seat, action: Move["do"]): Refusal | undefined {
  if (over) return { code: "game-over" };
  if (turn.seat === null) return bag.includes(seat) ? undefined : { code: "token-not-in-bag", seat };
  if (turn.seat !== seat) return { code: "not-your-turn", seat: turn.seat };
  if (turn.bonus && action !== turn.bonus && action !== "skip") return { code: "bonus-waits", bonus: turn.bonus };
  return undefined;
}

function act(game: Game, move: Move): Outcome {
  switch (move.do) {
    case "track":
      return layTrack(game, move);
    case "factory":
      return buildFactory(game, move);
    case "fulfil":
      return fulfilContract(game, move);
    case "draw":
      return drawContracts(game, move);
    case "money":
      return takeMoney(game, move);
    case "skip":
      return skipBonus(game, move);
    case "turn-up":
      return turnUpCard(game, move);
  }
}
