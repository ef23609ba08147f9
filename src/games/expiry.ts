import type { Match } from "../store/match.ts";
import { timestamp } from "../text/mentions.ts";
import { say } from "../text/phrase.ts";
import { DAY } from "../util/durations.ts";
import { resume } from "./absence.ts";
import { cancel } from "./ending.ts";
import { peoplePresent } from "./players.ts";
import { alert, tell, type World } from "./world.ts";

const PATIENCE = {
  lobby: { idle: 3 * DAY, grace: DAY },
  game: { idle: 30 * DAY, grace: 7 * DAY },
} as const;

/** A person did something, so the game is not dead. A tournament table has its round's deadline instead. */
export function keepAlive({ store, now }: World, match: Match): void {
  if (!match.tournament) store.alarms.set("idle", match.id, now() + PATIENCE[kindOf(match)].idle);
}

/** Gives notice the first time, and frees the channel the second. */
export function expire(world: World, match: Match, notices: number): void {
  const kind = kindOf(match);
  // Otherwise refusing to resume would be a way out of a lost game.
  if (match.rated && match.pause === "agreed") {
    tell(world, match, say("news.resumed"));
    return resume(world, match);
  }
  if (notices > 0) return cancel(world, match, say(`news.${kind}-expired`));
  const end = world.now() + PATIENCE[kind].grace;
  world.store.alarms.set("idle", match.id, end, 1);
  alert(world, match, say(`news.${kind}-idle`, { when: timestamp(end) }), peoplePresent(match));
}

function kindOf({ status }: Match): keyof typeof PATIENCE {
  return status === "lobby" ? "lobby" : "game";
}
