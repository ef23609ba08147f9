import type { Decision } from "../../planning/drafts/draft.ts";
import { findMatch } from "../match/audience.ts";
import type { Member } from "../people/types.ts";
import { saveNote, savePlan } from "../plans/saving.ts";
import { refused } from "../refusals.ts";
import { resign } from "../seats/resigning.ts";
import type { Actor, Viewer, World } from "../world.ts";
import { watch } from "./player-view.ts";
import type { Report } from "./turns.ts";
import { act } from "./turns.ts";
import { undo } from "./undo.ts";

export type SessionRequest = { readonly id: string; readonly version: number } & (
  | ({ readonly type: "act" } & Decision)
  | { readonly type: "undo" | "sit" | "resign" }
  | { readonly type: "plan"; readonly steps: readonly Decision[] }
  | { readonly type: "note"; readonly text: string }
);

/**
 * A request from a browser, which sends it again if the answer was lost. The version keeps it from being made twice,
 * and the receipt gives the same answer again.
 */
export function requestOnce(
  world: World,
  actor: Actor,
  gameId: number,
  session: string,
  request: SessionRequest,
): Report {
  const { sessions } = world.store;
  if (sessions.get(session)?.userId !== actor.userId) throw refused({ code: "game.gone" });
  const receipt = sessions.receipt(session, gameId);
  if (receipt?.requestId === request.id) return receipt.report;
  const report = carryOut(world, actor, gameId, request);
  sessions.keepReceipt({ session, matchId: gameId, requestId: request.id, report });
  return report;
}

function carryOut(world: World, actor: Actor, id: number, request: SessionRequest): Report {
  const ref = { id, version: request.version };
  if (request.type === "act") return act(world, actor, ref, request);
  if (request.type === "undo") return { events: [undo(world, actor, ref)], drawn: [], turnEnded: false };
  if (request.type === "sit") watch(world, actor, id);
  if (request.type === "resign") resign(world, actor, id);
  if (request.type === "plan") savePlan(world, actor, ref, request.steps);
  if (request.type === "note") saveNote(world, actor, id, request.text);
  return { events: [], drawn: [], turnEnded: false };
}

/** A session knows no name and no rights, so its owner keeps their seat's name and is only a player. */
export function sessionActor(world: World, viewer: Viewer & Member, gameId: number): Actor {
  const { userId, guildId, sees } = viewer;
  const name = findMatch(world, viewer, gameId).players.find((player) => player.userId === userId)?.name ?? "";
  return { userId, guildId, sees, name, moderator: false, manager: false, roles: [] };
}
