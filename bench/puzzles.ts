// `puzzles [days] [file]` makes the puzzles of the days from 2027-01-01 on, and can keep them, one to a line.
import { appendFileSync } from "node:fs";
import { puzzleFor, WEEKDAY_ODDS, weekdayOf } from "../src/ai/puzzles/generate.ts";
import { percentile } from "../src/ai/tally.ts";
import { count, groupBy, range } from "../src/engine/lists.ts";
import { openBox } from "../src/formats/box.ts";
import { addDays } from "../src/util/dates.ts";

const [days = 365, file] = process.argv.slice(2);
const box = openBox();

const made = range(Number(days)).map((n) => {
  const began = process.cpuUsage();
  const puzzle = puzzleFor(addDays("2027-01-01", n), box);
  const { user, system } = process.cpuUsage(began);
  const seconds = (user + system) / 1e6;
  if (file) appendFileSync(file, `${JSON.stringify({ ...puzzle, seconds })}\n`);
  return { ...puzzle, seconds };
});

console.log([...groupBy(made, ({ idea }) => idea)].map(([idea, some]) => `${idea} ${some.length}`).join(", "));
for (const [weekday, some] of [...groupBy(made, ({ date }) => weekdayOf(date))].toSorted(([a], [b]) => a - b)) {
  const odds = some.map((it) => it.odds);
  const within = count(odds, (it) => it >= WEEKDAY_ODDS[weekday] && it < WEEKDAY_ODDS[weekday + 1]);
  console.log(
    `Day ${weekday + 1} of the week: median 1 in ${percentile(odds, 0.5)}; ${within} of ${odds.length} in its range`,
  );
}
const times = made.map(({ seconds }) => seconds);
console.log(`CPU: median ${percentile(times, 0.5).toFixed(1)} s, most ${percentile(times, 1).toFixed(1)} s`);
