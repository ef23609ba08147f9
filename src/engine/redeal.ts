import type { Dice } from "./dice.ts";
import { shuffle } from "./dice.ts";
import { handOf } from "./game.ts";
import { must } from "./lists.ts";
import type { GameRecord } from "./record.ts";
import { playOn } from "./record.ts";
import { startGame } from "./setup.ts";
import type { Seat } from "./vocabulary.ts";

/**
 * A game up to move number `end`, with every card that `seat` has not seen by then dealt afresh.
 * It looks the same to that seat, and is a legal game for all.
 */
export function redeal(record: GameRecord, end: number, seat: Seat, dice: Dice): Pick<GameRecord, "deck" | "moves"> {
  const moves = record.moves.slice(0, end);
  const { steps, game } = playOn(startGame(record), moves);
  const held = [...steps.map(({ before }) => before), game].flatMap((each) => handOf(each, seat));
  const shown = steps.flatMap(({ event }) => ("contract" in event ? [event.contract] : []));
  const seen = new Set([...held, ...shown].map(({ id }) => id));
  const unseen = record.deck.filter(({ id }) => !seen.has(id));
  const swaps = new Map(shuffle(unseen, dice).map((card, n) => [must(unseen[n]).id, card]));
  return {
    deck: record.deck.map((card) => swaps.get(card.id) ?? card),
    moves: moves.map((move) =>
      move.do === "draw" ? { ...move, cards: move.cards.map((id) => swaps.get(id)?.id ?? id) } : move,
    ),
  };
}
