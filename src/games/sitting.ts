import type { Event } from "../engine/event.ts";
import { isSolo } from "../engine/rules.ts";
import { type PublicView, publicView, type SeatView, seatView } from "../engine/view.ts";
import type { Match, Player } from "../store/match.ts";
import type { LoggedMove } from "../store/states.ts";
import { Denial } from "../text/denial.ts";
import { type Cast, seatName } from "../text/names.ts";
import { say } from "../text/phrase.ts";
import { castOf, playerAt, requireSeat, seatOf } from "./players.ts";
import { requireUnderWay, type World } from "./world.ts";

/** A game as one of its players may see it. */
export interface PlayerView {
  readonly match: Match;
  readonly player: Player;
  readonly cast: Cast;
  /** For the mover, the game as it is. For the others, as the last finished turn left it. */
  readonly view: SeatView;
  /** They may act now. */
  readonly onTurn: boolean;
  /** Their own actions so far this turn. */
  readonly deeds: readonly Event[];
  readonly mayUndo: boolean;
}

export function playerViewOf(world: World, match: Match, userId: string): PlayerView {
  requireUnderWay(match);
  const { states } = world.store;
  const { progress } = match;
  const seat = requireSeat(match, userId);
  const player = playerAt(match, seat);
  const moving = seat === progress.seat;
  const { current, turnStart } = states.load(match);
  const company = isSolo(match) ? (current.turn.seat ?? 0) : seat;
  const moves = moving ? states.moves(match, progress.turnBegan, progress.moves) : [];
  const onTurn = moving && match.status === "playing" && !progress.standIn && player.presence === "seated";
  return {
    match,
    player,
    cast: castOf(world, match),
    view: seatView(moving ? current : turnStart, company),
    onTurn,
    deeds: moves.map(({ event }) => event),
    mayUndo: onTurn && lastUndoable(moves) !== undefined,
  };
}

export function requireTurn(sitting: PlayerView): PlayerView {
  const { match, cast, view, onTurn } = sitting;
  if (onTurn) return sitting;
  if (match.status === "paused") throw new Denial(say("game.is-paused"));
  if (match.progress.seat === view.seat) throw new Denial(say("game.ai-finishing"));
  throw new Denial(say("refusal.not-your-turn", { seat: seatName(cast, match.progress.seat) }));
}

/** What `userId`, or with none the channel, may see of the table. */
export function tableView({ store }: World, match: Match, userId?: string): PublicView {
  if (match.version === 0) throw new Denial(say("game.not-started"));
  const { current, turnStart } = store.states.load(match);
  const moving = userId !== undefined && seatOf(match, userId) === match.progress.seat;
  return publicView(moving ? current : turnStart);
}

/** A draw showed hidden cards, so it stays, and so does everything before it. */
export function lastUndoable(moves: readonly LoggedMove[]): LoggedMove | undefined {
  const last = moves.findLast(({ automatic }) => !automatic);
  return last?.move.do === "draw" ? undefined : last;
}

/** What the others have done since this player last ended a turn. */
export function missedEvents({ store }: World, { match, player }: PlayerView): Event[] {
  return store.states.events(match, player.seenMoves, match.progress.turnBegan);
}
