import { must } from "../../engine/lists.ts";
import type { Match } from "../match/types.ts";
import { alert } from "../posts/telling.ts";
import { holderOf, isAiTurn, isDecided, playerAt } from "../seats/players.ts";
import type { World } from "../world.ts";
import { shareLeft } from "./shares.ts";
import { OVERTIME_CLOCK, startTimer, timerFor } from "./timers.ts";

/** The game's time has run out: it plays out its current round on a short clock, and is scored as it stands. */
export function callTime(world: World, match: Match): void {
  const { states } = world.store;
  const overdrawn = [...match.players.keys()].filter(
    (seat) => !playerAt(match, seat).forfeit && shareLeft(world, match, seat) < 0,
  );
  for (const seat of overdrawn) playerAt(match, seat).forfeit = "overdrawn";
  match.policy = { ...match.policy, overtime: true };
  const { current, turnStart } = states.load(match);
  const cutOff = current.turn.round;
  states.save(match, { current: { ...current, cutOff }, turnStart: { ...turnStart, cutOff } });
  alert(world, match, {
    code: "news.overtime",
    clock: Math.min(OVERTIME_CLOCK, match.clock ?? Infinity),
    overdrawn: overdrawn.map((seat) => holderOf(match, seat)),
    due:
      match.status !== "playing" || isAiTurn(match) || isDecided(match)
        ? null
        : { who: holderOf(match, match.progress.seat), at: shortenClock(world, match) },
  });
}

function shortenClock(world: World, match: Match): number {
  const short = timerFor(world, match);
  const deadline = Math.min(must(short.deadline), match.timer?.deadline ?? Infinity);
  startTimer(world, match, {
    ...short,
    deadline,
    startedAt: match.timer?.startedAt ?? short.startedAt,
    waking: { ...(match.timer ?? short).waking, awayUntil: undefined },
  });
  world.store.alarms.clear(match.id, "remind");
  world.store.outbox.post(match, { kind: "deadline", matchId: match.id });
  return deadline;
}
