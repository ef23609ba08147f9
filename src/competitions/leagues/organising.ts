import { isDeepStrictEqual } from "node:util";
import { must } from "../../engine/lists.ts";
import type { Actor, News, World } from "../../games/index.ts";
import { tableGame, tell } from "../../games/index.ts";
import type { CorrectionRequest } from "../tournaments/corrections.ts";
import { correctedOutcome } from "../tournaments/corrections.ts";
import { hasEnded, requireEntrant, requireOrganiser } from "../tournaments/entries.ts";
import { crown } from "../tournaments/field.ts";
import { refused } from "../tournaments/refusals.ts";
import { withdraw } from "../tournaments/sign-up.ts";
import { FEWEST_MEMBERS } from "./ladder.ts";
import { changeOpenLeague, divisionOf, findLeague, showLeague } from "./records.ts";
import { openSeason } from "./seasons.ts";

// A league needs none of these to run.

export function startSeasonNow(world: World, actor: Actor, id: number): void {
  requireOrganiser(world, actor);
  changeOpenLeague(world, actor, id, (league) => {
    if (league.status !== "waiting") throw refused({ code: "league.running" });
    if (world.store.leagues.members(id).length < FEWEST_MEMBERS)
      throw refused({ code: "tournament.too-few", least: FEWEST_MEMBERS });
    openSeason(world, league);
  });
}

/** A running season is played out, so that no game is voided. */
export function endLeague(world: World, actor: Actor, id: number): void {
  requireOrganiser(world, actor);
  changeOpenLeague(world, actor, id, (league) => {
    league.status = league.status === "running" ? "closing" : "ended";
    tell(world, league, { code: `league.${league.status}`, name: league.name });
  });
}

/** Takes someone out at once, which forfeits their running games. */
export function dropMember(world: World, actor: Actor, id: number, userId: string): void {
  requireOrganiser(world, actor);
  const league = findLeague(world, actor, id);
  world.store.transaction(() => {
    const division = divisionOf(world, id, league.season, userId);
    const playing = division !== undefined && withdraw(world, division.id, userId);
    if (!world.store.leagues.removeMember(id, userId) && !playing)
      throw refused({ code: "tournament.not-entered", userId });
    tell(world, league, { code: "league.dropped", name: league.name, userIds: [userId] });
    showLeague(world, league);
  });
}

export interface LeagueCorrection extends Omit<CorrectionRequest, "round"> {
  /** The latest, if not given. */
  readonly season?: number;
  /** Its number in the player's division. It may be left out if they have finished at only one. */
  readonly table?: number;
}

/** Standings, the title, stats and ratings follow, and so do promotion and relegation until the next season begins. */
export function correctLeagueResult(world: World, actor: Actor, id: number, request: LeagueCorrection): void {
  const { tournaments, outbox } = world.store;
  requireOrganiser(world, actor);
  const league = findLeague(world, actor, id);
  const { userId, place, shared = false, season = league.season } = request;
  world.store.transaction(() => {
    const division = divisionOf(world, id, season, userId);
    if (!division) throw refused({ code: "tournament.no-result", userId });
    const entrant = requireEntrant(world, division, userId);
    const [table, ...others] = tournaments
      .tables(division.id)
      .filter(
        ({ outcome, entrants, number }) =>
          outcome && entrants.includes(entrant.id) && number === (request.table ?? number),
      );
    if (!table) throw refused({ code: "tournament.no-result", userId });
    if (others.length > 0)
      throw refused({ code: "league.which-table", tables: [table, ...others].map(({ number }) => number) });
    const seat = table.entrants.indexOf(entrant.id);
    const outcome = correctedOutcome(world, table, { seat, place, shared });
    tournaments.saveTable({ ...table, outcome });
    const news: News = {
      code: "league.corrected",
      name: league.name,
      userId,
      place: must(outcome[seat]).place,
      table: table.number,
    };
    for (const address of [league, tableGame(world, table.matchId)]) if (address) tell(world, address, news);
    const champions = (): number[] => tournaments.entrants(division.id).flatMap((it) => (it.champion ? [it.id] : []));
    const before = champions();
    if (division.status === "over") crown(world, division);
    const quiet = isDeepStrictEqual(before, champions());
    if (tournaments.divisions(id, season).every(hasEnded))
      outbox.post(league, { kind: "season-over", leagueId: id, season, quiet });
  });
}
