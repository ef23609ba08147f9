import type { Session } from "../../store/sessions.ts";
import { findMatch } from "../matches.ts";
import { playerAt, requireSeat } from "../seats/players.ts";
import type { Actor, World } from "../world.ts";
import { sit } from "./player-view.ts";
import type { Decision, Report } from "./turns.ts";
import { act } from "./turns.ts";
import { undo } from "./undo.ts";

export type SessionRequest = { readonly id: string; readonly version: number } & (
  | ({ readonly type: "act" } & Decision)
  | { readonly type: "undo" | "sit" }
);

/**
 * A request from a browser, which sends it again if the answer was lost. The version keeps it from being made twice,
 * and the receipt gives the same answer again.
 */
export function requestOnce(world: World, session: Session, gameId: number, request: SessionRequest): Report {
  const { store } = world;
  return store.transaction(() => {
    const receipt = store.sessions.receipt(session.hash, gameId);
    if (receipt?.requestId === request.id) return receipt.report;
    const report = carryOut(world, actorOf(world, session, gameId), gameId, request);
    store.sessions.keepReceipt({ session: session.hash, matchId: gameId, requestId: request.id, report });
    return report;
  });
}

function carryOut(world: World, actor: Actor, id: number, request: SessionRequest): Report {
  const ref = { id, version: request.version };
  if (request.type === "act") return act(world, actor, ref, request);
  if (request.type === "undo") return { events: [undo(world, actor, ref)], drawn: [], turnEnded: false };
  sit(world, actor, { id });
  return { events: [], drawn: [], turnEnded: false };
}

/** A session knows no name and no rights, so its owner keeps their seat's name and is only a player. */
function actorOf(world: World, session: Session, gameId: number): Actor {
  const { userId, guildId } = session;
  const match = findMatch(world, session, gameId);
  const { name } = playerAt(match, requireSeat(match, userId));
  return { userId, guildId, name, moderator: false, manager: false, roles: [] };
}
