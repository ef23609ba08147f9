import { stringify } from "csv-stringify/sync";
import type { TournamentView } from "../../competitions/index.ts";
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
  const header = [
    ...COLUMNS.map((column) => say(`column.${column}`)),
    ...rounds.flatMap((round) =>
      (["table", "place", "score"] as const).map((it) => say(`column.round-${it}`, { round })),
    ),
  ];
  const rows = tournaments.standings(tournament.id).map(({ place, entrant, points, opponents, share, games }) => [
    place,
    asText(plain(entrantName(entrant))),
    entrant.userId && asText(entrant.userId),
    ...[points, opponents, share].map((figure) => Number(figure.toFixed(2))),
    games,
    Number(entrant.dropped),
    ...rounds.flatMap((round) => {
      const table = tables.find((it) => it.round === round && it.entrants.some(({ id }) => id === entrant.id));
      const outcome = table?.outcome?.[table.entrants.findIndex(({ id }) => id === entrant.id)];
      return [table?.number, outcome?.place, outcome?.score];
    }),
  ]);
  // The byte-order mark is what makes Excel read UTF-8.
  return stringify([header.map(plain), ...rows], { bom: true, record_delimiter: "windows", quoted_string: true });
}

/** An apostrophe keeps a spreadsheet from taking a name for a formula, a number, a date or a truth value. */
function asText(cell: string): string {
  const harmless = /^\p{L}/u.test(cell) && !/^(true|false|wahr|falsch|\p{L}+[ -]\d+)$/iu.test(cell);
  return harmless ? cell : `'${cell}`;
}
