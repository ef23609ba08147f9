import type { TournamentView } from "../src/competitions/index.ts";
import { FORMATS, newTournamentSchema, tournamentCorrectionSchema } from "../src/competitions/index.ts";
import { askToWithdraw, enterTournament } from "../src/discord/actions/tournament.ts";
import { action, type Command } from "../src/discord/command.ts";
import { control } from "../src/discord/controls.ts";
import { narrowed } from "../src/discord/input/cities.ts";
import { HOUSE_RULE_OPTIONS, readHouseRules } from "../src/discord/input/house-rules.ts";
import { readMapIds, suggestMapList } from "../src/discord/input/maps.ts";
import { choice, flag, person, ranged, required, type Suggest, text, title } from "../src/discord/input/options.ts";
import { clock, span, start } from "../src/discord/input/time.ts";
import { findTournament } from "../src/discord/input/tournaments.ts";
import type { Request } from "../src/discord/request.ts";
import { venueOf } from "../src/discord/request.ts";
import { correctedScreen, removedScreen } from "../src/discord/screens/competitions/organiser.ts";
import { spreadsheetOf } from "../src/discord/screens/competitions/spreadsheet.ts";
import {
  standingsScreen,
  tablesScreen,
  tournamentsScreen,
  wordStatus,
} from "../src/discord/screens/competitions/tournaments.ts";
import { confirmScreen } from "../src/discord/screens/confirm.ts";
import { requireRoomForThreads } from "../src/discord/threads.ts";
import { dateTime } from "../src/text/mentions.ts";
import { dotted, lines, say, spaced } from "../src/text/phrase.ts";
import { wordWarning } from "../src/text/tournaments.ts";
import { DAY, HOUR } from "../src/util/durations.ts";

const terms = newTournamentSchema.shape;
const correction = tournamentCorrectionSchema.shape;

const suggestTournament: Suggest = ({ tournaments }, typed) =>
  narrowed(tournaments.list(), typed, ({ name }) => [name]).map((it) => ({
    value: `#${it.id}`,
    label: dotted([it.name, wordStatus(it)]),
  }));
const which = { tournament: text(suggestTournament) };

function toOrganise(request: Request, typed: string | undefined, past = false): TournamentView {
  request.tournaments.requireOrganiser();
  return findTournament(request, typed, { changes: true, past });
}

const create = action(
  {
    name: required(title),
    format: choice(FORMATS, (format) => `format.${format}`),
    rounds: ranged(terms.rounds.unwrap()),
    final: flag,
    "table-size": ranged(terms.tableSize.unwrap()),
    maps: text(suggestMapList),
    clock,
    deadline: span([21 * DAY, 14 * DAY, 7 * DAY, 3 * HOUR]),
    cap: ranged(terms.cap.unwrap()),
    start,
    "check-in": flag,
    ...HOUSE_RULE_OPTIONS,
  },
  (request, given) => {
    request.tournaments.requireOrganiser();
    requireRoomForThreads(request, say("tournament.in-thread"));
    const id = request.tournaments.create(venueOf(request), {
      name: given.name,
      maps: readMapIds(request, given.maps),
      startsAt: given.start,
      format: given.format,
      rounds: given.rounds,
      final: given.final,
      tableSize: given["table-size"],
      clock: given.clock,
      roundTime: given.deadline,
      cap: given.cap,
      checkIn: given["check-in"],
      houseRules: readHouseRules(given),
    });
    const { warnings } = request.tournaments.tournament(id);
    return { text: lines([say("organiser.created"), ...warnings.map((it) => wordWarning(it, "round"))]) };
  },
);

export const tournament: Command = {
  subcommands: {
    create,
    join: action(which, (request, given) => enterTournament(request, findTournament(request, given.tournament))),
    leave: action(which, (request, given) =>
      askToWithdraw(request, findTournament(request, given.tournament, { changes: true })),
    ),
    start: action(which, (request, given) => ({
      text: say(`organiser.${request.tournaments.start(toOrganise(request, given.tournament).id)}`),
    })),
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
    add: action({ player: required(person), ...which }, (request, given) => {
      const { id, name } = toOrganise(request, given.tournament);
      request.tournaments.add(id, given.player);
      return { text: say("organiser.done", { name }) };
    }),
    drop: action({ player: required(person), ...which }, (request, given) => {
      const found = toOrganise(request, given.tournament);
      return removedScreen("tournament", found, request.tournaments.drop(found.id, given.player.userId));
    }),
    replace: action({ player: required(person), with: required(person), ...which }, (request, given) => {
      const { id, name } = toOrganise(request, given.tournament);
      const seatLost = request.tournaments.replace(id, given.player.userId, given.with);
      return { text: spaced([say("organiser.done", { name }), seatLost && say("tournament.seat-lost")]) };
    }),
    extend: action({ by: required(span([DAY, 3 * DAY, 7 * DAY])), ...which }, (request, given) => {
      const { id, name } = toOrganise(request, given.tournament);
      return { text: say("organiser.extended", { name, when: dateTime(request.tournaments.extend(id, given.by)) }) };
    }),
    correct: action(
      {
        player: required(person),
        place: required(ranged(correction.place)),
        round: ranged(correction.round.unwrap()),
        shared: flag,
        ...which,
      },
      (request, { player: { userId }, place, round, shared, tournament: typed }) => {
        const { id } = toOrganise(request, typed, true);
        const { channelId } = request;
        return correctedScreen(request.tournaments.correct(id, { userId, place, round, shared, channelId }));
      },
    ),
    cancel: action(which, (request, given) => {
      const found = toOrganise(request, given.tournament);
      return confirmScreen(
        say("organiser.ask-cancel", { name: found.name }),
        say("button.cancel-tournament"),
        control("cancel-tournament", found),
      );
    }),
  },
};
