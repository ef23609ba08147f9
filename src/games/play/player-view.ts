import type { Advice } from "../../ai/coach/verdict.ts";
import type { Event } from "../../engine/event.ts";
import type { Order } from "../../engine/order.ts";
import { isSolo } from "../../engine/rules.ts";
import type { SeatView } from "../../engine/view.ts";
import { seatView } from "../../engine/view.ts";
import type { Contract } from "../../engine/vocabulary.ts";
import type { Heading } from "../../planning/drafts/track.ts";
import { shareLeft } from "../clocks/shares.ts";
import type { GameView } from "../looking/views.ts";
import { viewOf } from "../looking/views.ts";
import { findMatch } from "../match/audience.ts";
import { requireKnownRules, requireUnderWay } from "../match/status.ts";
import type { Match } from "../match/types.ts";
import type { PlanView } from "../plans/plans.ts";
import { planViewOf } from "../plans/plans.ts";
import type { PlanOutcome } from "../plans/types.ts";
import type { Cue } from "../private/script.ts";
import { cueOf } from "../private/script.ts";
import { suggestionIn } from "../private/suggestions.ts";
import type { GameRefusal } from "../refusals.ts";
import { refused } from "../refusals.ts";
import { isAiTurn, playerAt, requireSeat } from "../seats/players.ts";
import type { Actor, GameRef, World } from "../world.ts";
import type { LoggedMove } from "./types.ts";

/** A game as one of its players may see it. */
export interface PlayerView {
  readonly game: GameView;
  /** For the mover, the game as it is. For the others, as the last finished turn left it. */
  readonly view: SeatView;
  /** Every company that they run: their own, or in solo all five. */
  readonly companies: readonly SeatView[];
  /** The contracts that they have not seen, by id: those in the deck, in other hands or set aside. */
  readonly unseen: readonly Contract[];
  /** They may act now. */
  readonly onTurn: boolean;
  /** Their own actions so far this turn. */
  readonly deeds: readonly Event[];
  /** What the others have done since this player last ended a turn. */
  readonly missed: readonly Event[];
  /** Where their track is meant to go. */
  readonly heading: Heading | undefined;
  readonly mayUndo: boolean;
  readonly mayHint: boolean;
  /** Null unless they have a turn to wait for. */
  readonly plan: PlanView | null;
  /** What became of their last plan. */
  readonly planOutcome: PlanOutcome | null;
  readonly note: string | null;
  /** In the guided game, the move that they are to make. */
  readonly cue: Cue | null;
  /** In Try it, the next move of the better turn. */
  readonly suggestion: Advice | null;
  /** What is left of their share of the game's time, if that is limited. */
  readonly timeLeft: number | null;
}

/** Opens a game for one of its players. */
export function sit(world: World, actor: Actor, { id, version }: GameRef): PlayerView {
  const match = findMatch(world, actor, id);
  const player = playerViewOf(world, match, actor.userId);
  // Off turn nothing can be done, so planning goes on undisturbed whatever the version.
  if (player.onTurn) requireVersion(match, version);
  return player;
}

/** Like `sit`, for someone who is about to move. It refuses if they cannot. */
export function prepareMove(world: World, actor: Actor, ref: GameRef): PlayerView {
  const player = sit(world, actor, ref);
  requireTurn(player);
  return player;
}

/** Like `sit`, but it does not take a seat back from the AI. */
export function watch(world: World, actor: Actor, id: number): PlayerView {
  return playerViewOf(world, findMatch(world, actor, id), actor.userId);
}

export function playerViewOf(world: World, match: Match, userId: string): PlayerView {
  requireUnderWay(match);
  requireKnownRules(match);
  const { states, plans } = world.store;
  const { progress } = match;
  const seat = requireSeat(match, userId);
  const player = playerAt(match, seat);
  const moving = seat === progress.seat;
  const { current, turnStart } = states.load(match);
  const company = isSolo(match) ? (current.turn.seat ?? 0) : seat;
  const moves = moving ? states.moves(match, progress.turnBegan, progress.moves) : [];
  const onTurn = moving && match.status === "playing" && !isAiTurn(match);
  const shown = moving ? current : turnStart;
  const view = seatView(shown, company);
  const rivalHands = isSolo(match) ? [] : shown.hands.toSpliced(seat, 1);
  return {
    game: viewOf(world, match, userId),
    view,
    companies: isSolo(match) ? current.hands.map((_, each) => seatView(current, each)) : [view],
    unseen: [shown.deck, shown.setAside, ...rivalHands].flat().toSorted((a, b) => a.id - b.id),
    onTurn,
    deeds: moves.map(({ event }) => event),
    missed: states.events(match, player.seenMoves, progress.turnBegan),
    heading: player.headings[company],
    mayUndo: onTurn && lastUndoable(moves) !== undefined,
    mayHint: onTurn && !objectionToHint(match),
    plan: planViewOf(world, match, view),
    planOutcome: plans.plan(match.id, userId)?.outcome ?? null,
    note: plans.note(match.id, userId),
    cue: (onTurn && cueOf(match)) || null,
    suggestion: onTurn ? suggestionIn(world, match, turnStart) : null,
    timeLeft: match.policy.allowance === null ? null : shareLeft(world, match, seat),
  };
}

export function requireTurn({ game, onTurn }: PlayerView): void {
  if (onTurn) return;
  if (game.status === "paused") throw refused({ code: "game.is-paused" });
  if (game.mover === game.seat) throw refused({ code: "game.ai-finishing" });
  throw refused({ code: "illegal-move", reason: { code: "not-your-turn", seat: game.mover }, game });
}

/** Chance is rolled for an order before the engine sees it, so one for another seat is stopped here. */
export function requireOwnOrders({ game, view }: PlayerView, decisions: readonly { readonly order: Order }[]): void {
  if (decisions.every(({ order }) => order.seat === view.seat)) return;
  throw refused({ code: "illegal-move", reason: { code: "not-your-turn", seat: view.seat }, game });
}

export function requireVersion(match: Match, version: number | undefined): void {
  if (version !== undefined && version !== match.version) throw refused({ code: "panel.stale" });
}

/** A draw showed hidden cards, so it stays, and so does everything before it. */
export function lastUndoable(moves: readonly LoggedMove[]): LoggedMove | undefined {
  const last = moves.findLast(({ automatic }) => !automatic);
  return last?.move.do === "draw" ? undefined : last;
}

export function objectionToHint({ rated, purpose }: Match): GameRefusal | undefined {
  if (purpose && purpose.kind !== "game" && purpose.kind !== "trial") return { code: `hint.${purpose.kind}` };
  return rated ? { code: "hint.rated" } : undefined;
}
