import type { Event } from "../../engine/event.ts";
import { playOn } from "../../engine/record.ts";
import { changeFor } from "../match/change.ts";
import { refused } from "../refusals.ts";
import { mover } from "../seats/players.ts";
import type { Actor, GameRef, World } from "../world.ts";
import { lastUndoable, playerViewOf, requireTurn, requireVersion } from "./player-view.ts";

/** Takes back the mover's last action, and returns what it had done. */
export function undo(world: World, actor: Actor, { id, version }: GameRef): Event {
  const { states } = world.store;
  return changeFor(world, actor, id, (match) => {
    const player = playerViewOf(world, match, actor.userId);
    // Before the version, which is a secret from all but the mover.
    if (!player.onTurn && match.status === "playing") throw refused({ code: "undo.turn-passed" });
    requireTurn(player);
    requireVersion(match, version);
    const moves = states.moves(match, match.progress.turnBegan, match.progress.moves);
    const last = lastUndoable(moves);
    if (!last) throw refused({ code: moves.length === 0 ? "undo.nothing" : "undo.after-draw" });

    const { turnStart } = states.load(match);
    const kept = moves.filter(({ number }) => number < last.number).map(({ move }) => move);
    const { game, refusal } = playOn(turnStart, kept);
    if (refusal) throw refused({ code: "undo.nothing" });
    states.forgetFrom(match, last.number);
    states.save(match, { current: game, turnStart });
    mover(match).headings[last.move.seat] = last.headingBefore ?? undefined;
    match.progress.moves = last.number;
    return last.event;
  });
}
