import type { Actor, World } from "../../games/index.ts";
import { tell } from "../../games/index.ts";
import { keepOut, liftRemoval } from "../admission.ts";
import { refused } from "../refusals.ts";
import { requireOrganiser } from "../tournaments/entries.ts";
import { withdraw } from "../tournaments/sign-up.ts";
import type { Removal } from "../types.ts";
import { FEWEST_MEMBERS } from "./ladder.ts";
import { endMembership, latestEntry, restoreEntry } from "./members.ts";
import { changeOpenLeague, findLeague, goesOn, membersOf } from "./records.ts";
import { openSeason } from "./seasons.ts";

// A league needs none of these to run.

export function startSeasonNow(world: World, actor: Actor, id: number): void {
  requireOrganiser(world, actor);
  changeOpenLeague(world, actor, id, (league) => {
    if (league.status !== "waiting") throw refused({ code: "league.running" });
    const members = membersOf(world, league).length;
    if (members < FEWEST_MEMBERS) throw refused({ code: "league.too-few", least: FEWEST_MEMBERS, members });
    openSeason(world, league);
  });
}

/** A running season is played out, so that no game is voided. */
export function endLeague(world: World, actor: Actor, id: number): void {
  requireOrganiser(world, actor);
  changeOpenLeague(world, actor, id, (league) => {
    league.status = league.status === "running" ? "closing" : "ended";
    world.store.leagues.removals.liftAll(id);
    tell(world, league, { code: `league.${league.status}`, name: league.name });
  });
}

/** Takes someone out at once, which forfeits their running games. They stay out until they are let back in. */
export function dropMember(world: World, actor: Actor, id: number, userId: string): Removal | undefined {
  const { store } = world;
  requireOrganiser(world, actor);
  const league = findLeague(world, actor, id);
  const entrant = latestEntry(world, league, userId);
  const known = store.leagues.members(id).find((it) => it.userId === userId) ?? entrant;
  const wasPlaying = entrant !== undefined && withdraw(world, entrant.tournamentId, userId, "removed");
  const wasMember = endMembership(world, league, userId, "removed");
  if (!known || !(wasMember || wasPlaying)) throw refused({ code: "league.no-member", userId });
  tell(world, league, { code: "league.dropped", name: league.name, userIds: [userId] });
  return goesOn(league) ? keepOut(world, league, { userId, name: known.name }) : undefined;
}

/** Lets someone who was removed join again, which is left to them. In a running season their entry counts again. */
export function letMemberBack(world: World, actor: Actor, id: number, mark: string): Removal {
  requireOrganiser(world, actor);
  return changeOpenLeague(world, actor, id, (league) => {
    const removal = liftRemoval(world, league, mark);
    const { userId } = removal;
    if (!userId) return removal;
    restoreEntry(world, league, userId);
    tell(world, league, { code: "league.may-rejoin", name: league.name, userId }, [userId]);
    return removal;
  });
}
