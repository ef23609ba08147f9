import { marginOf } from "../ai/coach/differences.ts";
import { lineOf } from "../ai/coach/lines.ts";
import { puzzleFor, weekdayOf } from "../ai/puzzles/generate.ts";
import { replay } from "../engine/record.ts";
import { openBox } from "../formats/box.ts";
import { writeRecord } from "../formats/record.ts";
import { Denial } from "../text/denial.ts";
import { wordEvent } from "../text/events.ts";
import { bullet, lines, say } from "../text/phrase.ts";
import { wordIdea } from "../text/puzzles.ts";
import { dateOf, isDate } from "../util/dates.ts";
import { castOfRecord } from "./replay.ts";
import { print } from "./terminal.ts";

export function printPuzzle({ date = dateOf(Date.now()), json }: { date?: string; json?: boolean }): void {
  if (!isDate(date)) throw new Denial(say("cli.not-a-date", { typed: date }));
  const { record, solution, idea, odds } = puzzleFor(date, openBox());
  if (json) return print(JSON.stringify({ date, record: JSON.parse(writeRecord(record)), solution, idea, odds }));
  const { start, own } = lineOf(replay(record).game, solution);
  print(
    lines([
      say("cli.puzzle", {
        date,
        level: weekdayOf(date) + 1,
        map: record.map.name,
        behind: -marginOf(start, start.seat),
      }),
      wordIdea(idea),
      ...own.map((event) => bullet(wordEvent(event, castOfRecord(record)))),
    ]),
  );
}
