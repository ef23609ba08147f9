import type { Request } from "../door.ts";
import { findMatch } from "../match/audience.ts";
import { changeMatch } from "../match/change.ts";
import { isUnderWay } from "../match/status.ts";
import { followName } from "../people/settings.ts";
import { recallMover } from "../play/turn-order.ts";
import { tell } from "../posts/telling.ts";
import type { Actor, GameRef, World } from "../world.ts";
import { holderOf, playerAt, seatOf } from "./players.ts";

/**
 * For a request that shows that a person is at the table. Their name follows, and a seat that the AI was keeping is
 * theirs again. That is settled first and by itself, so it holds in every front end whatever becomes of the request.
 */
export function onArrival<Args extends [GameRef | number, ...unknown[]], T>(
  request: Request<Actor, Args, T>,
): Request<Actor, Args, T> {
  return {
    ...request,
    run(world, actor, ...args) {
      const [game] = args;
      reclaimSeat(world, actor, typeof game === "number" ? game : game.id);
      return request.run(world, actor, ...args);
    },
  };
}

export function reclaimSeat(world: World, actor: Actor, id: number): void {
  const found = findMatch(world, actor, id);
  const seat = seatOf(found, actor.userId);
  if (seat === undefined || !isUnderWay(found)) return;
  const { name, presence } = playerAt(found, seat);
  if (name !== actor.name) followName(world, actor);
  if (presence !== "away") return;
  changeMatch(world, id, (match) => {
    Object.assign(playerAt(match, seat), { presence: "seated", timeoutsInARow: 0 });
    tell(world, match, { code: "news.back", who: holderOf(match, seat) });
    if (seat === match.progress.seat) recallMover(world, match);
  });
}
