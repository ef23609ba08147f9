import { emit } from "../events.ts";
import { leave } from "../lobby/lobby.ts";
import { changeMatch, isUnderWay } from "../matches.ts";
import { handToAi } from "../seats/absence.ts";
import { seatOf } from "../seats/players.ts";
import { noteDeparture } from "../seats/substitutes.ts";
import type { Actor, World } from "../world.ts";

/** All that is stored about a person, in every server. Cards are left out, as games may still be running. */
export function personalData({ store }: World, { userId }: Actor): object {
  return {
    settings: store.preferences.person(userId),
    games: store.matches.allOf(userId).map(({ id, guildId, channelId, name, status, hostId, players }) => ({
      id,
      guildId,
      channelId,
      name,
      status,
      host: hostId === userId,
      seat: players.find((player) => player.userId === userId),
    })),
    results: store.results.ofPerson(userId),
    ratings: store.results.ratingsOf(userId),
    tournaments: store.tournaments.entriesOf(userId),
  };
}

/** Takes a person out of every game and tournament, then removes their id and name from all records. */
export function erasePerson(world: World, { userId }: Actor): void {
  const { store } = world;
  store.transaction(() => {
    emit(world, { type: "erasing", userId });
    for (const found of store.matches.allOf(userId)) {
      if (found.status === "lobby") leave(world, { guildId: found.guildId, userId }, found.id);
      if (!isUnderWay(found)) continue;
      changeMatch(world, found.id, (match) => {
        const seat = match.players.findIndex((player) => player.userId === userId);
        noteDeparture(world, match, seat);
        if (seatOf(match, userId) === undefined) return;
        handToAi(world, match, seat, "resigned", { code: "news.resigned", who: { seat, userId: null } });
      });
    }
    store.erasure.person(userId);
  });
}
