import { must } from "../../engine/lists.ts";
import type { AlarmHandlers, Listener } from "../../games/index.ts";
import { reviewChampions } from "../honours/review.ts";
import { endMembership } from "./members.ts";
import { seatDivision, turnSeason } from "./seasons.ts";

/** A league's divisions are tournaments, and hear the rest for themselves. */
export const LEAGUE_LISTENER: Listener = {
  personalData: ({ store: { leagues } }, userId) => ({
    leagues: leagues.membershipsOf(userId),
    removedFromLeagues: leagues.removals.ofPerson(userId),
  }),
  hear(world, event) {
    const { leagues, alarms } = world.store;
    if (event.type === "renamed") leagues.rename(event.guildId, event.userId, event.name);
    if (event.type === "channel-lost") {
      for (const league of leagues.goingOnIn(event.channelId)) {
        leagues.save({ ...league, status: "ended" });
        leagues.removals.liftAll(league.id);
        reviewChampions(world, league.guildId);
      }
    }
    if (event.type === "server-returned") {
      for (const { id } of leagues.onServer(event.guildId)) alarms.set("season", id, world.now());
    }
    if (event.type === "erasing") {
      for (const { leagueId } of leagues.membershipsOf(event.userId))
        endMembership(world, must(leagues.get(leagueId)), event.userId, "erased");
      leagues.removals.anonymise(event.userId);
    }
  },
};

export const LEAGUE_ALARMS = {
  season: (world, { subject }) => turnSeason(world, Number(subject)),
  seating: (world, { subject }) => seatDivision(world, Number(subject)),
} satisfies AlarmHandlers;
