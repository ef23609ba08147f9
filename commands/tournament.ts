import type { TournamentView } from "../src/competitions/index.ts";
import { FEWEST_ENTRANTS, FORMATS, MOST_ENTRANTS, MOST_ROUNDS } from "../src/competitions/index.ts";
import { action, type Command } from "../src/discord/command.ts";
import { control } from "../src/discord/controls.ts";
import { narrowed } from "../src/discord/input/cities.ts";
import { readMapIds, suggestMapList } from "../src/discord/input/maps.ts";
import { choice, flag, integer, person, required, type Suggest, text, title } from "../src/discord/input/options.ts";
import { readClock, readSpan, readStart, suggestClocks, suggestSpans } from "../src/discord/input/time.ts";
import { findTournament } from "../src/discord/input/tournaments.ts";
import type { Request } from "../src/discord/request.ts";
import { venueOf } from "../src/discord/request.ts";
import type { Screen } from "../src/discord/screen.ts";
import { confirmScreen } from "../src/discord/screens/confirm.ts";
import { spreadsheetOf } from "../src/discord/screens/spreadsheet.ts";
import { standingsScreen, tablesScreen, tournamentsScreen, wordStatus } from "../src/discord/screens/tournaments.ts";
import { requireRoomForThreads } from "../src/discord/threads.ts";
import { askToWithdraw, enterTournament } from "../src/discord/tournament-actions.ts";
import { FEWEST_SEATS, MOST_SEATS } from "../src/engine/numbers.ts";
import { dotted, say } from "../src/text/phrase.ts";
import { DAY, HOUR } from "../src/util/durations.ts";

const suggestTournament: Suggest = ({ tournaments }, typed) =>
  narrowed(tournaments.list(), typed, ({ name }) => [name]).map((it) => ({
    value: `#${it.id}`,
    label: dotted([it.name, wordStatus(it)]),
  }));
const which = { tournament: text(suggestTournament) };

function organise(
  request: Request,
  typed: string | undefined,
  change: (found: TournamentView) => void,
  past = false,
): Screen {
  request.tournaments.requireOrganiser();
  const found = findTournament(request, typed, { changes: true, past });
  change(found);
  return { text: say("organiser.done", { name: found.name }) };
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
    "fair-start": flag,
  },
  (request, given) => {
    request.tournaments.requireOrganiser();
    requireRoomForThreads(request, say("tournament.in-thread"));
    request.tournaments.create(venueOf(request), {
      name: given.name,
      maps: readMapIds(request, given.maps),
      startsAt: given.start ? readStart(given.start, request.now(), request.games.personalSettings().zone) : null,
      format: given.format,
      rounds: given.rounds,
      final: given.final,
      tableSize: given["table-size"],
      clock: given.clock ? readClock(given.clock) : undefined,
      roundTime: given.deadline ? readSpan(given.deadline) : undefined,
      cap: given.cap,
      checkIn: given["check-in"],
      fairStart: given["fair-start"],
    });
    return { text: say("organiser.created") };
  },
);

export const tournament: Command = {
  subcommands: {
    create,
    join: action(which, (request, given) => enterTournament(request, findTournament(request, given.tournament))),
    leave: action(which, (request, given) =>
      askToWithdraw(request, findTournament(request, given.tournament, { changes: true })),
    ),
    start: action(which, (request, given) => {
      request.tournaments.requireOrganiser();
      return {
        text: say(
          `organiser.${request.tournaments.start(findTournament(request, given.tournament, { changes: true }).id)}`,
        ),
      };
    }),
    standings: action(which, (request, given) =>
      standingsScreen(request, findTournament(request, given.tournament, { past: true }), 0),
    ),
    tables: action(which, (request, given) =>
      tablesScreen(request, findTournament(request, given.tournament, { past: true }), 0),
    ),
    list: action({}, (request) => tournamentsScreen(request, 0)),
    export: action(which, (request, given) => {
      const found = findTournament(request, given.tournament, { past: true });
      const download = {
        name: `tournament-${found.id}.csv`,
        content: spreadsheetOf(request, found),
      };
      return { text: say("export.standings", { name: found.name }), download };
    }),
    add: action({ player: required(person), ...which }, (request, given) =>
      organise(request, given.tournament, ({ id }) => request.tournaments.add(id, given.player)),
    ),
    drop: action({ player: required(person), ...which }, (request, given) =>
      organise(request, given.tournament, (found) => request.tournaments.drop(found.id, given.player.userId)),
    ),
    replace: action({ player: required(person), with: required(person), ...which }, (request, given) =>
      organise(request, given.tournament, ({ id }) => request.tournaments.replace(id, given.player.userId, given.with)),
    ),
    extend: action({ by: required(text(suggestSpans([DAY, 3 * DAY, 7 * DAY]))), ...which }, (request, given) =>
      organise(request, given.tournament, ({ id }) => request.tournaments.extend(id, readSpan(given.by))),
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
        organise(
          request,
          typed,
          ({ id }) => request.tournaments.correct(id, { userId: player.userId, place, round, shared }),
          true,
        ),
    ),
    cancel: action(which, (request, given) => {
      request.tournaments.requireOrganiser();
      const found = findTournament(request, given.tournament, { changes: true });
      return confirmScreen(
        say("organiser.ask-cancel", { name: found.name }),
        say("button.cancel-tournament"),
        control("cancel-tournament", found),
      );
    }),
  },
};
