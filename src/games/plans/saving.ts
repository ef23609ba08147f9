import { isLastRound } from "../../engine/turn.ts";
import type { Decision } from "../../planning/drafts/draft.ts";
import { costOf, rehearse } from "../../planning/rehearsal.ts";
import { LONGEST_NOTE, tidyName } from "../../util/strings.ts";
import { findMatch } from "../match/audience.ts";
import { requireUnderWay } from "../match/status.ts";
import { requireOwnOrders, watch } from "../play/player-view.ts";
import { refused } from "../refusals.ts";
import { requireSeat } from "../seats/players.ts";
import type { Actor, GameRef, World } from "../world.ts";

/** Replaces the person's plan for their next turn. The version is the stamp of the plan that they were looking at. */
export function savePlan(world: World, actor: Actor, { id, version }: GameRef, decisions: readonly Decision[]): void {
  const { store } = world;
  const { userId } = actor;
  const player = watch(world, actor, id);
  const { game, view, plan, onTurn } = player;
  if (!plan) throw refused({ code: onTurn ? "plan.on-turn" : "plan.no-turn" });
  if (decisions.length === 0) return store.plans.dropPlan(id, userId);
  if (version !== undefined && version !== plan.stamp) throw refused({ code: "panel.stale" });
  requireOwnOrders(player, decisions);
  const { steps, used, refusal } = rehearse(
    view,
    decisions.map(({ order }) => order),
  );
  if (refusal) throw refused({ code: "illegal-move", reason: refusal, game });
  if (used < decisions.length) throw refused({ code: "plan.too-long" });
  const planned = steps.map(({ index, order, event }) => ({
    order,
    heading: decisions[index]?.heading,
    price: costOf(event),
  }));
  store.plans.savePlan({ matchId: id, userId, steps: planned, lastRound: isLastRound(view), outcome: null });
}

/** An empty note deletes it. */
export function saveNote(world: World, actor: Actor, id: number, typed: string): void {
  const { store } = world;
  const match = findMatch(world, actor, id);
  requireUnderWay(match);
  requireSeat(match, actor.userId);
  const text = tidyName(typed);
  if (text.length > LONGEST_NOTE) throw refused({ code: "note.too-long", limit: LONGEST_NOTE });
  store.plans.saveNote({ matchId: id, userId: actor.userId, text });
}
