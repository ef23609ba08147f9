import type { Event } from "./event.ts";
import type { Game, Position, Turn } from "./game.ts";
import { must, range } from "./lists.ts";
import { SOLO_COMPANIES } from "./numbers.ts";
import { isSolo } from "./rules.ts";
import type { Seat } from "./vocabulary.ts";

export const FULL_BAG: readonly Seat[] = range(SOLO_COMPANIES).flatMap((seat) => [seat, seat]);

export function isLastRound(position: Position): boolean {
  const { turn, companies, cutOff } = position;
  if (turn.round === cutOff) return true;
  if (isSolo(position)) return turn.round === position.rules.soloRounds;
  const target = position.rules.contractsToEnd;
  return companies.some(({ fulfilled }) => fulfilled.length >= target);
}

/** Solo: takes a company's token out of the bag, which gives it one action. */
export function drawToken(game: Game, seat: Seat): Game {
  const bag = game.bag.toSpliced(game.bag.indexOf(seat), 1);
  return { ...game, bag, turn: { ...game.turn, seat, actionsLeft: 1 } };
}

/** Counts the action just taken, and passes the turn once no action and no bonus is left. */
export function spendAction(game: Game, event: Event): Game {
  const { number, round, seat } = game.turn;
  const actionsLeft = game.turn.actionsLeft - (game.turn.bonus ? 0 : 1);
  const bonus = event.did === "fulfil" ? (event.contract.bonus ?? null) : null;
  if (actionsLeft > 0 || bonus) return { ...game, turn: { number, round, seat, actionsLeft, bonus } };
  return isSolo(game) ? passSoloTurn(game) : passTurn(game);
}

/** Ends a game where it stands. */
export function stopGame(game: Game): Game {
  return game.over ? game : { ...game, over: true, turn: nextTurn(game, game.turn.round, null) };
}

function passTurn(game: Game): Game {
  const next = (must(game.turn.seat) + 1) % game.companies.length;
  if (next !== 0) return { ...game, turn: nextTurn(game, game.turn.round, next) };
  if (isLastRound(game)) return { ...game, over: true, turn: nextTurn(game, game.turn.round, null) };
  return { ...game, turn: nextTurn(game, game.turn.round + 1, next) };
}

function passSoloTurn(game: Game): Game {
  if (game.bag.length > 0) return { ...game, turn: nextTurn(game, game.turn.round, null) };
  const over = isLastRound(game);
  return {
    ...game,
    over,
    turn: nextTurn(game, game.turn.round + (over ? 0 : 1), null),
    bag: over ? [] : FULL_BAG,
    deck: game.deck.slice(1),
    setAside: [...game.setAside, ...game.deck.slice(0, 1)],
  };
}

function nextTurn(game: Game, round: number, seat: Seat | null): Turn {
  return {
    number: game.turn.number + 1,
    round,
    seat,
    actionsLeft: seat === null ? 0 : game.rules.actionsPerTurn,
    bonus: null,
  };
}
