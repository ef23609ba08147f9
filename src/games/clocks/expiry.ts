import type { Match } from "../match/types.ts";
import { alert, tell } from "../posts/telling.ts";
import { cancel } from "../results/ending.ts";
import { holderOf, isAiTurn } from "../seats/players.ts";
import { giveUp } from "../seats/resigning.ts";
import { carry } from "../seats/votes.ts";
import type { World } from "../world.ts";
import { everyoneBackAt, kindOf, PATIENCE } from "./idle.ts";

/** Nothing has happened for a long time. It gives notice the first time, and acts the second. Otherwise the wait begins again. */
export function expire(world: World, match: Match, notices: number): void {
  const kind = kindOf(match);
  if (everyoneBackAt(world, match) > world.now()) return;
  if (kind === "game" && match.rated) return expireRated(world, match, notices);
  if (notices > 0) return cancel(world, match, { code: `news.${kind}-expired` });
  alert(world, match, { code: `news.${kind}-idle`, at: giveNotice(world, match) });
}

/** A rated game never runs out without a result: whoever is holding it up forfeits. */
function expireRated(world: World, match: Match, notices: number): void {
  // Otherwise refusing to resume would be a way out of a lost game.
  if (match.pause === "agreed") return carry(world, match, { kind: "resume" });
  // A running clock, or the AI, will move it on.
  if (match.timer?.deadline || (match.status === "playing" && isAiTurn(match))) return;
  const seats = match.timer
    ? [match.progress.seat]
    : match.players.flatMap(({ forfeit }, seat) => (forfeit ? [] : [seat]));
  if (notices > 0) return giveUp(world, match, seats, "deserted");
  const who = seats.map((seat) => holderOf(match, seat));
  tell(
    world,
    match,
    { code: "news.rated-idle", who, at: giveNotice(world, match) },
    who.flatMap(({ userId }) => userId ?? []),
  );
}

function giveNotice({ store, now }: World, match: Match): number {
  const end = now() + PATIENCE[kindOf(match)].grace;
  store.alarms.set("idle", match.id, end, 1);
  return end;
}
