import { abandonTournament } from "../competitions/tournaments/organising.ts";
import { reopenTable } from "../competitions/tournaments/tables.ts";
import type { Match } from "../store/match.ts";
import type { Address } from "../store/outbox.ts";
import { type Language, languageOf } from "../text/languages.ts";
import { say } from "../text/phrase.ts";
import { DAY } from "../util/durations.ts";
import { pause, resume } from "./absence.ts";
import { cancel } from "./ending.ts";
import { keepAlive } from "./expiry.ts";
import { changeMatch, tell, type World } from "./world.ts";

const SERVER_RETENTION = 30 * DAY;

/** The language of public posts. */
export function serverLanguage({ store }: World, guildId: string): Language {
  const { language, locale } = store.preferences.server(guildId);
  return language ?? languageOf(locale);
}

/** Notes that the bot is in a server, and if it had been removed, takes everything up where it left off. */
export function serverPresent(world: World, guildId: string, locale: string): void {
  const { store } = world;
  store.transaction(() => {
    store.preferences.saveServer({ ...store.preferences.server(guildId), locale });
    const deletion = store.alarms.get("forget-server", guildId);
    if (!deletion) return;
    store.alarms.clear(guildId, "forget-server");
    store.outbox.hurryServer(guildId);
    for (const match of store.matches.openOnServer(guildId)) {
      keepAlive(world, match);
      if (match.pause === "removed") resume(world, match);
      store.matches.save(match);
    }
    const absence = world.now() - (deletion.dueAt - SERVER_RETENTION);
    for (const tournament of store.tournaments.onServer(guildId)) {
      if (tournament.deadline === null) continue;
      tournament.deadline += absence;
      store.tournaments.save(tournament);
      store.alarms.set("round-deadline", tournament.id, tournament.deadline);
    }
  });
}

/** The bot was removed. Games wait, in case it is invited back before their data is deleted. */
export function serverRemoved(world: World, guildId: string): void {
  const { store } = world;
  store.transaction(() => {
    if (store.alarms.get("forget-server", guildId)) return;
    for (const match of store.matches.openOnServer(guildId)) {
      if (match.status === "playing") pause(world, match, "removed");
      store.alarms.clear(match.id, "idle");
      store.matches.save(match);
    }
    for (const { id } of store.tournaments.onServer(guildId)) store.alarms.clear(id, "round-deadline");
    store.alarms.set("forget-server", guildId, world.now() + SERVER_RETENTION);
  });
}

export function forgetServer({ store }: World, guildId: string): void {
  store.erasure.server(guildId);
  store.maps.dropUnused();
}

/** A channel was deleted. Its game is kept, to be resumed in another; a tournament table gets a new thread. */
export function channelLost(world: World, channelId: string): void {
  const { store } = world;
  store.transaction(() => {
    for (const tournament of store.tournaments.underWayIn(channelId)) abandonTournament(world, tournament, null);
    const match = store.matches.openIn(channelId);
    if (match) {
      match.postId = null;
      if (match.status === "lobby") cancel(world, match, null);
      else pause(world, match, "stranded");
      store.matches.save(match);
      if (match.tournament) reopenTable(world, match.tournament.tableId);
    }
    store.outbox.dropChannel(channelId);
  });
}

export function strandedGameOf({ store }: World, userId: string, guildId: string): Match | undefined {
  return store.matches.openOf(userId, guildId).find((match) => match.pause === "stranded" && !match.tournament);
}

export function relocate(world: World, matchId: number, { channelId }: Address): void {
  changeMatch(world, matchId, (match) => {
    match.channelId = channelId;
    tell(world, match, say("news.moved"));
    resume(world, match);
  });
}
