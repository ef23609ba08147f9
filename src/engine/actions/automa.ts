import { type Game, handOf } from "../game.ts";
import type { Move, TurnUpMove } from "../move.ts";
import { type Outcome, type Refusal, refuse } from "../outcome.ts";
import type { CardSymbol, Contract } from "../vocabulary.ts";
import { cardsDue, takeCard } from "./draw.ts";

// The engine keeps the Automa's cards and coin. Which move it makes is decided in ai/automa.ts and written into the
// record, so an old record still replays if that procedure is corrected.

const CORNERS = 4;

export function turnUpCard(game: Game, { seat, card }: TurnUpMove): Outcome {
  if (!game.automa) return refuse({ code: "automa-only" });
  const taken = takeCard(game, seat, card);
  if (!taken) return refuse({ code: "impossible-draw" });
  const { contract, lender } = taken;
  return {
    ok: true,
    game: { ...taken.game, automa: { ...game.automa, card: { contract, lender } } },
    event: { did: "turn-up", seat, contract, lender },
  };
}

export function checkAutomaOrder(game: Game, move: Move): Refusal | undefined {
  const { automa } = game;
  if (automa?.seat !== move.seat) return move.do === "turn-up" || move.coin ? { code: "automa-only" } : undefined;
  const inOrder =
    automa.card || game.turn.bonus
      ? move.do !== "draw" && move.do !== "turn-up"
      : move.do === (cardsDue(game, move.seat) > 0 ? "turn-up" : "money");
  return inOrder ? undefined : { code: "automa-procedure" };
}

/** After the Automa's action, an unfulfilled card goes back and a used coin moves on. */
export function tidyAutoma(game: Game, move: Move): Game {
  if (game.automa?.seat !== move.seat) return game;
  const { card, coin } = game.automa;
  const automa = { ...game.automa, card: null, coin: move.coin ? (coin + 1) % CORNERS : coin };
  if (!card) return { ...game, automa };
  if (card.lender === null) return { ...game, automa, deck: [...game.deck, card.contract] };
  return { ...game, automa, hands: game.hands.with(card.lender, [...handOf(game, card.lender), card.contract]) };
}

/** A deck that gives no symbols alternates them by id. */
export function symbolOf({ symbol, id }: Contract): CardSymbol {
  return symbol ?? (id % 2 === 1 ? "track" : "factory");
}
