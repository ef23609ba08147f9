import { chunk, must } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import { findMatch } from "../match/audience.ts";
import { refused } from "../refusals.ts";
import { factsOf } from "../results/facts.ts";
import { placingOf } from "../results/placing.ts";
import type { Actor, World } from "../world.ts";
import type { Rivalry } from "./types.ts";
import type { GameView } from "./views.ts";
import { viewOf } from "./views.ts";

export interface PastGame {
  readonly game: GameView;
  /** The person's own. Null in a game that has no places. */
  readonly place: number | null;
  readonly score: number | null;
  readonly ratingChange: number | null;
}

export interface HistoryView {
  /** The page that was asked for, or the last one. */
  readonly games: readonly PastGame[];
  readonly total: number;
  /** Before their first rated game, and after each. */
  readonly ratings: readonly number[];
  readonly rivalry: Rivalry | null;
}

export interface HistoryRequest {
  /** Only the games with this person. */
  readonly rivalId?: string;
  readonly page: number;
  readonly pageSize: number;
}

/** A person's finished games in their server, the latest first. */
export function historyOf(world: World, actor: Actor, { rivalId, page, pageSize }: HistoryRequest): HistoryView {
  const { careers } = world.store;
  if (rivalId === actor.userId) throw refused({ code: "history.self" });
  const ids = careers.finished(actor, rivalId);
  const pages = chunk(ids, pageSize);
  return {
    games: (pages[Math.max(0, page)] ?? pages.at(-1) ?? []).map((id) => pastGame(world, actor, id)),
    total: ids.length,
    ratings: careers.ratings(actor),
    rivalry: rivalId ? careers.rivalry(actor, rivalId) : null,
  };
}

function pastGame(world: World, actor: Actor, id: number): PastGame {
  const { userId } = actor;
  const match = findMatch(world, actor, id);
  const game = viewOf(world, match, userId);
  const result = world.store.results.ofMatch(id).find((it) => it.userId === userId);
  const seat = match.players.findIndex((it) => it.userId === userId);
  const { place, score } = result ?? must(placingOf(factsOf(world, match)).seats[seat]);
  const rated = result !== undefined && result.ratingAfter !== null;
  return {
    game,
    place: isSolo(match) ? null : Math.min(place, match.players.length),
    score,
    ratingChange: rated ? must(result.ratingAfter) - must(result.ratingBefore) : null,
  };
}
