import { pick } from "../../engine/dice.ts";
import type { Game } from "../../engine/game.ts";
import { drawToken, isLastRound } from "../../engine/turn.ts";
import { startTimer, stopTimer, timerFor } from "../clocks/timers.ts";
import type { Match } from "../match/types.ts";
import { isAiTurn, mover } from "../seats/players.ts";
import type { World } from "../world.ts";

/** In solo, draws the token of the company that acts next. */
export function withToken({ dice }: World, game: Game): Game {
  return game.turn.seat === null && !game.over ? drawToken(game, pick(game.bag, dice)) : game;
}

/** Wakes the AI, or queues the post that pings a person. That post covers every move since the last one. */
export function callMover(world: World, match: Match, game: Game): void {
  const { store } = world;
  const { progress } = match;
  if (isAiTurn(match)) {
    store.alarms.set("think", match.id, world.now());
    return;
  }
  store.outbox.post(match, {
    kind: "turn",
    matchId: match.id,
    from: progress.announced,
    to: progress.turnBegan,
    turn: progress.turn,
    round: progress.round,
    seat: progress.seat,
    lastRound: isLastRound(game),
    ...(store.plans.plan(match.id, mover(match).userId)?.outcome?.code === "plan.played" && { planned: true }),
  });
  progress.announced = progress.turnBegan;
  // Past a round's deadline the clock cannot wait for the ping: a blocked thread would hold up the tournament.
  if (match.policy.overtime && !match.timer) startTimer(world, match, timerFor(world, match));
}

/** Calls the mover again, as after a pause or when the seat changes hands. The clock starts afresh unless it is kept. */
export function recallMover(world: World, match: Match, keepsClock = false): void {
  if (!keepsClock) stopTimer(world, match);
  match.nudgedAt = null;
  if (match.status === "playing") callMover(world, match, world.store.states.load(match).turnStart);
}
