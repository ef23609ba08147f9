import { isDeepStrictEqual } from "node:util";
import { isSolo } from "../../engine/rules.ts";
import { DAY } from "../../util/durations.ts";
import { findMatch } from "../match/audience.ts";
import { changeFor } from "../match/change.ts";
import { requireUnderWay } from "../match/status.ts";
import type { Match } from "../match/types.ts";
import { tell } from "../posts/telling.ts";
import { refused } from "../refusals.ts";
import type { Actor, Viewer, World } from "../world.ts";
import { barrierTo, type Guest, requireAdmission, shuns } from "./admission.ts";
import { hasHeldSeat } from "./former-players.ts";
import { isPresent, playerAt, requireSeat } from "./players.ts";
import { settleProposal, showProposal } from "./proposal-posts.ts";
import { substitute } from "./substitutes.ts";
import type { Motion, Proposal } from "./types.ts";
import type { TableMotion } from "./votes.ts";
import { carry, isMoot, objectionTo, recount, votersOn } from "./votes.ts";

const PROPOSAL_LIFE = 3 * DAY;

/** Where a proposal stands after someone's word on it. */
export type Tally = "open" | "carried" | "refused" | "withdrawn";

/**
 * Asks the other players to pause, resume, cancel or change the clock. A moderator with no stake need not ask.
 * With `unlessAlone`, a motion that would carry on this person's word is left for them to confirm.
 */
export function propose(
  world: World,
  actor: Actor,
  matchId: number,
  motion: TableMotion,
  { unlessAlone } = { unlessAlone: false },
): Tally | "alone" {
  return changeFor(world, actor, matchId, (match) => {
    const awaited = whoMustAgree(world, match, actor, motion);
    if (awaited.length === 0 && unlessAlone) return "alone";
    const same = world.store.proposals.openIn(matchId).find((it) => isDeepStrictEqual(it.motion, motion));
    if (awaited.length === 0) {
      if (same) settleProposal(world, match, same, "carried");
      carry(world, match, motion);
      return "carried";
    }
    // Asking for what one has been asked is a yes.
    if (same?.awaited.includes(actor.userId)) return agree(world, match, same, actor);
    if (same) throw refused({ code: "proposal.already-open" });
    ask(world, match, actor, motion, awaited);
    return "open";
  });
}

/** Offers a seat: one's own, in an unrated game one that the AI is keeping, or for a moderator any person's. */
export function offerSeat(world: World, actor: Actor, matchId: number, holderId: string, substituteId: string): void {
  changeFor(world, actor, matchId, (match) => {
    requireUnderWay(match);
    if (!match.policy.selfGoverned) throw refused({ code: "replace.tournament" });
    if (isSolo(match)) throw refused({ code: "replace.solo" });
    const decides = mayOverrule(world, match, actor);
    if (!decides) requireSeat(match, actor.userId);
    const seat = match.players.findIndex(({ userId }) => userId === holderId);
    if (seat < 0) throw refused({ code: "replace.no-seat", userId: holderId });
    const whileAway = holderId !== actor.userId && !decides;
    if (whileAway && match.rated) throw refused({ code: "replace.rated" });
    if (whileAway && isPresent(playerAt(match, seat))) throw refused({ code: "replace.not-yours" });
    if (match.rated && playerAt(match, seat).presence === "resigned") throw refused({ code: "replace.forfeited" });
    const vouches = decides || actor.userId === match.hostId;
    const guest: Guest = { userId: substituteId, entrance: vouches ? "invitation" : "offer", seat };
    const isDecoy = shuns(world, substituteId, actor.userId) && barrierTo(world, match, guest) === "blocked";
    if (!isDecoy) requireAdmission(world, match, guest);
    if (world.store.blocks.has(actor.userId, substituteId))
      throw refused({ code: "seat.not-for-them", userId: substituteId });
    if (vouches) world.store.matches.setRemoved(matchId, substituteId, false);
    for (const open of world.store.proposals.openIn(matchId)) {
      if (open.motion.kind !== "replace" || open.motion.seat !== seat) continue;
      if (open.awaited.includes(substituteId)) throw refused({ code: "proposal.already-open" });
      settleProposal(world, match, open, "withdrawn");
    }
    ask(world, match, actor, { kind: "replace", seat, from: holderId, whileAway }, [substituteId]);
  });
}

export function answer(world: World, actor: Actor, matchId: number, proposalId: number, agrees: boolean): Tally {
  const { userId } = actor;
  return changeFor(world, actor, matchId, (match) => {
    const proposal = world.store.proposals.openIn(matchId).find(({ id }) => id === proposalId);
    if (!proposal || isMoot(world, match, proposal)) throw refused({ code: "proposal.settled" });
    if (!agrees && proposal.proposerId === userId) {
      settleProposal(world, match, proposal, "withdrawn");
      return "withdrawn";
    }
    if (!proposal.awaited.includes(userId)) throw refused({ code: "proposal.not-asked" });
    if (agrees) return agree(world, match, proposal, actor);
    settleProposal(world, match, proposal, "refused");
    tell(world, match, { code: "proposal.refused", userId, motion: proposal.motion });
    return "refused";
  });
}

export function proposalWithId(world: World, viewer: Viewer, matchId: number, id: number): Proposal | undefined {
  const proposal = world.store.proposals.get(id);
  return proposal?.matchId === findMatch(world, viewer, matchId).id ? proposal : undefined;
}

/** Whose consent a motion needs. It throws if this person may not make it. */
function whoMustAgree(world: World, match: Match, actor: Actor, motion: TableMotion): string[] {
  requireUnderWay(match);
  const objection = objectionTo(match, motion);
  if (objection) throw refused(objection);
  const decides = mayOverrule(world, match, actor);
  if (!match.policy.selfGoverned && !(motion.kind === "cancel" && decides))
    throw refused({ code: "proposal.tournament" });
  if (decides) return [];
  requireSeat(match, actor.userId);
  if (motion.kind === "resume" && mayResumeAlone(world, match)) return [];
  return votersOn(match, motion).filter((userId) => userId !== actor.userId);
}

/** A moderator who has or had a stake in a rated result is just a player. */
function mayOverrule(world: World, match: Match, { userId, moderator }: Actor): boolean {
  const { rated, tournament } = match;
  if (!moderator || !rated) return moderator;
  return (
    !hasHeldSeat(world, match, userId) &&
    !world.listeners.some((it) => tournament && it.hasStake?.(world, tournament, userId))
  );
}

/** The others may never come back to agree, so a deserted game, or a request that they ignored, needs nobody. */
function mayResumeAlone({ store }: World, match: Match): boolean {
  return match.pause !== "agreed" || store.proposals.lapsedIn(match.id).some(({ motion }) => motion.kind === "resume");
}

function agree(world: World, match: Match, proposal: Proposal, actor: Actor): Tally {
  const { proposals } = world.store;
  const { motion } = proposal;
  if (motion.kind === "replace") {
    settleProposal(world, match, proposal, "carried");
    substitute(world, match, motion.seat, actor, "acceptance");
  } else proposals.save({ ...proposal, agreed: [...proposal.agreed, actor.userId] });
  recount(world, match);
  return proposals.get(proposal.id)?.outcome === "carried" ? "carried" : "open";
}

function ask(world: World, match: Match, { userId }: Actor, motion: Motion, awaited: readonly string[]): void {
  const { proposals, alarms } = world.store;
  const made = { matchId: match.id, proposerId: userId, madeAt: world.now(), round: match.progress.round };
  const proposal = proposals.add({ ...made, motion, awaited, agreed: [userId], outcome: null, postId: null });
  alarms.set("proposal", proposal.id, world.now() + PROPOSAL_LIFE);
  showProposal(world, match, proposal);
}
