import type { Match } from "../../store/match.ts";
import { DAY } from "../../util/durations.ts";
import type { World } from "../world.ts";

export const PATIENCE = {
  lobby: { idle: 3 * DAY, grace: DAY },
  game: { idle: 30 * DAY, grace: 7 * DAY },
} as const;

/** A person did something, so the game is not dead. */
export function keepAlive({ store, now }: World, match: Match): void {
  if (match.policy.waitsForPeople) store.alarms.set("idle", match.id, now() + PATIENCE[kindOf(match)].idle);
}

export function kindOf({ status }: Match): keyof typeof PATIENCE {
  return status === "lobby" ? "lobby" : "game";
}
