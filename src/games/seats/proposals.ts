import { isDeepStrictEqual } from "node:util";
import { isSolo } from "../../engine/rules.ts";
import type { Match, Motion, Proposal } from "../../store/match.ts";
import { DAY } from "../../util/durations.ts";
import { pause, resume } from "../clocks/pauses.ts";
import { checkClock } from "../clocks/spans.ts";
import { checkPersonalLimit } from "../lobby/limits.ts";
import { changeFor, findMatch, requireUnderWay } from "../matches.ts";
import { tell } from "../news.ts";
import { recallMover } from "../play/turn-order.ts";
import { refused } from "../refusals.ts";
import { cancel } from "../results/ending.ts";
import type { Actor, Viewer, World } from "../world.ts";
import { turnUp } from "./absence.ts";
import { isPresent, peoplePresent, playerAt, requireSeat } from "./players.ts";
import { checkSubstitute, substitute } from "./substitutes.ts";

const PROPOSAL_LIFE = 3 * DAY;

export type TableMotion = Exclude<Motion, { kind: "replace" }>;

export type Verdict = "carried" | "open" | "refused";

/** Asks the other players to pause, resume, cancel or change the clock. A moderator need not ask. */
export function propose(world: World, actor: Actor, matchId: number, motion: TableMotion): Verdict {
  if (motion.kind === "clock") checkClock(motion.clock);
  turnUp(world, actor, matchId);
  return changeFor(world, actor, matchId, (match) => {
    const awaited = whoMustAgree(world, match, actor, motion);
    if (awaited.length === 0) {
      carry(world, match, motion, actor);
      return "carried";
    }
    // Asking for what one has been asked is a yes.
    const same = openProposal(world, match, motion);
    if (same?.awaited.includes(actor.userId)) return vote(world, match, same, actor, true);
    ask(world, match, actor, motion, awaited);
    return "open";
  });
}

/** Whether a motion would carry on this person's word alone. */
export function needsNoConsent(world: World, actor: Actor, matchId: number, motion: TableMotion): boolean {
  return whoMustAgree(world, findMatch(world, actor, matchId), actor, motion).length === 0;
}

export function proposalWithId(world: World, viewer: Viewer, matchId: number, id: number): Proposal | undefined {
  return world.store.matches.proposalsOf(findMatch(world, viewer, matchId).id).find((proposal) => proposal.id === id);
}

/** Whose consent a motion needs. It throws if this person may not make it. */
function whoMustAgree(world: World, match: Match, actor: Actor, motion: TableMotion): string[] {
  checkMotion(match, motion);
  const decides = mayOverrule(world, match, actor);
  if (!match.policy.selfGoverned && !(motion.kind === "cancel" && decides))
    throw refused({ code: "proposal.tournament" });
  if (decides) return [];
  requireSeat(match, actor.userId);
  if (motion.kind === "resume" && mayResumeAlone(world, match)) return [];
  return peoplePresent(match).filter((userId) => userId !== actor.userId);
}

/** Offers a seat: one's own, one that the AI is keeping, or for a moderator any person's. */
export function offerSeat(world: World, actor: Actor, matchId: number, holderId: string, substituteId: string): void {
  changeFor(world, actor, matchId, (match) => {
    requireUnderWay(match);
    if (!match.policy.selfGoverned) throw refused({ code: "replace.tournament" });
    const decides = mayOverrule(world, match, actor);
    if (!decides) requireSeat(match, actor.userId);
    const seat = match.players.findIndex(({ userId }) => userId === holderId);
    if (seat < 0) throw refused({ code: "replace.no-seat", userId: holderId });
    if (holderId !== actor.userId && !decides && isPresent(playerAt(match, seat))) {
      throw refused({ code: "replace.not-yours" });
    }
    checkSubstitute(world, match, seat, substituteId);
    ask(world, match, actor, { kind: "replace", seat, from: holderId }, [substituteId]);
  });
}

export function answer(world: World, actor: Actor, matchId: number, proposalId: number, agrees: boolean): Verdict {
  return changeFor(world, actor, matchId, (match) => {
    const proposal = world.store.matches.proposalsOf(matchId).find(({ id }) => id === proposalId);
    if (!proposal || hasLapsed(world, match, proposal)) throw refused({ code: "proposal.settled" });
    const withdraws = !agrees && proposal.proposerId === actor.userId;
    if (!withdraws && !proposal.awaited.includes(actor.userId)) throw refused({ code: "proposal.not-asked" });
    return vote(world, match, proposal, actor, agrees);
  });
}

/** A moderator who has a stake in a rated result is just a player. */
function mayOverrule(world: World, { rated, players, tournament }: Match, { userId, moderator }: Actor): boolean {
  const hasStake =
    players.some((it) => it.userId === userId) ||
    world.listeners.some((it) => tournament && it.hasStake?.(world, tournament, userId));
  return moderator && !(rated && hasStake);
}

/** The others may never come back to agree, so a deserted game, or a request that they ignored, needs nobody. */
function mayResumeAlone(world: World, match: Match): boolean {
  return (
    match.pause !== "agreed" ||
    world.store.matches.proposalsOf(match.id).some((it) => it.motion.kind === "resume" && hasLapsed(world, match, it))
  );
}

/** Otherwise a player could keep an old offer to cancel, and take it up once they are losing. */
function hasLapsed({ now }: World, { progress }: Match, { madeAt, round, motion }: Proposal): boolean {
  return now() > madeAt + PROPOSAL_LIFE || (motion.kind === "cancel" && progress.round > round + 1);
}

function openProposal(world: World, match: Match, motion: Motion): Proposal | undefined {
  return world.store.matches
    .proposalsOf(match.id)
    .find((it) => isDeepStrictEqual(it.motion, motion) && !hasLapsed(world, match, it));
}

function vote(world: World, match: Match, proposal: Proposal, actor: Actor, agrees: boolean): Verdict {
  const { matches } = world.store;
  const { motion } = proposal;
  checkMotion(match, motion);
  const present = peoplePresent(match);
  const awaited = proposal.awaited.filter((userId) => userId !== actor.userId && present.includes(userId));
  if (agrees && awaited.length > 0) {
    matches.saveProposal({ ...proposal, awaited });
    return "open";
  }
  matches.dropProposal(proposal.id);
  if (agrees) carry(world, match, motion, actor);
  else tell(world, match, { code: "proposal.refused", userId: actor.userId, motion });
  return agrees ? "carried" : "refused";
}

function ask(world: World, match: Match, by: Actor, motion: Motion, awaited: Proposal["awaited"]): void {
  const { matches, outbox } = world.store;
  const same = openProposal(world, match, motion);
  if (same?.awaited.every((userId) => awaited.includes(userId))) throw refused({ code: "proposal.already-open" });
  const made = { matchId: match.id, proposerId: by.userId, madeAt: world.now(), round: match.progress.round };
  outbox.post(match, {
    kind: "proposal",
    matchId: match.id,
    proposalId: matches.propose({ ...made, motion, awaited }),
  });
}

function checkMotion(match: Match, motion: Motion): void {
  requireUnderWay(match);
  if (motion.kind === "pause" && match.status === "paused") throw refused({ code: "game.is-paused" });
  if (motion.kind === "resume" && match.status !== "paused") throw refused({ code: "game.not-paused" });
  if (motion.kind === "clock" && isSolo(match)) throw refused({ code: "clock.solo" });
  if (motion.kind === "clock" && motion.clock === match.clock) throw refused({ code: "clock.unchanged" });
  if (motion.kind === "replace" && playerAt(match, motion.seat).userId !== motion.from) {
    throw refused({ code: "proposal.settled" });
  }
}

function carry(world: World, match: Match, motion: Motion, actor: Actor): void {
  const { matches } = world.store;
  for (const open of matches.proposalsOf(match.id)) if (open.motion.kind === motion.kind) matches.dropProposal(open.id);
  switch (motion.kind) {
    case "pause":
      pause(world, match, "agreed");
      return tell(world, match, { code: "news.paused" });
    case "resume":
      tell(world, match, { code: "news.resumed" });
      return resume(world, match);
    case "cancel":
      return cancel(world, match, { code: "news.cancelled" });
    case "clock":
      match.clock = motion.clock;
      tell(world, match, { code: "news.clock", clock: motion.clock });
      return recallMover(world, match);
    case "replace":
      checkSubstitute(world, match, motion.seat, actor.userId);
      checkPersonalLimit(world, match.guildId, actor.userId);
      return substitute(world, match, motion.seat, actor.userId, actor.name);
  }
}
