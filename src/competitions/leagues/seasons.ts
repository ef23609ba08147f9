import { shuffle } from "../../engine/dice.ts";
import { chunk, must } from "../../engine/lists.ts";
import { rollCityTiles } from "../../engine/setup.ts";
import type { World } from "../../games/index.ts";
import { isRemovedFrom, newBoard, tell } from "../../games/index.ts";
import { NEW_RATING } from "../../store/people/ratings.ts";
import { DAY } from "../../util/durations.ts";
import { hasEnded } from "../tournaments/entries.ts";
import { PINGS_PER_POST } from "../tournaments/sign-up.ts";
import { seatTable } from "../tournaments/tables.ts";
import { type Claim, divide, FEWEST_MEMBERS, LARGEST_DIVISION } from "./ladder.ts";
import { changeLeague, divisionStandings, membersOf, showLeague, struckOff } from "./records.ts";
import { scheduleFor } from "./schedule.ts";
import type { League, LeagueMember } from "./types.ts";

/** The least time between two seasons, for corrections and second thoughts. */
const BREAK = DAY;

/** Moves a league on, if its season is over or its next one is due. */
export function turnSeason(world: World, id: number): void {
  const { store } = world;
  const found = store.leagues.get(id);
  // While the bot is out of the server it waits, and is woken on its return.
  if (!found || found.status === "ended" || isRemovedFrom(world, found.guildId)) return;
  changeLeague(world, id, (league) => {
    if (league.status === "waiting") {
      if (league.startsAt !== null && league.startsAt <= world.now()) openSeason(world, league);
    } else if (store.tournaments.divisions(id, league.season).every(hasEnded)) closeSeason(world, league);
    if (league.status === "waiting" && league.startsAt !== null) store.alarms.set("season", id, league.startsAt);
  });
}

export function openSeason(world: World, league: League): void {
  const { name, rules } = league;
  const ladder = ladderOf(world, league);
  showLeague(world, league);
  if (ladder.length < FEWEST_MEMBERS) {
    league.startsAt = null;
    return tell(world, league, { code: "league.waiting", name, least: FEWEST_MEMBERS });
  }
  for (const userId of struckOff(world, league)) world.store.leagues.removeMember(league.id, userId);
  const deadline = world.now() + rules.seasonLength;
  const season = league.season + 1;
  Object.assign(league, { season, status: "running", startsAt: deadline });
  const divisions = divide(ladder);
  const size = { members: ladder.length, divisions: divisions.length };
  tell(world, league, { code: "league.season-opens", name, season, ...size, deadline });
  announceMoves(world, league, divisions);
  for (const [n, members] of divisions.entries()) foundDivision(world, league, n + 1, members);
}

/** A league that was short of members gets its next season once it has enough. The caller saves it. */
export function scheduleIfReady(world: World, league: League): void {
  if (league.startsAt !== null || membersOf(world, league).length < FEWEST_MEMBERS) return;
  league.startsAt = world.now() + BREAK;
  world.store.alarms.set("season", league.id, league.startsAt);
}

/** Names those whose division is not the one that the last season's tables gave them, and says why. */
function announceMoves(world: World, league: League, divisions: readonly (readonly Rung[])[]): void {
  const moved = (way: 1 | -1): string[][] => {
    const members = divisions.flatMap((it, n) =>
      it.filter(({ earned }) => earned !== Infinity && Math.sign(n - earned) === way),
    );
    return chunk(
      members.map(({ userId }) => userId),
      PINGS_PER_POST,
    );
  };
  const limits = { least: FEWEST_MEMBERS, most: LARGEST_DIVISION };
  for (const userIds of moved(-1)) tell(world, league, { code: "league.moved-up", userIds });
  for (const userIds of moved(1)) tell(world, league, { code: "league.moved-down", userIds, ...limits }, userIds);
}

function closeSeason(world: World, league: League): void {
  const { id, name, season } = league;
  world.store.outbox.post(league, { kind: "season-over", leagueId: id, season });
  showLeague(world, league);
  if (league.status === "closing") {
    league.status = "ended";
    return tell(world, league, { code: "league.ended", name });
  }
  league.status = "waiting";
  league.startsAt = Math.max(must(league.startsAt), world.now() + BREAK);
  announceStruckOff(world, league, struckOff(world, league));
}

export function announceStruckOff(world: World, league: League, people: readonly string[]): void {
  for (const userIds of chunk(people, PINGS_PER_POST))
    tell(world, league, { code: "league.struck-off", name: league.name, userIds }, userIds);
}

type Rung = LeagueMember & Claim;

const STEPS = { up: -1, stays: 0, down: 1, out: Infinity } as const;

/** The members in the order in which they fill the divisions: by last season's table, then the newcomers by rating. */
function ladderOf(world: World, league: League): Rung[] {
  const { ratings, tournaments } = world.store;
  const divisions = tournaments.divisions(league.id, league.season);
  const finishers = divisions.flatMap((_, division) =>
    divisionStandings(world, divisions, division).map(({ entrant, fate }) => ({
      userId: entrant.userId,
      earned: division + STEPS[fate],
      promoted: fate === "up",
    })),
  );
  const past = new Map(finishers.map(({ userId, ...claim }, rank) => [userId, { ...claim, rank }]));
  return membersOf(world, league)
    .map((member) => {
      const { earned = Infinity, promoted = false, rank = 0 } = past.get(member.userId) ?? {};
      const rating = (): number => ratings.get(league.guildId, member.userId)?.rating ?? NEW_RATING;
      return { ...member, earned, promoted, order: earned === Infinity ? -rating() : rank };
    })
    .toSorted((a, b) => (a.earned === b.earned ? a.order - b.order : a.earned - b.earned));
}

/** Its tables are seated by an alarm, so that a large league takes many short steps. */
function foundDivision(world: World, league: League, number: number, members: readonly LeagueMember[]): void {
  const { store, dice } = world;
  const { id: leagueId, guildId, channelId, name, season, boards, startsAt: deadline } = league;
  const { tableSize, seasonLength: roundTime, clock, houseRules } = league.rules;
  const division = store.tournaments.add({
    guildId,
    channelId,
    name,
    status: "running",
    rules: {
      format: "swiss",
      rounds: 1,
      final: false,
      tableSize,
      clock,
      roundTime,
      cap: members.length,
      checkIn: false,
      houseRules,
    },
    // Each season has the cards that the server has as it begins.
    boards: boards.map((board) => newBoard(world, league, store.maps.get(board))),
    startsAt: null,
    round: 1,
    roundTime,
    deadline,
    postId: null,
    division: { leagueId, season, number },
    announced: null,
  });
  const tournamentId = division.id;
  store.alarms.set("round-deadline", tournamentId, must(deadline));
  store.alarms.set("seating", tournamentId, world.now());
  for (const { userId, name: called } of shuffle(members, dice))
    store.tournaments.addEntrant({ tournamentId, userId, name: called, checkedIn: true, acts: [] });
}

export function seatDivision(world: World, id: number): void {
  const { store, dice } = world;
  const division = store.tournaments.get(id);
  if (division?.status !== "running") return;
  const { leagueId, season } = must(division.division);
  const { boards } = division;
  const { rules } = must(store.leagues.get(leagueId), "league");
  const members = store.tournaments.entrants(id);
  for (const [n, seats] of scheduleFor(members.length, rules.games, rules.tableSize).entries()) {
    const board = must(boards[(season - 1 + n) % boards.length]);
    const cityTiles = rollCityTiles(store.maps.get(board), dice);
    const entrants = seats.map((member) => must(members[member]).id);
    seatTable(world, division, { round: 1, number: n + 1, final: false, board, cityTiles, entrants });
  }
}
