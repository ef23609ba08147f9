import { pause, resume } from "../clocks/pauses.ts";
import { emit } from "../events.ts";
import { dropSeeker } from "../finding/places.ts";
import type { Venue } from "../lobby/limits.ts";
import { checkVenue } from "../lobby/limits.ts";
import type { GameView } from "../looking/views.ts";
import { viewOf } from "../looking/views.ts";
import { changeMatch } from "../match/change.ts";
import { isUnderWay } from "../match/status.ts";
import type { Match } from "../match/types.ts";
import { tell } from "../posts/telling.ts";
import { refused } from "../refusals.ts";
import { cancel } from "../results/ending.ts";
import { reclaimSeat } from "../seats/arrival.ts";
import type { Actor, World } from "../world.ts";
import { forgetChannel } from "./settings.ts";

const BATCH = 10;

/** A channel was deleted. Its game is kept, to go on in another. */
export function channelLost(world: World, channelId: string): void {
  const { store } = world;
  store.transaction(() => {
    emit(world, { type: "channel-lost", channelId });
    const game = store.matches.openIn(channelId);
    if (game) {
      changeMatch(world, game.id, (match) => strand(world, match));
      emit(world, { type: "stranded", table: game.tournament });
    }
    loseThreads(world, channelId);
    for (const seeker of store.seekers.from(channelId)) dropSeeker(world, seeker);
    forgetChannel(world, channelId);
    store.outbox.dropChannel(channelId);
  });
}

/** Discord says nothing of the threads that go with a channel. A league may have hundreds, so this takes a batch. */
export function loseThreads(world: World, parentId: string): void {
  const threads = world.store.matches.openUnder(parentId, BATCH);
  for (const { channelId } of threads) channelLost(world, channelId);
  if (threads.length === BATCH) world.store.alarms.set("threads-lost", parentId, world.now());
}

function strand(world: World, match: Match): void {
  match.postId = match.parentId = null;
  if (match.status === "lobby") return cancel(world, match, null);
  pause(world, match, "stranded");
}

/** The game that this person could bring to a channel, because that is free and the game's own was deleted. */
export function strandedGame(world: World, { userId, guildId }: Actor, channelId: string): GameView | undefined {
  const { matches } = world.store;
  const match = matches.openOf(userId, guildId).find((it) => it.pause === "stranded" && it.policy.selfGoverned);
  return match && !matches.openIn(channelId) ? viewOf(world, match, userId) : undefined;
}

export function bringHere(world: World, actor: Actor, venue: Venue): void {
  const game = strandedGame(world, actor, venue.channelId);
  if (!game) throw refused({ code: "game.none-here" });
  checkVenue(world, actor, venue);
  reclaimSeat(world, actor, game.id);
  relocate(world, game.id, venue);
}

export function relocate(world: World, matchId: number, { channelId, parentId, hidden = false }: Venue): void {
  changeMatch(world, matchId, (match) => {
    if (!isUnderWay(match)) return;
    Object.assign(match, { channelId, parentId, hidden });
    tell(world, match, { code: "news.moved" });
    resume(world, match);
  });
}
