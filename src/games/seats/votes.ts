import { isDeepStrictEqual } from "node:util";
import { isSolo } from "../../engine/rules.ts";
import { pause, resume } from "../clocks/pauses.ts";
import type { Match } from "../match/types.ts";
import { recallMover } from "../play/turn-order.ts";
import { tell } from "../posts/telling.ts";
import type { GameRefusal } from "../refusals.ts";
import { cancel } from "../results/ending.ts";
import type { World } from "../world.ts";
import { barrierTo } from "./admission.ts";
import { contenders, isPresent, peoplePresent, playerAt, seatOf } from "./players.ts";
import { reaches, settleProposal, showProposal } from "./proposal-posts.ts";
import type { Motion, Proposal } from "./types.ts";

export type TableMotion = Exclude<Motion, { kind: "replace" }>;

/** Whose consent a motion needs now. In a rated game that is everyone with a stake, even while they are away. */
export function votersOn(match: Match, { kind }: TableMotion): string[] {
  return match.rated && kind !== "resume" ? contenders(match) : peoplePresent(match);
}

/** Why a motion makes no sense as the game stands. */
export function objectionTo(match: Match, motion: TableMotion): GameRefusal | undefined {
  if (motion.kind === "pause" && match.status === "paused") return { code: "game.is-paused" };
  if (motion.kind === "resume" && match.status !== "paused") return { code: "game.not-paused" };
  // Until it is brought to a channel, or the bot is invited back, nobody could be called to move.
  if (motion.kind === "resume" && (match.pause === "stranded" || match.pause === "removed"))
    return { code: "game.stranded" };
  if (motion.kind === "clock" && isSolo(match)) return { code: "clock.solo" };
  if (motion.kind === "clock" && motion.clock === match.clock) return { code: "clock.unchanged" };
  return undefined;
}

/** Counts every open proposal over those who hold the seats now, and carries any that needs nobody more. */
export function recount(world: World, match: Match): void {
  for (const proposal of world.store.proposals.openIn(match.id)) {
    const { motion, agreed } = proposal;
    if (isMoot(world, match, proposal)) settleProposal(world, match, proposal, "moot");
    else if (motion.kind !== "replace") {
      const awaited = votersOn(match, motion).filter((userId) => !agreed.includes(userId));
      if (awaited.length === 0) {
        settleProposal(world, match, { ...proposal, awaited }, "carried");
        return carry(world, match, motion);
      }
      if (!isDeepStrictEqual(awaited, proposal.awaited)) showProposal(world, match, { ...proposal, awaited });
    }
  }
}

export function carry(world: World, match: Match, motion: TableMotion): void {
  for (const open of world.store.proposals.openIn(match.id)) {
    if (open.motion.kind === motion.kind) settleProposal(world, match, open, "moot");
  }
  switch (motion.kind) {
    case "cancel":
      return cancel(world, match, { code: "news.cancelled" });
    case "pause":
      pause(world, match, "agreed");
      tell(world, match, { code: "news.paused" });
      break;
    case "resume":
      tell(world, match, { code: "news.resumed" });
      resume(world, match);
      break;
    case "clock":
      match.clock = motion.clock;
      tell(world, match, { code: "news.clock", clock: motion.clock });
      recallMover(world, match);
  }
  recount(world, match);
}

export function lapse(world: World, id: number): void {
  const proposal = world.store.proposals.get(id);
  const match = proposal && world.store.matches.get(proposal.matchId);
  if (match && proposal.outcome === null) settleProposal(world, match, proposal, "lapsed");
}

export function isMoot(world: World, match: Match, proposal: Proposal): boolean {
  const { motion, round, agreed } = proposal;
  const awaited = proposal.awaited.filter((userId) => reaches(world, proposal, userId));
  if (motion.kind === "replace") {
    const player = playerAt(match, motion.seat);
    const offered = player.userId === motion.from && !(motion.whileAway && isPresent(player));
    const lost = match.rated && player.presence === "resigned";
    return (
      !offered ||
      lost ||
      awaited.some((userId) => barrierTo(world, match, { userId, entrance: "invitation", seat: motion.seat }))
    );
  }
  // Otherwise a player could keep an old offer to cancel, and take it up once they are losing.
  const old = motion.kind === "cancel" && match.progress.round > round + 1;
  const backed = agreed.some((userId) => seatOf(match, userId) !== undefined);
  return old || !backed || objectionTo(match, motion) !== undefined;
}
