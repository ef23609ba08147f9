import { DateTime } from "luxon";
import type { QuietHours } from "../../games/index.ts";
import { Denial } from "../../text/denial.ts";
import { wordsFor } from "../../text/languages.ts";
import { say } from "../../text/phrase.ts";
import { MINUTE } from "../../util/durations.ts";
import { plainText } from "../../util/strings.ts";
import { parsed } from "./moments.ts";
import { meansNone } from "./spans.ts";

const FROM = new RegExp(`^(?:${[...wordsFor("typed.from"), "between", "zwischen"].join("|")}) `, "i");
/** A sign or a word between the two times, or failing that the space before the second. */
const BETWEEN = [/ ?(?:-+>?|\.\.+|[~→>/,;]|\b(?:to|until|till|til|through|and|bis|und)\b) ?/i, / (?=\d)/];
const ANY_DAY = DateTime.utc(2000, 1, 1);

/** Reads `22-7`, `22:30–06:30`, `11 p.m. to 7 a.m.` or `off`. */
export function readQuietHours(typed: string): QuietHours | null {
  if (meansNone(typed)) return null;
  const text = plainText(typed).replace(FROM, "");
  const ends = BETWEEN.map((between) => text.split(between)).find(({ length }) => length === 2);
  const [from, to] = ends?.map(readHour) ?? [];
  if (from === undefined || to === undefined || from === to) throw new Denial(say("typed.quiet-unclear"));
  return { from, to };
}

export function wordQuietHours({ from, to }: QuietHours): string {
  const time = (hours: number): string => new Date(Math.round(hours * 60) * MINUTE).toISOString().slice(11, 16);
  return `${time(from)}–${time(to)}`;
}

/** A time of day that names neither a day nor a zone, in hours. */
function readHour(text: string): number | undefined {
  const time = text
    .replace(/^(\d\d?)h?(\d\d)?h?$/i, (_, hour: string, minute = "00") => `${hour}:${minute}`)
    .replace(/^24(?=:00| ?uhr)/i, "0");
  const start = [time, `at ${time}`]
    .flatMap((words) => parsed(words, ANY_DAY))
    .map((result) => result.start)
    .find((it) => it.isCertain("hour") || /\/(noon|midnight)/.test([...it.tags()].join()));
  if (!start || (["day", "weekday", "timezoneOffset"] as const).some((part) => start.isCertain(part))) return undefined;
  return (start.get("hour") ?? 0) + (start.get("minute") ?? 0) / 60;
}
