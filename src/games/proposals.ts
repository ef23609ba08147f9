import { isDeepStrictEqual } from "node:util";
import { isSolo } from "../engine/rules.ts";
import type { Match, Motion, Proposal } from "../store/match.ts";
import { Denial } from "../text/denial.ts";
import { wordClock } from "../text/durations.ts";
import { mention } from "../text/mentions.ts";
import { type Phrase, say } from "../text/phrase.ts";
import { DAY } from "../util/durations.ts";
import { pause, resume, substitute } from "./absence.ts";
import { cancel } from "./ending.ts";
import { checkPersonalLimit } from "./lobby.ts";
import { addressOf, isPresent, peoplePresent, playerAt, requireSeat } from "./players.ts";
import { recallMover } from "./turn-order.ts";
import { type Actor, changeMatch, requireUnderWay, tell, type World } from "./world.ts";

const PROPOSAL_LIFE = 3 * DAY;

export type TableMotion = Exclude<Motion, { kind: "replace" }>;

export type Verdict = "carried" | "open" | "refused";

/** Asks the other players to pause, resume, cancel or change the clock. A moderator need not ask. */
export function propose(world: World, matchId: number, actor: Actor, motion: TableMotion): Verdict {
  return changeMatch(world, matchId, (match) => {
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

/** Whose consent a motion needs. It throws if this person may not make it. */
export function whoMustAgree(world: World, match: Match, actor: Actor, motion: TableMotion): string[] {
  checkMotion(match, motion);
  const decides = mayOverrule(world, match, actor);
  if (match.tournament && !(motion.kind === "cancel" && decides)) throw new Denial(say("proposal.tournament"));
  if (decides) return [];
  requireSeat(match, actor.userId);
  if (motion.kind === "resume" && mayResumeAlone(world, match)) return [];
  return peoplePresent(match).filter((userId) => userId !== actor.userId);
}

/** Offers a seat: one's own, one that the AI is keeping, or for a moderator any person's. */
export function offerSeat(world: World, matchId: number, actor: Actor, holderId: string, substituteId: string): void {
  changeMatch(world, matchId, (match) => {
    requireUnderWay(match);
    if (match.tournament) throw new Denial(say("replace.tournament"));
    const decides = mayOverrule(world, match, actor);
    if (!decides) requireSeat(match, actor.userId);
    const seat = match.players.findIndex(({ userId }) => userId === holderId);
    if (seat < 0) throw new Denial(say("replace.no-seat", { who: mention(holderId) }));
    if (holderId !== actor.userId && !decides && isPresent(playerAt(match, seat))) {
      throw new Denial(say("replace.not-yours"));
    }
    checkSubstitute(world, match, seat, substituteId);
    ask(world, match, actor, { kind: "replace", seat, from: holderId }, [substituteId]);
  });
}

export function answer(world: World, matchId: number, proposalId: number, actor: Actor, agrees: boolean): Verdict {
  return changeMatch(world, matchId, (match) => {
    const proposal = world.store.matches.proposalsOf(matchId).find(({ id }) => id === proposalId);
    if (!proposal || hasLapsed(world, match, proposal)) throw new Denial(say("proposal.settled"));
    const withdraws = !agrees && proposal.proposerId === actor.userId;
    if (!withdraws && !proposal.awaited.includes(actor.userId)) throw new Denial(say("proposal.not-asked"));
    return vote(world, match, proposal, actor, agrees);
  });
}

export function wordMotion(match: Match, motion: Motion): Phrase {
  if (motion.kind === "clock") return say("motion.clock", { clock: wordClock(motion.clock) });
  if (motion.kind === "replace") return say("motion.replace", { old: addressOf(match, motion.seat) });
  return say(`motion.${motion.kind}`);
}

/** Someone who has held another seat has seen its hand. */
export function checkSubstitute({ store }: World, match: Match, seat: number, userId: string): void {
  const sat = match.players.some((player) => player.userId === userId);
  const satElsewhere = store.matches.formerPlayers(match.id).some((it) => it.userId === userId && it.seat !== seat);
  if (sat || satElsewhere) throw new Denial(say("replace.has-sat", { who: mention(userId) }));
}

/** A moderator who has a stake in a rated result is just a player. */
function mayOverrule({ store }: World, match: Match, { userId, moderator }: Actor): boolean {
  const contestants = match.tournament ? store.tournaments.entrants(match.tournament.id) : match.players;
  return moderator && !(match.rated && contestants.some((it) => it.userId === userId));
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
  else tell(world, match, say("proposal.refused", { who: mention(actor.userId), what: wordMotion(match, motion) }));
  return agrees ? "carried" : "refused";
}

function ask(world: World, match: Match, by: Actor, motion: Motion, awaited: Proposal["awaited"]): void {
  const { matches, outbox } = world.store;
  const same = openProposal(world, match, motion);
  if (same?.awaited.every((userId) => awaited.includes(userId))) throw new Denial(say("proposal.already-open"));
  const made = { matchId: match.id, proposerId: by.userId, madeAt: world.now(), round: match.progress.round };
  outbox.post(match, {
    kind: "proposal",
    matchId: match.id,
    proposalId: matches.propose({ ...made, motion, awaited }),
  });
}

function checkMotion(match: Match, motion: Motion): void {
  requireUnderWay(match);
  if (motion.kind === "pause" && match.status === "paused") throw new Denial(say("game.is-paused"));
  if (motion.kind === "resume" && match.status !== "paused") throw new Denial(say("game.not-paused"));
  if (motion.kind === "clock" && isSolo(match)) throw new Denial(say("clock.solo"));
  if (motion.kind === "clock" && motion.clock === match.clock) throw new Denial(say("clock.unchanged"));
  if (motion.kind === "replace" && playerAt(match, motion.seat).userId !== motion.from) {
    throw new Denial(say("proposal.settled"));
  }
}

function carry(world: World, match: Match, motion: Motion, actor: Actor): void {
  const { matches } = world.store;
  for (const open of matches.proposalsOf(match.id)) if (open.motion.kind === motion.kind) matches.dropProposal(open.id);
  switch (motion.kind) {
    case "pause":
      pause(world, match, "agreed");
      return tell(world, match, say("news.paused"));
    case "resume":
      tell(world, match, say("news.resumed"));
      return resume(world, match);
    case "cancel":
      return cancel(world, match, say("news.cancelled"));
    case "clock":
      match.clock = motion.clock;
      tell(world, match, say("news.clock", { clock: wordClock(motion.clock) }));
      return recallMover(world, match);
    case "replace":
      checkSubstitute(world, match, motion.seat, actor.userId);
      checkPersonalLimit(world, match.guildId, actor.userId);
      return substitute(world, match, motion.seat, actor.userId, actor.name);
  }
}
