import { action, type Command } from "../src/discord/command.ts";
import { control } from "../src/discord/controls.ts";
import { choice, flag, integer, person, required, type Suggest, text, title } from "../src/discord/options.ts";
import { NEEDED_FOR_TABLES, requirePermissions } from "../src/discord/permissions.ts";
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
import { narrowed } from "../src/discord/typed/cities.ts";
import { splitMapList, suggestMapList } from "../src/discord/typed/maps.ts";
import { readStart, suggestClocks, suggestSpans } from "../src/discord/typed/time.ts";
import type { Visit } from "../src/discord/visit.ts";
import { range } from "../src/engine/lists.ts";
import { FEWEST_SEATS, MOST_SEATS } from "../src/engine/numbers.ts";
import { readClock, readSpan } from "../src/games/clocks.ts";
import { chooseMap } from "../src/games/maps.ts";
import { FORMATS, type Tournament } from "../src/store/tournaments.ts";
import { Denial } from "../src/text/denial.ts";
import { DAY, HOUR } from "../src/text/durations.ts";
import { dotted, say } from "../src/text/phrase.ts";
import { addEntrant, correctResult, dropEntrant, extendRound, replaceEntrant } from "../src/tournaments/organising.ts";
import { createTournament, FEWEST_ENTRANTS, MOST_ENTRANTS, startTournament } from "../src/tournaments/sign-up.ts";
import { spreadsheetOf } from "../src/tournaments/spreadsheet.ts";

const MOST_ROUNDS = 10;
const LONGEST_ROUND = 90 * DAY;

const suggestTournament: Suggest = ({ world, guildId }, typed) =>
  narrowed(world.store.tournaments.onServer(guildId), typed, ({ name }) => [name]).map((it) => ({
    value: `#${it.id}`,
    label: dotted([it.name, wordStatus(it)]),
  }));
const which = { tournament: text(suggestTournament) };

function organise(visit: Visit, typed: string | undefined, change: (found: Tournament) => void): Screen {
  requireOrganiser(visit);
  change(findTournament(visit, typed));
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
  (visit, given) => {
    const { world, guildId, userId } = visit;
    requireOrganiser(visit);
    if (visit.inThread) throw new Denial(say("tournament.in-thread"));
    requirePermissions(visit.permissions, NEEDED_FOR_TABLES);
    const names = splitMapList(given.maps ?? "").filter(Boolean);
    createTournament(world, visit, {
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
    join: action(which, (visit, given) => enterTournament(visit, findTournament(visit, given.tournament))),
    leave: action(which, (visit, given) => askToWithdraw(visit, findTournament(visit, given.tournament))),
    start: action(which, (visit, given) => {
      requireOrganiser(visit);
      return { text: say(`organiser.${startTournament(visit.world, findTournament(visit, given.tournament).id)}`) };
    }),
    standings: action(which, (visit, given) => standingsScreen(visit, findTournament(visit, given.tournament), 0)),
    tables: action(which, (visit, given) => tablesScreen(visit, findTournament(visit, given.tournament), 0)),
    list: action({}, (visit) => tournamentsScreen(visit, 0)),
    export: action(which, (visit, given) => {
      const found = findTournament(visit, given.tournament);
      const download = {
        name: `tournament-${found.id}.csv`,
        content: spreadsheetOf(visit.world, found, visit.language),
      };
      return { text: say("export.standings", { name: found.name }), download };
    }),
    add: action({ player: required(person), ...which }, (visit, given) =>
      organise(visit, given.tournament, ({ id }) => addEntrant(visit.world, id, given.player)),
    ),
    drop: action({ player: required(person), ...which }, (visit, given) =>
      organise(visit, given.tournament, (found) => dropEntrant(visit.world, found, given.player.userId)),
    ),
    replace: action({ player: required(person), with: required(person), ...which }, (visit, given) =>
      organise(visit, given.tournament, ({ id }) => replaceEntrant(visit.world, id, given.player.userId, given.with)),
    ),
    extend: action({ by: required(text(suggestSpans([DAY, 3 * DAY, 7 * DAY]))), ...which }, (visit, given) =>
      organise(visit, given.tournament, ({ id }) =>
        extendRound(visit.world, id, readSpan(given.by, HOUR, LONGEST_ROUND)),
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
      (visit, { player, place, round, shared = false, tournament: typed }) =>
        organise(visit, typed, ({ id }) =>
          correctResult(visit.world, id, { userId: player.userId, place, round, shared }),
        ),
    ),
    cancel: action(which, (visit, given) => {
      requireOrganiser(visit);
      const found = findTournament(visit, given.tournament);
      return confirmScreen(
        say("organiser.ask-cancel", { name: found.name }),
        say("button.cancel-tournament"),
        control("cancel-tournament", found),
      );
    }),
  },
};
