import { FEWEST_MEMBERS, LARGEST_TABLE, MOST_GAMES, MOST_MEMBERS } from "../src/competitions/index.ts";
import type { Command } from "../src/discord/command.ts";
import { action } from "../src/discord/command.ts";
import { control } from "../src/discord/controls.ts";
import { suggestLeagues, whichLeague } from "../src/discord/input/leagues.ts";
import { readMapIds, suggestMapList } from "../src/discord/input/maps.ts";
import { flag, integer, person, required, text, title } from "../src/discord/input/options.ts";
import { readClock, readSpan, readStart, suggestClocks, suggestSpans } from "../src/discord/input/time.ts";
import type { Request } from "../src/discord/request.ts";
import { venueOf } from "../src/discord/request.ts";
import type { Screen } from "../src/discord/screen.ts";
import { confirmScreen } from "../src/discord/screens/confirm.ts";
import { enterLeague, leagueScreen, leaguesScreen, quitLeague } from "../src/discord/screens/leagues.ts";
import { seasonSpreadsheet } from "../src/discord/screens/spreadsheet.ts";
import { tablesScreen } from "../src/discord/screens/tournaments.ts";
import { requireRoomForThreads } from "../src/discord/threads.ts";
import { FEWEST_SEATS } from "../src/engine/numbers.ts";
import { say } from "../src/text/phrase.ts";
import { DAY } from "../src/util/durations.ts";

const which = { league: text(suggestLeagues) };
const season = integer(1, 1000);

function organise(request: Request, typed: string | undefined, change: (id: number) => void): Screen {
  request.tournaments.requireOrganiser();
  const { id, name } = whichLeague(request, typed);
  change(id);
  return { text: say("organiser.done", { name }) };
}

const create = action(
  {
    name: required(title),
    games: integer(1, MOST_GAMES),
    "table-size": integer(FEWEST_SEATS, LARGEST_TABLE),
    length: text(suggestSpans([42 * DAY, 28 * DAY, 56 * DAY])),
    maps: text(suggestMapList),
    clock: text(suggestClocks),
    cap: integer(FEWEST_MEMBERS, MOST_MEMBERS),
    start: text(),
    "fair-start": flag,
  },
  (request, given) => {
    const { tournaments, leagues, games, now } = request;
    tournaments.requireOrganiser();
    requireRoomForThreads(request, say("league.wrong-channel"));
    leagues.create(venueOf(request), {
      name: given.name,
      games: given.games,
      tableSize: given["table-size"],
      seasonLength: given.length ? readSpan(given.length) : undefined,
      maps: readMapIds(request, given.maps),
      clock: given.clock ? readClock(given.clock) : undefined,
      cap: given.cap,
      startsAt: given.start ? readStart(given.start, now(), games.personalSettings().zone) : null,
      fairStart: given["fair-start"],
    });
    return { text: say("league.created") };
  },
);

const correct = action(
  {
    player: required(person),
    place: required(integer(1, LARGEST_TABLE)),
    table: integer(1, 100),
    season,
    shared: flag,
    ...which,
  },
  (request, { player: { userId }, place, shared, league, ...given }) => {
    // In a table's thread, that table is meant.
    const { tournaments, games, channelId } = request;
    const here = tournaments.ofThread(channelId);
    const gameId = here?.division && games.latestGameIn(channelId).id;
    const table = here && tournaments.tables(here.id).find((it) => it.gameId === gameId);
    const where = { table: given.table ?? table?.number, season: given.season ?? here?.division?.season };
    const named = league ?? (here?.division ? `#${here.division.leagueId}` : undefined);
    return organise(request, named, (id) => request.leagues.correct(id, { userId, place, shared, ...where }));
  },
);

export const league: Command = {
  subcommands: {
    create,
    join: action(which, (request, given) => enterLeague(request, whichLeague(request, given.league))),
    leave: action(which, (request, given) => quitLeague(request, whichLeague(request, given.league))),
    standings: action({ division: integer(1, 100), season, ...which }, (request, given) =>
      leagueScreen(request, whichLeague(request, given.league), given),
    ),
    tables: action(which, (request, given) => {
      const { id } = whichLeague(request, given.league);
      const latest = request.leagues.season(id);
      return tablesScreen(request, request.leagues.division(id, latest.season, latest.own).tournament, 0);
    }),
    list: action({}, leaguesScreen),
    export: action({ season, ...which }, async (request, given) => {
      const found = whichLeague(request, given.league);
      const shown = request.leagues.season(found.id, given.season);
      const download = {
        name: `league-${found.id}-season-${shown.season}.csv`,
        content: await seasonSpreadsheet(request, found, shown),
      };
      return { text: say("export.standings", { name: found.name }), download };
    }),
    start: action(which, (request, given) => organise(request, given.league, request.leagues.start)),
    drop: action({ player: required(person), ...which }, (request, given) =>
      organise(request, given.league, (id) => request.leagues.drop(id, given.player.userId)),
    ),
    correct,
    end: action(which, (request, given) => {
      request.tournaments.requireOrganiser();
      const found = whichLeague(request, given.league);
      return confirmScreen(
        say("league.ask-end", { name: found.name }),
        say("button.end-league"),
        control("end-league", found),
      );
    }),
  },
};
