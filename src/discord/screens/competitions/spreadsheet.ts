import { setImmediate } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import type {
  EntrantView,
  LeagueView,
  SeasonView,
  Standing,
  TableView,
  TournamentView,
} from "../../../competitions/index.ts";
import { range } from "../../../engine/lists.ts";
import type { Language } from "../../../text/languages.ts";
import { say, type Text } from "../../../text/phrase.ts";
import { entrantName } from "../../../text/tournaments.ts";
import { asPlain } from "../../../text/wording.ts";
import type { Request } from "../../request.ts";

const COLUMNS = ["place", "player", "id", "points", "opponents", "share", "games", "dropped"] as const;

const RESULT_COLUMNS = ["table", "place", "score"] as const;

/** The standings and every round's result, as CSV. */
export function spreadsheetOf({ tournaments, language }: Request, tournament: TournamentView): string {
  const tables = tournaments.tables(tournament.id);
  const rounds = range(tournament.round).map((n) => n + 1);
  // The final keeps its numbered columns, which scripts read, and is named in two more.
  const final = tables.find((table) => table.final);
  const header = [
    ...COLUMNS.map((column) => say(`column.${column}`)),
    ...rounds.flatMap((round) => RESULT_COLUMNS.map((it) => say(`column.round-${it}`, { round }))),
    ...(final ? [say("column.final-place"), say("column.final-score")] : []),
  ];
  const rows = tournaments.standings(tournament.id).map((standing) => [
    ...standingCells(standing, language),
    ...rounds.flatMap((round) =>
      cellsOf(
        standing.entrant,
        tables.filter((table) => table.round === round),
      ),
    ),
    ...(final ? cellsOf(standing.entrant, [final]).slice(1) : []),
  ]);
  return csvOf(header, rows, language);
}

/** Every division's standings, and each member's games. Other work gets a turn after each division. */
export async function seasonSpreadsheet(
  { tournaments, leagues, language }: Request,
  league: LeagueView,
  { season, divisions }: SeasonView,
): Promise<string> {
  const header = [
    say("column.division"),
    ...COLUMNS.map((column) => say(`column.${column}`)),
    say("column.fate"),
    ...range(league.rules.games).flatMap((n) => RESULT_COLUMNS.map((it) => say(`column.game-${it}`, { game: n + 1 }))),
    say("column.exit"),
  ];
  const rows: Cell[][] = [];
  for (let number = 1; number <= divisions; number++) {
    const { tournament, standings } = leagues.division(league.id, season, number);
    const tables = tournaments.tables(tournament.id);
    for (const standing of standings) {
      const own = tables.filter(({ entrants }) => entrants.some(({ id }) => id === standing.entrant.id));
      const results = own.flatMap((table) => cellsOf(standing.entrant, [table]));
      rows.push([
        number,
        ...standingCells(standing, language),
        asPlain(say(`fate.${standing.fate}`), language),
        ...results,
        standing.exit && asPlain(say(`league.exit.${standing.exit}`), language),
      ]);
    }
    await setImmediate();
  }
  return csvOf(header, rows, language);
}

type Cell = string | number | null | undefined;

function standingCells({ place, entrant, points, opponents, share, games }: Standing, language: Language): Cell[] {
  return [
    place,
    asText(asPlain(entrantName(entrant), language)),
    entrant.userId && asText(entrant.userId),
    ...[points, opponents, share].map((figure) => Number(figure.toFixed(2))),
    games,
    Number(entrant.dropped),
  ];
}

function csvOf(header: readonly Text[], rows: readonly Cell[][], language: Language): string {
  // The byte-order mark is what makes Excel read UTF-8.
  const options = { bom: true, record_delimiter: "windows", quoted_string: true } as const;
  return stringify([header.map((text) => asPlain(text, language)), ...rows], options);
}

/** An entrant's table, place and score in one round. */
function cellsOf({ id }: EntrantView, tables: readonly TableView[]): (number | undefined)[] {
  const table = tables.find(({ entrants }) => entrants.some((it) => it.id === id));
  const outcome = table?.outcome?.[table.entrants.findIndex((it) => it.id === id)];
  return [table?.number, outcome?.place, outcome?.score];
}

/** An apostrophe keeps a spreadsheet from taking a name for a formula, a number, a date or a truth value. */
function asText(cell: string): string {
  const harmless = /^\p{L}/u.test(cell) && !/^(true|false|wahr|falsch|\p{L}+[ -]\d+)$/iu.test(cell);
  return harmless ? cell : `'${cell}`;
}
