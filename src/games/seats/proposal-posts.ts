import type { Match } from "../match/types.ts";
import type { World } from "../world.ts";
import type { Proposal, Verdict } from "./types.ts";

/** Saves a proposal, and has its post show who is awaited, or the outcome. */
export function showProposal({ store }: World, match: Match, proposal: Proposal): void {
  store.proposals.save(proposal);
  store.outbox.refresh(match, { kind: "proposal", matchId: match.id, proposalId: proposal.id });
}

export function settleProposal(world: World, match: Match, proposal: Proposal, outcome: Verdict): void {
  world.store.alarms.clear(proposal.id, "proposal");
  showProposal(world, match, { ...proposal, outcome });
}

/** An offer of a seat to someone who has blocked its maker looks ignored, and is kept from them. */
export function reaches({ store }: World, { motion, proposerId }: Proposal, userId: string): boolean {
  return motion.kind !== "replace" || !store.blocks.has(userId, proposerId);
}

/** The people whom a proposal's post may notify. */
export function peopleToAsk(world: World, id: number): string[] {
  const proposal = world.store.proposals.get(id);
  return proposal?.awaited.filter((userId) => reaches(world, proposal, userId)) ?? [];
}

export function proposalPosted({ store }: World, id: number, postId: string): void {
  const proposal = store.proposals.get(id);
  if (proposal) store.proposals.save({ ...proposal, postId });
}
