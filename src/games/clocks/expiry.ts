import type { Match } from "../../store/match.ts";
import { alert, tell } from "../news.ts";
import { cancel } from "../results/ending.ts";
import type { World } from "../world.ts";
import { kindOf, PATIENCE } from "./idle.ts";
import { resume } from "./pauses.ts";

/** Gives notice the first time, and frees the channel the second. */
export function expire(world: World, match: Match, notices: number): void {
  const kind = kindOf(match);
  // Otherwise refusing to resume would be a way out of a lost game.
  if (match.rated && match.pause === "agreed") {
    tell(world, match, { code: "news.resumed" });
    return resume(world, match);
  }
  if (notices > 0) return cancel(world, match, { code: `news.${kind}-expired` });
  const end = world.now() + PATIENCE[kind].grace;
  world.store.alarms.set("idle", match.id, end, 1);
  alert(world, match, { code: `news.${kind}-idle`, at: end });
}
