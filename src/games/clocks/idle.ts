import { DAY } from "../../util/durations.ts";
import { hasEnded } from "../match/status.ts";
import type { Match } from "../match/types.ts";
import { contenders } from "../seats/players.ts";
import { isRemovedFrom } from "../servers/removal.ts";
import type { World } from "../world.ts";

export const PATIENCE = {
  lobby: { idle: 3 * DAY, grace: DAY },
  game: { idle: 30 * DAY, grace: 7 * DAY },
} as const;

/** An open game that waits for people has an alarm for its expiry, which every sign of life puts off. */
export function watchForIdleness(world: World, match: Match, alive: boolean): void {
  const { alarms } = world.store;
  if (!match.policy.waitsForPeople) return;
  if (hasEnded(match) || isRemovedFrom(world, match.guildId)) return alarms.clear(match.id, "idle");
  if (alive || !alarms.get("idle", match.id)) {
    alarms.set("idle", match.id, everyoneBackAt(world, match) + PATIENCE[kindOf(match)].idle);
  }
}

/** When the last holiday among a running game's people ends, or else now. */
export function everyoneBackAt({ store, now }: World, match: Match): number {
  const people = match.status === "lobby" ? [] : contenders(match);
  return Math.max(now(), ...people.map((userId) => store.holidays.current(match.guildId, userId, now())?.until ?? 0));
}

export function kindOf({ status }: Match): keyof typeof PATIENCE {
  return status === "lobby" ? "lobby" : "game";
}
