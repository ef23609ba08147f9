import type { HouseRules } from "../../engine/house-rules.ts";
import { range } from "../../engine/lists.ts";
import { mapsFor } from "../../formats/box.ts";
import type { Actor, Venue, World } from "../../games/index.ts";
import { checkVenue, chooseMap, RANDOM_MAP } from "../../games/index.ts";
import { DAY } from "../../util/durations.ts";
import { fold } from "../../util/strings.ts";
import { refused } from "../refusals.ts";
import { LARGEST_LEAGUE_TABLE, MOST_MEMBERS, type NewLeague } from "../schemas.ts";
import { checkDecks, checkStartTime } from "../tournaments/create.ts";
import { requireOrganiser } from "../tournaments/entries.ts";
import { threadsFor } from "./ladder.ts";
import { showLeague } from "./records.ts";
import type { LeagueRules } from "./types.ts";

export const LEAGUE_HOUSE_RULES: HouseRules = ["fair-start"];
/** Half of what Discord lets a server have open. */
const MOST_THREADS = 500;
const MOST_LEAGUES = 5;
const SIGN_UP_TIME = 7 * DAY;

/** With no maps it is played on all that come with the bot and are made for its tables. Returns its id. */
export function createLeague(world: World, actor: Actor, venue: Venue, draft: NewLeague): number {
  const { store } = world;
  const { guildId } = actor;
  const { name, maps: ids = [] } = draft;
  requireOrganiser(world, actor);
  checkVenue(world, actor, venue);
  const rules = rulesOf(draft, store.preferences.server(guildId).clock);
  const usual = ids.length === 0 || ids.includes(RANDOM_MAP);
  const maps = usual ? mapsFor(world.box, rules.tableSize) : ids.map((id) => chooseMap(world, actor, id));
  checkDecks(maps, rules);
  const startsAt = draft.startsAt ?? world.now() + SIGN_UP_TIME;
  checkStartTime(world, startsAt);
  const others = store.leagues.onServer(guildId).filter(({ status }) => status !== "ended");
  if (others.some((other) => fold(other.name) === fold(name))) throw refused({ code: "league.name-taken" });
  if (others.length >= MOST_LEAGUES) throw refused({ code: "league.too-many", limit: MOST_LEAGUES });
  const league = store.leagues.add({
    guildId,
    channelId: venue.channelId,
    name,
    status: "waiting",
    rules,
    boards: maps.map((map) => store.maps.keep(map)),
    season: 0,
    startsAt,
    postId: null,
  });
  store.alarms.set("season", league.id, startsAt);
  showLeague(world, league);
  return league.id;
}

function rulesOf(draft: NewLeague, usualClock: number | null): LeagueRules {
  const { games = 4, tableSize = LARGEST_LEAGUE_TABLE, seasonLength = 42 * DAY, clock = usualClock } = draft;
  const { houseRules = LEAGUE_HOUSE_RULES } = draft;
  const threads = (members: number): number => threadsFor(members, games, tableSize);
  const members = range(MOST_MEMBERS + 1).findLast((it) => threads(it) <= MOST_THREADS) ?? 0;
  const { cap = members } = draft;
  if (cap > members)
    throw refused({ code: "league.too-many-threads", threads: threads(cap), limit: MOST_THREADS, members });
  return { games, tableSize, seasonLength, clock, cap, houseRules };
}
