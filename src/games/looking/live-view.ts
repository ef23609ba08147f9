import { isSolo } from "../../engine/rules.ts";
import { startGame } from "../../engine/setup.ts";
import type { PublicView } from "../../engine/view.ts";
import { publicView, seatView } from "../../engine/view.ts";
import type { Contract } from "../../engine/vocabulary.ts";
import { seatsOf } from "../lobby/start.ts";
import { findMatch } from "../match/audience.ts";
import { isUnderWay, requireKnownRules } from "../match/status.ts";
import type { PlayerView } from "../play/player-view.ts";
import { playerViewOf } from "../play/player-view.ts";
import { type PuzzleView, puzzleView } from "../puzzles/views.ts";
import { refused } from "../refusals.ts";
import { playerAt } from "../seats/players.ts";
import type { Viewer, World } from "../world.ts";
import type { BoardView } from "./views.ts";
import { boardView } from "./views.ts";

/** All that a board which stays open shows to a player or a watcher. */
export interface LiveView extends BoardView {
  /** Null without a seat in a running game. */
  readonly player: PlayerView | null;
  /** In solo, the player's five hands. */
  readonly hands: readonly (readonly Contract[])[] | null;
  /** How many moves had been made when they last ended a turn. A watcher has missed only the last turn. */
  readonly seen: number;
  /** The puzzle that it is a try at. */
  readonly puzzle: PuzzleView | null;
}

export function liveView(world: World, viewer: Viewer, id: number): LiveView {
  const match = findMatch(world, viewer, id);
  const tried = match.purpose?.kind === "puzzle" ? world.store.puzzles.get(match.purpose.date) : undefined;
  const board = { ...boardView(world, viewer, id), puzzle: tried ? puzzleView(world, viewer, tried) : null };
  const { seat } = board.game;
  if (viewer.userId === null || seat === null) {
    return { ...board, player: null, hands: null, seen: match.progress.turnBegan - board.lastTurn.length };
  }
  const player = isUnderWay(match) ? playerViewOf(world, match, viewer.userId) : null;
  const solo = player && isSolo(match) ? world.store.states.load(match).current : null;
  const hands = solo?.hands.map((_, company) => seatView(solo, company).hand) ?? null;
  return { ...board, player, hands, seen: playerAt(match, seat).seenMoves };
}

/** A game as everyone saw it before the first move. */
export function startPosition(world: World, viewer: Viewer, id: number): PublicView {
  const { store } = world;
  const match = findMatch(world, viewer, id);
  if (match.version === 0) throw refused({ code: "game.not-started" });
  requireKnownRules(match);
  const { tiles, spare, deck } = store.states.setupOf(match);
  const map = store.maps.get(match.board);
  return publicView(startGame({ rules: match.rules, map, seats: seatsOf(match), tiles, spare, deck }));
}
