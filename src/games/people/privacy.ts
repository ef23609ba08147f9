import { must } from "../../engine/lists.ts";
import { hasChannel } from "../../store/address.ts";
import { emit } from "../events.ts";
import { dropSeeker } from "../finding/places.ts";
import { vacate } from "../lobby/seating.ts";
import { changeMatch } from "../match/change.ts";
import { isUnderWay } from "../match/status.ts";
import { countSolver } from "../puzzles/posts.ts";
import { markDeparted, noteDeparture } from "../seats/former-players.ts";
import { requireSeat, seatOf } from "../seats/players.ts";
import { settleProposal } from "../seats/proposal-posts.ts";
import { giveUp } from "../seats/resigning.ts";
import type { Actor, World } from "../world.ts";
import { endSessions } from "./sessions.ts";

/** Few enough games that one batch never keeps an interaction waiting. */
const BATCH = 100;

/** All that is stored about a person, in every server. Hands are left out, as games may still be running. */
export function personalData(world: World, { userId }: Actor): object {
  const { store } = world;
  const seats = new Map(store.matches.seatsOf(userId).map((seat) => [seat.matchId, seat]));
  return {
    settings: store.preferences.person(userId),
    games: store.matches.outlinesOf(userId).map(({ id, guildId, channelId, name, status, hostId, purpose }) => ({
      id,
      guildId,
      channelId: hasChannel({ channelId }) ? channelId : null,
      private: purpose?.kind,
      name,
      status,
      host: hostId === userId,
      seat: seats.get(id),
    })),
    formerSeats: store.matches
      .formerSeatsOf(userId)
      .map(({ matchId, seat, name, original }) => ({ matchId, seat, name, original })),
    removedFromLobbies: store.matches.removalsOf(userId),
    votes: store.proposals.involving(userId).map(({ matchId, madeAt, motion, proposerId, agreed, outcome }) => ({
      matchId,
      madeAt,
      kind: motion.kind,
      proposed: proposerId === userId,
      agreed: agreed.includes(userId),
      outcome,
    })),
    results: store.results.ofPerson(userId),
    ratings: store.ratings.ofPerson(userId),
    ...Object.fromEntries(world.listeners.flatMap((it) => Object.entries(it.personalData?.(world, userId) ?? {}))),
    ...store.plans.ofPerson(userId),
    holidays: store.holidays.ofPerson(userId),
    queue: store.seekers.ofPerson(userId),
    blocked: store.blocks.of(userId).map(({ blockedId, name }) => ({ userId: blockedId, name })),
    drafts: store.drafts.ofPerson(userId).map(({ guildId, savedAt, map }) => ({ guildId, savedAt, map })),
    offeredMaps: store.drafts
      .offersBy(userId)
      .map(({ guildId, madeAt, credit, map }) => ({ guildId, madeAt, credit, map })),
    puzzles: store.puzzles.resultsOf(userId).map(({ userId: _userId, ...result }) => result),
    creditedMaps: store.maps.creditedTo(userId),
    boardSessions: store.sessions.ofPerson(userId).map(({ hash: _hash, userId: _userId, ...session }) => session),
  };
}

/** Takes a person out of every game and tournament, then removes their id and name from all records. */
export function erasePerson(world: World, { userId }: Actor): void {
  const { store } = world;
  emit(world, { type: "erasing", userId });
  for (const found of store.matches.allOpenOf(userId)) {
    if (found.purpose) continue;
    if (found.status === "lobby")
      changeMatch(world, found.id, (match) => vacate(world, match, requireSeat(match, userId)));
    if (!isUnderWay(found)) continue;
    changeMatch(world, found.id, (match) => {
      const seat = match.players.findIndex((player) => player.userId === userId);
      noteDeparture(world, match, seat);
      if (seatOf(match, userId) !== undefined) giveUp(world, match, [seat], "resigned");
    });
  }
  for (const former of store.matches.formerSeatsOf(userId)) {
    if (isUnderWay(must(store.matches.get(former.matchId)))) markDeparted(world, former);
  }
  for (const proposal of store.proposals.involving(userId)) {
    const offered = proposal.motion.kind === "replace" && proposal.outcome === null;
    if (offered) settleProposal(world, must(store.matches.get(proposal.matchId)), proposal, "withdrawn");
  }
  for (const seeker of store.seekers.ofPerson(userId)) dropSeeker(world, seeker);
  for (const { guildId, date, solved } of store.puzzles.resultsOf(userId))
    if (solved && guildId) countSolver(world, guildId, date);
  endSessions(world, { userId });
  store.erasure.person(userId, store.blocks.markOf(userId));
  // Their private games may have been on their drafts.
  store.maps.dropUnused();
  clearSeats(world, userId, store.matches.nextId());
}

/** Takes an erased person's name off a batch of the games that are over. Those from `before` on are a fresh start. */
export function clearSeats({ store, now }: World, userId: string, before: number): void {
  if (store.erasure.someSeats(userId, before, BATCH)) store.alarms.set("erase", userId, now(), before);
}
