import { must } from "../../engine/lists.ts";
import type { Actor, World } from "../../games/index.ts";
import { checkAdmission } from "../admission.ts";
import { refused } from "../refusals.ts";
import { entrantOf, recordAct } from "../tournaments/entries.ts";
import { divisionExit, withdrawalOf } from "../tournaments/field.ts";
import { withdraw } from "../tournaments/sign-up.ts";
import type { Departure, Entrant } from "../tournaments/types.ts";
import { changeLeague, changeOpenLeague, divisionOf, membersOf, showLeague } from "./records.ts";
import { scheduleIfReady } from "./seasons.ts";
import type { League } from "./types.ts";

/** From the next season on. Someone who left and comes back before it begins keeps their division. */
export function joinLeague(world: World, actor: Actor, id: number): void {
  const { leagues, tournaments } = world.store;
  const { userId, name } = actor;
  changeOpenLeague(world, actor, id, (league) => {
    const members = membersOf(world, league);
    if (members.some((member) => member.userId === userId)) throw refused({ code: "league.already-in" });
    checkAdmission(world, league, { userId, others: members.length });
    leagues.addMember({ leagueId: id, userId, name, since: world.now() });
    const entrant = latestEntry(world, league, userId);
    if (entrant) {
      const wasWithdrawn = entrant.acts.some(({ kind }) => kind === "withdrawn");
      const afresh = wasWithdrawn || divisionExit(entrant, tournaments.scorecards(entrant.tournamentId)) !== undefined;
      recordAct(world, entrant, { kind: "rejoined", afresh });
    }
    scheduleIfReady(world, league);
  });
}

/** Their running games go on. */
export function leaveLeague(world: World, actor: Actor, id: number): void {
  changeOpenLeague(world, actor, id, (league) => {
    if (!endMembership(world, league, actor.userId, "left")) throw refused({ code: "league.not-in" });
  });
}

/** Returns whether they were a member. Their latest season's table gives the reason from now on. */
export function endMembership(world: World, league: League, userId: string, why: Departure): boolean {
  if (!world.store.leagues.removeMember(league.id, userId)) return false;
  const entrant = league.status === "ended" ? undefined : latestEntry(world, league, userId);
  if (entrant) recordAct(world, entrant, { kind: "departed", why });
  showLeague(world, league);
  return true;
}

/** Undoes a removal from a running season. Until they join again, they are like a member who has left. */
export function restoreEntry(world: World, league: League, userId: string): void {
  const entrant = league.status === "running" ? latestEntry(world, league, userId) : undefined;
  if (entrant && withdrawalOf(entrant) === "removed")
    recordAct(world, entrant, { kind: "reinstated" }, { kind: "departed", why: "removed" });
}

/** Someone who was to sit at a table is no longer in the server. They leave its tournament, or its league. */
export function memberLeft(world: World, tournamentId: number, userId: string): void {
  const { tournaments, leagues } = world.store;
  withdraw(world, tournamentId, userId, "left");
  const division = tournaments.get(tournamentId)?.division;
  if (division) endMembership(world, must(leagues.get(division.leagueId)), userId, "left");
}

export function leaguePosted(world: World, id: number, postId: string): void {
  changeLeague(world, id, (league) => Object.assign(league, { postId }));
}

/** Their entry in the latest season, if they have played in it. */
export function latestEntry(world: World, { id, season }: League, userId: string): Entrant | undefined {
  const division = divisionOf(world, id, season, userId);
  return division && entrantOf(world, division, userId);
}
