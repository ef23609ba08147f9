// A deck as a table: one row a card, under a header.
import { CsvError, type Info, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { count, maxBy, must, range, sum } from "../engine/lists.ts";
import type { Contract } from "../engine/vocabulary.ts";
import { fold, shorten } from "../util/strings.ts";
import { BadCell, readBonus, readGoods, readNumber, readSymbol } from "./deck-cells.ts";
import { fullTableProblem } from "./map-checks.ts";
import { deckWarnings } from "./map-warnings.ts";
import type { Problem, Warning } from "./problems.ts";
import type { Reading } from "./reading.ts";
import { CARD_LIMITS, MOST_CARDS } from "./schemas.ts";
import { readText } from "./text.ts";

export const LARGEST_DECK_FILE = 256 * 1024;

const HEADINGS = {
  goods: ["goods", "good", "waren", "ware", "guter"],
  money: ["money", "cash", "dollars", "geld"],
  points: ["points", "victorypoints", "vp", "pts", "punkte", "siegpunkte", "sp"],
  bonus: ["bonus", "bonusaction", "bonusaktion"],
  symbol: ["symbol", "automa", "automasymbol"],
  count: ["count", "copies", "quantity", "qty", "anzahl", "menge"],
} as const;
type Column = keyof typeof HEADINGS;
const COLUMNS = ["goods", "money", "points", "bonus", "symbol", "count"] as const satisfies Column[];
const NEEDED: readonly Column[] = ["goods", "money", "points"];
const SEPARATORS = [",", ";", "\t", "|"];
/** Titles and notes may stand above the header. */
const HEADER_WITHIN = 30;

export interface DeckTable {
  readonly deck: readonly Contract[];
  readonly warnings: readonly Warning[];
}

interface Row {
  readonly number: number;
  readonly cells: readonly string[];
}

/** Reads a file or pasted lines, and names every faulty row at once. */
export function readDeckTable(bytes: Uint8Array): Reading<DeckTable> {
  const failed = (...problems: Problem[]): Reading<never> => ({ ok: false, problems });
  if (bytes.length > LARGEST_DECK_FILE) return failed({ code: "file.too-big", kibibytes: LARGEST_DECK_FILE / 1024 });
  const text = readText(bytes);
  if (!text.ok) return text;
  const table = tableIn(text.value);
  if ("code" in table) return failed(table);

  const { header, rows } = table;
  const columns = header.map(columnOf);
  const headerProblems = COLUMNS.flatMap((column): Problem[] => {
    const found = count(columns, (it) => it === column);
    if (found > 1) return [{ code: "deck.column-twice", column }];
    return found === 0 && NEEDED.includes(column) ? [{ code: "deck.column-missing", column }] : [];
  });
  if (headerProblems.length > 0) return failed(...headerProblems);

  const problems: Problem[] = [];
  const patterns = rows.flatMap(({ number, cells }) => {
    try {
      return [readRow(header, columns, cells)];
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      problems.push({ code: "deck.row", row: number, problem: error.problem });
      return [];
    }
  });
  const cards = sum(patterns, ({ copies }) => copies);
  if (cards > MOST_CARDS) problems.push({ code: "deck.too-many", cards, limit: MOST_CARDS });
  if (problems.length > 0) return { ok: false, problems };
  if (cards === 0) return failed({ code: "deck.no-cards" });

  const deck = patterns
    .flatMap(({ card, copies }) => range(copies).map(() => card))
    .map((card, n) => ({ id: n + 1, ...card }));
  const unknown = header.filter((heading, n) => heading !== "" && !columns[n] && !/^(id|nr|no|#)$/.test(fold(heading)));
  const tooSmall = fullTableProblem(deck);
  const warnings: Warning[] = [
    ...unknown.map((heading): Warning => ({ code: "deck.unknown-column", column: shorten(heading, 40) })),
    ...(tooSmall ? [tooSmall] : []),
    ...deckWarnings(deck),
  ];
  return { ok: true, value: { deck, warnings } };
}

/** Reads back as the same deck, if its ids count up from 1. */
export function writeDeckTable(deck: readonly Contract[]): string {
  const rows = runsOf(deck).map(({ card: { goods, money, points, bonus, symbol }, copies }) => [
    goods.join(" "),
    money,
    points,
    bonus,
    symbol,
    copies,
  ]);
  return stringify([COLUMNS, ...rows]);
}

/** Like cards that follow each other, as the first of them and their number. */
export function runsOf(deck: readonly Contract[]): { card: Contract; copies: number }[] {
  const faceOf = ({ goods, money, points, bonus, symbol }: Contract): string =>
    [goods, money, points, bonus, symbol].join();
  const runs: { card: Contract; copies: number }[] = [];
  for (const card of deck) {
    const last = runs.at(-1);
    if (last && faceOf(last.card) === faceOf(card)) last.copies++;
    else runs.push({ card, copies: 1 });
  }
  return runs;
}

/** The separator is the one that makes the most headings of the header. */
function tableIn(text: string): { header: readonly string[]; rows: Row[] } | Problem {
  const known = (cells: readonly string[]): number => count(cells, (cell) => columnOf(cell) !== undefined);
  const headers = text
    .split(/\r\n|\r|\n/, HEADER_WITHIN)
    .flatMap((line) => SEPARATORS.map((delimiter) => ({ delimiter, headings: known(line.split(delimiter)) })));
  const { delimiter, headings } = must(maxBy(headers, (it) => it.headings));
  if (headings < 2) return { code: "deck.no-header" };
  try {
    const rows: Row[] = [];
    const note = (cells: string[], { records }: Pick<Info, "records">): null => {
      rows.push({ number: Math.max(records, rows.length + 1), cells: cells.map((cell) => cell.trim()) });
      return null;
    };
    const record_delimiter = ["\r\n", "\n", "\r"];
    const ltrim = delimiter !== "\t";
    parse(text, { delimiter, record_delimiter, ltrim, relax_column_count: true, relax_quotes: true, on_record: note });
    const at = rows.findIndex(({ cells }) => known(cells) === headings);
    if (at < 0) return { code: "deck.no-header" };
    // Empty rows, the rule under a Markdown header, and the header again on a later page.
    const isCard = ({ cells }: Row): boolean => cells.some((cell) => /[^\s:-]/.test(cell)) && known(cells) < headings;
    return { header: must(rows[at]).cells, rows: rows.slice(at + 1).filter(isCard) };
  } catch (error) {
    if (error instanceof CsvError) return { code: "deck.unreadable", line: Number(error.lines) };
    throw error;
  }
}

/** A unit in brackets, as in `Money ($)`, does not count. */
function columnOf(heading: string): Column | undefined {
  const word = heading.length > 60 ? "" : fold(heading.replace(/[([].*/, ""));
  return COLUMNS.find((column) => HEADINGS[column].some((it: string) => it === word));
}

function readRow(
  header: readonly string[],
  columns: readonly (Column | undefined)[],
  cells: readonly string[],
): { card: Omit<Contract, "id">; copies: number } {
  if (cells.slice(header.length).some((cell) => cell !== "")) throw new BadCell({ code: "cell.extra" });
  const cell = (column: Column): { column: string; value: string } => {
    const at = columns.indexOf(column);
    return { column: shorten(header[at] ?? column, 40), value: cells[at] ?? "" };
  };
  const goods = readGoods(cell("goods"), CARD_LIMITS.goods);
  const money = readNumber(cell("money"), "money", CARD_LIMITS.money);
  const points = readNumber(cell("points"), "points", CARD_LIMITS.points);
  const [bonus, symbol] = [readBonus(cell("bonus")), readSymbol(cell("symbol"))];
  const copies = cell("count").value === "" ? 1 : readNumber(cell("count"), "count", MOST_CARDS);
  return { card: { goods, money, points, ...(bonus && { bonus }), ...(symbol && { symbol }) }, copies };
}
