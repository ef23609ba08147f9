import { withdraw } from "../competitions/tournaments/sign-up.ts";
import { seatColour } from "../text/names.ts";
import { say } from "../text/phrase.ts";
import { handToAi, noteDeparture } from "./absence.ts";
import { leave } from "./lobby.ts";
import { seatOf } from "./players.ts";
import { changeMatch, isUnderWay, type World } from "./world.ts";

/** All that is stored about a person, in every server. Cards are left out, as games may still be running. */
export function personalData({ store }: World, userId: string): object {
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
export function erasePerson(world: World, userId: string): void {
  const { store } = world;
  store.transaction(() => {
    for (const { tournamentId } of store.tournaments.entriesOf(userId)) withdraw(world, tournamentId, userId);
    for (const found of store.matches.allOf(userId)) {
      if (found.status === "lobby") leave(world, found.id, userId);
      if (!isUnderWay(found)) continue;
      changeMatch(world, found.id, (match) => {
        const seat = match.players.findIndex((player) => player.userId === userId);
        noteDeparture(world, match, seat);
        if (seatOf(match, userId) === undefined) return;
        handToAi(world, match, seat, "resigned", say("news.resigned", { who: seatColour(seat) }));
      });
    }
    store.erasure.person(userId);
  });
}
