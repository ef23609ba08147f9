import { rollCards } from "./actions/draw.ts";
import type { Dice } from "./dice.ts";
import type { Game } from "./game.ts";
import { type DrawMove, type Move, type TurnUpMove, withoutBankRoutes } from "./move.ts";

/** A move as a player chooses it, before any cards are rolled. */
export type Order = Exclude<Move, DrawMove | TurnUpMove> | Omit<DrawMove, "cards"> | Omit<TurnUpMove, "card">;

/** The move that an order becomes, as it is applied and stored. */
export function rollChance(game: Game, order: Order, dice: Dice): Move {
  if (order.do === "draw") return { ...order, cards: rollCards(game, order.seat, dice) };
  // With no card to be had the engine refuses whichever is named.
  if (order.do === "turn-up") return { ...order, card: rollCards(game, order.seat, dice, 1)[0] ?? -1 };
  return order.do === "fulfil" ? { ...order, goods: withoutBankRoutes(order.goods) } : order;
}
