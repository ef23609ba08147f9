import type { Actor, World } from "../../games/index.ts";
import { refused } from "../tournaments/refusals.ts";
import { FEWEST_MEMBERS } from "./ladder.ts";
import { changeLeague, changeOpenLeague } from "./records.ts";
import { BREAK } from "./seasons.ts";

/** From the next season on. Someone who left and comes back before it begins keeps their division. */
export function joinLeague(world: World, actor: Actor, id: number): void {
  const { leagues, alarms } = world.store;
  const { userId, name } = actor;
  changeOpenLeague(world, actor, id, (league) => {
    const members = leagues.members(id);
    if (members.some((member) => member.userId === userId)) throw refused({ code: "league.already-in" });
    if (members.length >= league.rules.cap) throw refused({ code: "league.full", limit: league.rules.cap });
    leagues.addMember({ leagueId: id, userId, name, since: world.now() });
    if (league.startsAt !== null || members.length + 1 < FEWEST_MEMBERS) return;
    league.startsAt = world.now() + BREAK;
    alarms.set("season", id, league.startsAt);
  });
}

/** Their running games go on. */
export function leaveLeague(world: World, actor: Actor, id: number): void {
  changeOpenLeague(world, actor, id, () => {
    if (!world.store.leagues.removeMember(id, actor.userId)) throw refused({ code: "league.not-in" });
  });
}

export function leaguePosted(world: World, id: number, postId: string): void {
  changeLeague(world, id, (league) => Object.assign(league, { postId }));
}
