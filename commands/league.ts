import type { LeagueView } from "../src/competitions/index.ts";
import {
  divisionSchema,
  LEAGUE_HOUSE_RULES,
  leagueCorrectionSchema,
  newLeagueSchema,
  seasonSchema,
} from "../src/competitions/index.ts";
import type { Command } from "../src/discord/command.ts";
import { action } from "../src/discord/command.ts";
import { control } from "../src/discord/controls.ts";
import { HOUSE_RULE_OPTIONS, readHouseRules } from "../src/discord/input/house-rules.ts";
import { suggestLeagues, whichLeague } from "../src/discord/input/leagues.ts";
import { readMapIds, suggestMapList } from "../src/discord/input/maps.ts";
import { flag, person, ranged, required, text, title } from "../src/discord/input/options.ts";
import { clock, span, start } from "../src/discord/input/time.ts";
import type { Request } from "../src/discord/request.ts";
import { venueOf } from "../src/discord/request.ts";
import { enterLeague, leagueScreen, leaguesScreen, quitLeague } from "../src/discord/screens/competitions/leagues.ts";
import { correctedScreen, removedScreen } from "../src/discord/screens/competitions/organiser.ts";
import { seasonSpreadsheet } from "../src/discord/screens/competitions/spreadsheet.ts";
import { tablesScreen } from "../src/discord/screens/competitions/tournaments.ts";
import { confirmScreen } from "../src/discord/screens/confirm.ts";
import { requireRoomForThreads } from "../src/discord/threads.ts";
import { Denial } from "../src/text/denial.ts";
import { lines, say } from "../src/text/phrase.ts";
import { wordWarning } from "../src/text/tournaments.ts";
import { DAY } from "../src/util/durations.ts";

const terms = newLeagueSchema.shape;
const correction = leagueCorrectionSchema.shape;

const which = { league: text(suggestLeagues) };
const season = ranged(seasonSchema);

function toOrganise(request: Request, typed: string | undefined): LeagueView {
  request.tournaments.requireOrganiser();
  return whichLeague(request, typed);
}

const create = action(
  {
    name: required(title),
    games: ranged(terms.games.unwrap()),
    "table-size": ranged(terms.tableSize.unwrap()),
    length: span([42 * DAY, 28 * DAY, 56 * DAY]),
    maps: text(suggestMapList),
    clock,
    cap: ranged(terms.cap.unwrap()),
    start,
    ...HOUSE_RULE_OPTIONS,
  },
  (request, given) => {
    const { tournaments, leagues } = request;
    tournaments.requireOrganiser();
    requireRoomForThreads(request, say("league.wrong-channel"));
    const id = leagues.create(venueOf(request), {
      name: given.name,
      games: given.games,
      tableSize: given["table-size"],
      seasonLength: given.length,
      maps: readMapIds(request, given.maps),
      clock: given.clock,
      cap: given.cap,
      startsAt: given.start,
      houseRules: readHouseRules(given, LEAGUE_HOUSE_RULES),
    });
    return {
      text: lines([say("league.created"), ...leagues.league(id).warnings.map((it) => wordWarning(it, "season"))]),
    };
  },
);

const correct = action(
  {
    player: required(person),
    place: required(ranged(correction.place)),
    table: ranged(correction.table.unwrap()),
    season,
    shared: flag,
    ...which,
  },
  (request, { player: { userId }, league, ...given }) => {
    const { tournaments, leagues, channelId } = request;
    tournaments.requireOrganiser();
    if (league === undefined && tournaments.ofThread(channelId)?.division === null)
      throw new Denial(say("league.is-tournament"));
    return correctedScreen(leagues.correct(whichLeague(request, league).id, { ...given, userId, channelId }));
  },
);

export const league: Command = {
  subcommands: {
    create,
    join: action(which, (request, given) => enterLeague(request, whichLeague(request, given.league))),
    leave: action(which, (request, given) => quitLeague(request, whichLeague(request, given.league))),
    standings: action({ division: ranged(divisionSchema), season, ...which }, (request, given) =>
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
    start: action(which, (request, given) => {
      const { id, name } = toOrganise(request, given.league);
      request.leagues.start(id);
      return { text: say("organiser.done", { name }) };
    }),
    drop: action({ player: required(person), ...which }, (request, given) => {
      const found = toOrganise(request, given.league);
      const removal = request.leagues.drop(found.id, given.player.userId);
      return removal ? removedScreen("league", found, removal) : { text: say("organiser.done", { name: found.name }) };
    }),
    correct,
    end: action(which, (request, given) => {
      const found = toOrganise(request, given.league);
      return confirmScreen(
        say("league.ask-end", { name: found.name }),
        say("button.end-league"),
        control("end-league", found),
      );
    }),
  },
};
