import { stringify } from "csv-stringify/sync";
import type { EntrantView, TableView, TournamentView } from "../../competitions/index.ts";
import { range } from "../../engine/lists.ts";
import { say, type Text } from "../../text/phrase.ts";
import { entrantName } from "../../text/tournaments.ts";
import { asPlain } from "../../text/wording.ts";
import type { Request } from "../request.ts";

const COLUMNS = ["place", "player", "id", "points", "opponents", "share", "games", "dropped"] as const;

/** The standings and every round's result, as CSV. */
export function spreadsheetOf({ tournaments, language }: Request, tournament: TournamentView): string {
  const tables = tournaments.tables(tournament.id);
  const rounds = range(tournament.round).map((n) => n + 1);
  const plain = (text: Text): string => asPlain(text, language);
  // The final keeps its numbered columns, which scripts read, and is named in two more.
  const final = tables.find((table) => table.final);
  const header = [
    ...COLUMNS.map((column) => say(`column.${column}`)),
    ...rounds.flatMap((round) =>
      (["table", "place", "score"] as const).map((it) => say(`column.round-${it}`, { round })),
    ),
    ...(final ? [say("column.final-place"), say("column.final-score")] : []),
  ];
  const rows = tournaments.standings(tournament.id).map(({ place, entrant, points, opponents, share, games }) => [
    place,
    asText(plain(entrantName(entrant))),
    entrant.userId && asText(entrant.userId),
    ...[points, opponents, share].map((figure) => Number(figure.toFixed(2))),
    games,
    Number(entrant.dropped),
    ...rounds.flatMap((round) =>
      cellsOf(
        entrant,
        tables.filter((table) => table.round === round),
      ),
    ),
    ...(final ? cellsOf(entrant, [final]).slice(1) : []),
  ]);
  // The byte-order mark is what makes Excel read UTF-8.
  return stringify([header.map(plain), ...rows], { bom: true, record_delimiter: "windows", quoted_string: true });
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
