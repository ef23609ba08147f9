import type { Dice } from "./dice.ts";
import { shuffle } from "./dice.ts";
import { handOf } from "./game.ts";
import { must } from "./lists.ts";
import type { GameRecord } from "./record.ts";
import { playOn } from "./record.ts";
import { startGame } from "./setup.ts";
import type { Contract, Seat } from "./vocabulary.ts";

type Cards = Pick<GameRecord, "deck" | "moves">;

/**
 * A game up to move number `end`, with every card that `seat` has not seen by then dealt afresh.
 * It looks the same to that seat, and is a legal game for all.
 */
export function redeal(record: GameRecord, end: number, seat: Seat, dice: Dice): Cards {
  const moves = record.moves.slice(0, end);
  const { steps, game } = playOn(startGame(record), moves);
  const held = [...steps.map(({ before }) => before), game].flatMap((each) => handOf(each, seat));
  const shown = steps.flatMap(({ event }) => ("contract" in event ? [event.contract] : []));
  const seen = new Set([...held, ...shown].map(({ id }) => id));
  const unseen = record.deck.filter(({ id }) => !seen.has(id));
  const swaps = new Map(shuffle(unseen, dice).map((card, n) => [must(unseen[n]).id, card]));
  return withCardsSwapped({ deck: record.deck, moves }, swaps);
}

/** The same game with other cards in the place of some that were never played, by the ids of those. */
export function withCardsSwapped({ deck, moves }: Cards, swaps: ReadonlyMap<number, Contract>): Cards {
  return {
    deck: deck.map((card) => swaps.get(card.id) ?? card),
    moves: moves.map((move) =>
      move.do === "draw" ? { ...move, cards: move.cards.map((id) => swaps.get(id)?.id ?? id) } : move,
    ),
  };
}
