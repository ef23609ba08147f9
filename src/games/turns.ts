import { apply } from "../engine/apply.ts";
import type { Event } from "../engine/event.ts";
import { companyOf, type Game } from "../engine/game.ts";
import { must } from "../engine/lists.ts";
import { isLinked } from "../engine/network.ts";
import { type Order, rollChance } from "../engine/order.ts";
import { playOn } from "../engine/record.ts";
import { isSolo } from "../engine/rules.ts";
import { seatView } from "../engine/view.ts";
import { isPossible } from "../planning/options.ts";
import type { Heading, Match } from "../store/match.ts";
import { Denial } from "../text/denial.ts";
import { say } from "../text/phrase.ts";
import { wordRefusal } from "../text/refusals.ts";
import { stopTimer } from "./clocks.ts";
import { finish } from "./ending.ts";
import { keepAlive } from "./expiry.ts";
import { castOf, isAiTurn, mover } from "./players.ts";
import { lastUndoable, type PlayerView, playerViewOf, requireTurn } from "./sitting.ts";
import { callMover, withToken } from "./turn-order.ts";
import { changeMatch, type World } from "./world.ts";

export interface Decision {
  readonly order: Order;
  /** Where the track is meant to go, to be offered again next time. */
  readonly heading?: Heading;
}

export interface Report {
  readonly events: readonly Event[];
  /** The ids of the cards drawn, for the mover's eyes only. */
  readonly drawn: readonly number[];
  readonly turnEnded: boolean;
}

/** A person's action. `decide` runs inside the transaction, so it plans on the very state that it changes. */
export function act(world: World, matchId: number, userId: string, decide: (sitting: PlayerView) => Decision): Report {
  return changeMatch(world, matchId, (match) => {
    const sitting = requireTurn(playerViewOf(world, match, userId));
    const { order, heading } = decide(sitting);
    const starting = order.do === "track" && companyOf(sitting.view, order.seat).unfinished.length === 0;
    if (heading || starting) sitting.player.headings[order.seat] = heading;
    sitting.player.timeoutsInARow = 0;
    keepAlive(world, match);
    return makeMove(world, match, order);
  });
}

/** The one place where a move is made, by a person or an AI. */
export function makeMove(world: World, match: Match, order: Order): Report {
  const { states } = world.store;
  const snapshots = states.load(match);
  const events: Event[] = [];
  const drawn: number[] = [];
  let game = snapshots.current;

  const step = (next: Order, automatic: boolean): void => {
    const move = rollChance(game, next, world.dice);
    const outcome = apply(game, move);
    if (!outcome.ok) throw new Denial(wordRefusal(outcome.refusal, castOf(world, match)));
    const { event } = outcome;
    states.record({
      matchId: match.id,
      number: match.progress.moves++,
      round: game.turn.round,
      move,
      event,
      automatic,
    });
    events.push(event);
    if (move.do === "draw") drawn.push(...move.cards);
    game = outcome.game;
  };
  step(order, false);
  const { seat } = order;
  if (game.turn.bonus && !isPossible(seatView(game, seat), game.turn.bonus)) step({ seat, do: "skip" }, true);

  match.version++;
  const turnEnded = game.turn.number !== match.progress.turn;
  if (turnEnded) game = withToken(world, game);
  states.save(match, { current: game, turnStart: turnEnded ? game : snapshots.turnStart });
  if (turnEnded) passTurn(world, match, game, seat);
  return { events, drawn, turnEnded };
}

/** Takes back the mover's last action, and returns what it had done. */
export function undo(world: World, matchId: number, userId: string, check?: (sitting: PlayerView) => void): Event {
  const { states } = world.store;
  return changeMatch(world, matchId, (match) => {
    const sitting = playerViewOf(world, match, userId);
    check?.(sitting);
    if (!sitting.onTurn && match.status === "playing") throw new Denial(say("undo.turn-passed"));
    const moves = states.moves(requireTurn(sitting).match, match.progress.turnBegan, match.progress.moves);
    const last = lastUndoable(moves);
    if (!last) throw new Denial(say(moves.length === 0 ? "undo.nothing" : "undo.after-draw"));

    const { turnStart } = states.load(match);
    const kept = moves.filter(({ number }) => number < last.number).map(({ move }) => move);
    const { game, refusal } = playOn(turnStart, kept);
    if (refusal) throw new Denial(say("undo.nothing"));
    states.forgetFrom(match, last.number);
    states.save(match, { current: game, turnStart });
    const { seat } = last.move;
    if (last.move.do === "track" && companyOf(game, seat).unfinished.length === 0) delete sitting.player.headings[seat];
    match.progress.moves = last.number;
    match.version++;
    return last.event;
  });
}

function passTurn(world: World, match: Match, game: Game, company: number): void {
  const { progress } = match;
  const player = mover(match);
  const heading = player.headings[company];
  if (heading && isLinked(game, heading.to, company)) delete player.headings[company];
  if (!isAiTurn(match)) player.seenMoves = progress.moves;
  if (player.presence === "seated") player.turns++;
  // Or the AI could play a whole game for someone who returns just for the result.
  if (player.presence === "away" && !progress.standIn) player.timeouts++;
  stopTimer(world, match);

  const newRound = game.turn.round !== progress.round;
  Object.assign(progress, {
    turn: game.turn.number,
    round: game.turn.round,
    turnBegan: progress.moves,
    standIn: false,
  });
  if (game.over) finish(world, match, game);
  else if (!isSolo(match)) {
    progress.seat = must(game.turn.seat);
    callMover(world, match, game);
  } else if (newRound) callMover(world, match, game);
}
