import {
  addEntrant,
  correctResult,
  dropEntrant,
  extendRound,
  replaceEntrant,
} from "../src/competitions/tournaments/organising.ts";
import {
  createTournament,
  FEWEST_ENTRANTS,
  MOST_ENTRANTS,
  startTournament,
} from "../src/competitions/tournaments/sign-up.ts";
import { spreadsheetOf } from "../src/competitions/tournaments/spreadsheet.ts";
import { action, type Command } from "../src/discord/command.ts";
import { control } from "../src/discord/controls.ts";
import { narrowed } from "../src/discord/input/cities.ts";
import { splitMapList, suggestMapList } from "../src/discord/input/maps.ts";
import { readStart, suggestClocks, suggestSpans } from "../src/discord/input/time.ts";
import { choice, flag, integer, person, required, type Suggest, text, title } from "../src/discord/options.ts";
import { NEEDED_FOR_TABLES, requirePermissions } from "../src/discord/permissions.ts";
import type { Request } from "../src/discord/request.ts";
import type { Screen } from "../src/discord/screen.ts";
import { confirmScreen } from "../src/discord/screens/confirm.ts";
import {
  findTournament,
  requireOrganiser,
  standingsScreen,
  tablesScreen,
  tournamentsScreen,
  wordStatus,
} from "../src/discord/screens/tournaments.ts";
import { askToWithdraw, enterTournament } from "../src/discord/tournament-actions.ts";
import { range } from "../src/engine/lists.ts";
import { FEWEST_SEATS, MOST_SEATS } from "../src/engine/numbers.ts";
import { readClock, readSpan } from "../src/games/clocks.ts";
import { chooseMap } from "../src/games/maps.ts";
import { FORMATS, type Tournament } from "../src/store/tournaments.ts";
import { Denial } from "../src/text/denial.ts";
import { dotted, say } from "../src/text/phrase.ts";
import { DAY, HOUR } from "../src/util/durations.ts";

const MOST_ROUNDS = 10;
const LONGEST_ROUND = 90 * DAY;

const suggestTournament: Suggest = ({ world, guildId }, typed) =>
  narrowed(world.store.tournaments.onServer(guildId), typed, ({ name }) => [name]).map((it) => ({
    value: `#${it.id}`,
    label: dotted([it.name, wordStatus(it)]),
  }));
const which = { tournament: text(suggestTournament) };

function organise(request: Request, typed: string | undefined, change: (found: Tournament) => void): Screen {
  requireOrganiser(request);
  change(findTournament(request, typed));
  return { text: say("organiser.done") };
}

const create = action(
  {
    name: required(title),
    format: choice(FORMATS, (format) => `format.${format}`),
    rounds: integer(1, MOST_ROUNDS),
    final: flag,
    "table-size": integer(FEWEST_SEATS, MOST_SEATS),
    maps: text(suggestMapList),
    clock: text(suggestClocks),
    deadline: text(suggestSpans([21 * DAY, 14 * DAY, 7 * DAY, 3 * HOUR])),
    cap: integer(FEWEST_ENTRANTS, MOST_ENTRANTS),
    start: text(),
    "check-in": flag,
  },
  (request, given) => {
    const { world, guildId, userId } = request;
    requireOrganiser(request);
    if (request.inThread) throw new Denial(say("tournament.in-thread"));
    requirePermissions(request.permissions, NEEDED_FOR_TABLES);
    const names = splitMapList(given.maps ?? "").filter(Boolean);
    createTournament(world, request, {
      name: given.name,
      // Chosen for every round there could be, so that `random` differs from round to round.
      maps: range(MOST_ROUNDS + 1).map((round) => chooseMap(world, guildId, names[round % names.length])),
      startsAt: given.start ? readStart(given.start, world.now(), world.store.preferences.person(userId).zone) : null,
      rules: {
        format: given.format ?? "swiss",
        rounds: given.rounds ?? 3,
        final: given.final ?? false,
        tableSize: given["table-size"] ?? 4,
        clock: given.clock ? readClock(given.clock) : world.store.preferences.server(guildId).clock,
        roundTime: given.deadline ? readSpan(given.deadline, HOUR, LONGEST_ROUND) : 21 * DAY,
        cap: given.cap ?? MOST_ENTRANTS,
        checkIn: given["check-in"] ?? false,
      },
    });
    return { text: say("organiser.created") };
  },
);

export const tournament: Command = {
  subcommands: {
    create,
    join: action(which, (request, given) => enterTournament(request, findTournament(request, given.tournament))),
    leave: action(which, (request, given) => askToWithdraw(request, findTournament(request, given.tournament))),
    start: action(which, (request, given) => {
      requireOrganiser(request);
      return { text: say(`organiser.${startTournament(request.world, findTournament(request, given.tournament).id)}`) };
    }),
    standings: action(which, (request, given) =>
      standingsScreen(request, findTournament(request, given.tournament), 0),
    ),
    tables: action(which, (request, given) => tablesScreen(request, findTournament(request, given.tournament), 0)),
    list: action({}, (request) => tournamentsScreen(request, 0)),
    export: action(which, (request, given) => {
      const found = findTournament(request, given.tournament);
      const download = {
        name: `tournament-${found.id}.csv`,
        content: spreadsheetOf(request.world, found, request.language),
      };
      return { text: say("export.standings", { name: found.name }), download };
    }),
    add: action({ player: required(person), ...which }, (request, given) =>
      organise(request, given.tournament, ({ id }) => addEntrant(request.world, id, given.player)),
    ),
    drop: action({ player: required(person), ...which }, (request, given) =>
      organise(request, given.tournament, (found) => dropEntrant(request.world, found, given.player.userId)),
    ),
    replace: action({ player: required(person), with: required(person), ...which }, (request, given) =>
      organise(request, given.tournament, ({ id }) =>
        replaceEntrant(request.world, id, given.player.userId, given.with),
      ),
    ),
    extend: action({ by: required(text(suggestSpans([DAY, 3 * DAY, 7 * DAY]))), ...which }, (request, given) =>
      organise(request, given.tournament, ({ id }) =>
        extendRound(request.world, id, readSpan(given.by, HOUR, LONGEST_ROUND)),
      ),
    ),
    correct: action(
      {
        player: required(person),
        place: required(integer(1, MOST_SEATS)),
        round: integer(1, MOST_ROUNDS + 1),
        shared: flag,
        ...which,
      },
      (request, { player, place, round, shared = false, tournament: typed }) =>
        organise(request, typed, ({ id }) =>
          correctResult(request.world, id, { userId: player.userId, place, round, shared }),
        ),
    ),
    cancel: action(which, (request, given) => {
      requireOrganiser(request);
      const found = findTournament(request, given.tournament);
      return confirmScreen(
        say("organiser.ask-cancel", { name: found.name }),
        say("button.cancel-tournament"),
        control("cancel-tournament", found),
      );
    }),
  },
};
