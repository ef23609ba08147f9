import { casual as german } from "chrono-node/de";
import { GB as british, type Component, casual as english, type ParsedResult } from "chrono-node/en";
import { DateTime, FixedOffsetZone } from "luxon";
import { must } from "../../engine/lists.ts";
import { Denial } from "../../text/denial.ts";
import { type Language, wordsFor } from "../../text/languages.ts";
import { dateTime } from "../../text/mentions.ts";
import { oneOf, say } from "../../text/phrase.ts";
import { DAY, SECOND } from "../../util/durations.ts";
import { plainText } from "../../util/strings.ts";
import { readDuration } from "./spans.ts";
import { zonesNamed } from "./zones.ts";

// chrono-node reads days and times. Its answer stands if it covers all that was typed, is certain, and is the only one.

const FURTHEST = 365 * DAY;
const LONGEST_ZONE_IN_WORDS = 4;
const LEAD_IN = new RegExp(`^(?:(?:${wordsFor("typed.lead-ins").join("|")}) )+`, "i");
const FROM = new RegExp(`^(?:${wordsFor("typed.from").join("|")}) `, "i");
const DISCORD_TIMESTAMP = /^<t:(\d+)(?::[a-z])?>$/i;
/** `10.3.`, `10.3.27`, and `10.3` where it cannot be a time of day. */
const DOTTED_DATE =
  /(?<![\d.:])(\d\d?)\. ?(0?[1-9]|1[0-2])(?:\.(?: ?(20\d\d)|(\d\d))?(?!\d)|(?<=^[\d.]+)(?=$|,? (?:um |at )?\d))/g;
const DATE_OR_TIME = /^([01]?\d|2[0-3])\.(0[1-9]|1[0-2])$/;
const OF_24_HOURS = /\d[:.]\d\d|\b0\d\b|uhr|\d ?h\b/i;
/** In English `at 7:30` is said of the evening too. */
const OF_12_HOURS = /\bat [1-9][:.]\d\d/i;

interface Moment {
  readonly time: DateTime;
  /** What was said of the time of day: an hour, only a part such as the evening, or nothing. */
  readonly hour: "given" | "early" | "late" | "none";
}

interface Reading extends Moment {
  /** Of a range. */
  readonly end?: Moment;
}

/** Reads a wait (`in 3 days`), a time (`Friday 8pm EST`), or a day (`3 May`), which stands for its beginning. */
export function readStart(typed: string, now: number, zone: string): number {
  const today = DateTime.fromMillis(now, { zone });
  const { time, hour, end } = readMoment(typed, today);
  const [, hours, minutes] = DATE_OR_TIME.exec(plainText(typed)) ?? [];
  if (hours && minutes) {
    const times = [readStart(`${hours.padStart(2, "0")}:${minutes}`, now, zone), time.toMillis()];
    throw new Denial(say("typed.which-moment", { typed, times: oneOf(times.map(dateTime)) }));
  }
  if (end) throw new Denial(say("typed.start-range", { typed }));
  if (hour === "early" || hour === "late" || (hour === "none" && time.hasSame(today, "day")))
    throw new Denial(say("typed.which-hour", { typed }));
  return ahead(typed, time, now);
}

/** Reads when someone is back: a wait (`5 days`), a time, or a day (`10 Jan`, `Montag`), which then counts whole. */
export function readReturn(typed: string, now: number, zone: string): number {
  const today = DateTime.fromMillis(now, { zone });
  const reading = readMoment(typed, today);
  const bookedAhead = reading.end ? !reading.time.hasSame(today, "day") : FROM.test(typed);
  if (bookedAhead) throw new Denial(say("typed.away-ahead"));
  const { time, hour } = reading.end ?? reading;
  if (hour === "early") throw new Denial(say("typed.which-hour", { typed }));
  if (hour === "given") return ahead(typed, time, now);
  if (/\b(?:week|woche)\b/i.test(typed) && time.weekday === today.weekday)
    throw new Denial(say("typed.which-day", { typed }));
  // The library takes a weekend for its Saturday.
  return ahead(typed, time.endOf(/weekend/i.test(typed) ? "week" : "day").startOf("minute"), now);
}

/** With its weekday and zone, so that a misreading stands out. It reads back as the same time. */
export function writeMoment(time: number, zone: string, language: Language): string {
  return `${DateTime.fromMillis(time, { zone, locale: language }).toFormat("cccc yyyy-MM-dd HH:mm")} ${zone}`;
}

/** The readings of all of a text, in each language that can read it. */
export function parsed(text: string, today: DateTime): ParsedResult[] {
  // The library mixes the host's zone into its answers unless all its work is done on the host's wall clock.
  const reference = today.setZone("system", { keepLocalTime: true }).toJSDate();
  // The German reader wants the dot in `3. Mai`, and takes the hour in `Mai 18 Uhr` for a year.
  const inGerman = text
    .replace(/\b(\d\d?)(?=(?: ?- ?\d\d?| bis \d\d?)? (?:jan|feb|mär|apr|mai|ju[nl]|aug|sep|okt|nov|dez))/gi, "$1.")
    .replace(/(?<=\p{L})(?<!\b(?:um|bis|von)) (?=\d\d?(?:[:.]\d\d| ?uhr\b|h\b))/iu, " um ")
    .replace(/(?<=tag|woch|heute|morgen)(?=abend|nacht|(?:vor|nach)?mittag)/i, " ")
    .replace(/(?<=\d[:.]\d\d) ?uhr\b/gi, "");
  const attempts = [
    [german, inGerman],
    [english, text],
    ...(/\d[/-]\d/.test(text) ? [[british, text] as const] : []),
  ] as const;
  return attempts.flatMap(([reader, words]) =>
    reader.parse(words, reference, { forwardDate: true }).filter((result) => result.text === words),
  );
}

function ahead(typed: string, time: DateTime, now: number): number {
  const wait = time.toMillis() - now;
  if (!(wait <= FURTHEST)) throw new Denial(say("typed.too-far", { typed }));
  if (wait <= 0) throw new Denial(say("typed.past", { typed, when: dateTime(time.toMillis()) }));
  return time.toMillis();
}

function readMoment(typed: string, today: DateTime): Reading {
  const words = plainText(typed)
    .replace(FROM, "")
    .replace(LEAD_IN, "")
    .replace(/(?<=\p{L}{3})[.!]$/u, "");
  const [, seconds] = DISCORD_TIMESTAMP.exec(words) ?? [];
  const wait = seconds ? Number(seconds) * SECOND - today.toMillis() : readDuration(words.replace(/^in /i, ""));
  if (wait !== undefined) return { time: today.plus(Math.min(wait, 2 * FURTHEST)), hour: "given" };
  const iso = DateTime.fromISO(words.replace(" ", "T"), { zone: today.zone });
  if (/^\d{4}-\d\d-\d\d./.test(words) && iso.isValid) return { time: iso, hour: "given" };

  const [text, zone] = splitZone(withIsoDates(words, today), today);
  const there = today.setZone(zone);
  const results = parsed(text, there);
  const readings = results.map((result) => readingOf(result, there));
  const [result] = results;
  const [reading] = readings;
  if (!result || !reading) throw new Denial(say("typed.moment-unclear", { typed }));
  const times = [...new Set(readings.map(({ time }) => time.toMillis()))];
  if (times.length > 1 && !reading.end)
    throw new Denial(say("typed.which-moment", { typed, times: oneOf(times.map(dateTime)) }));
  checkCertain(result, reading, typed);
  return reading;
}

/** A date with dots has its day first in every language, which the English reader does not know. */
function withIsoDates(text: string, today: DateTime): string {
  const iso = text.replace(DOTTED_DATE, (_, day: string, month: string, long?: string, short?: string) => {
    const isPast = Number(month) * 100 + Number(day) < today.month * 100 + today.day;
    const year = long ?? (short ? `20${short}` : today.year + Number(isPast));
    return ` ${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")} `;
  });
  return plainText(iso).replaceAll(" ,", ",");
}

/** The text to read, and the zone to read it in: one that it ends with, or else the person's own. */
function splitZone(text: string, today: DateTime): [text: string, zone: string] {
  const own = today.zone.name;
  const [whole] = parsed(text, today);
  if (whole && !hasZone(whole)) return [text, own];
  const offset = whole?.start.get("timezoneOffset") ?? undefined;
  const stated = offset === undefined ? own : FixedOffsetZone.instance(offset).name;
  const words = text.split(" ");
  for (let count = 1; count <= LONGEST_ZONE_IN_WORDS && count < words.length; count++) {
    const head = words
      .slice(0, -count)
      .join(" ")
      .replace(/,$| in$/i, "");
    const name = words
      .slice(-count)
      .join(" ")
      .replace(/^\((.*)\)$/, "$1");
    const zones = zonesNamed(name, today.toMillis());
    const [first] = zones;
    if (!first || parsed(head, today).length === 0) continue;
    // To someone in Berlin `MEZ` is their own clock, in summer too.
    if (zones.includes(own) && !zones.includes("UTC")) return [head, own];
    if (!whole && zones.length === 1) return [head, first];
    // `EST` in July may be meant as it is written, or as the time in New York.
    const isKept = (zone: string): boolean => whole !== undefined && offsetAt(whole, zone) === offset;
    if (zones.some(isKept)) return [head, stated];
    throw new Denial(say("typed.which-clock", { name, zones: oneOf(zones.slice(0, 4)) }));
  }
  return [text, stated];
}

function hasZone({ start }: ParsedResult): boolean {
  return start.isCertain("timezoneOffset") && !/relativeDate|now/.test([...start.tags()].join());
}

function offsetAt({ start }: ParsedResult, zone: string): number {
  return DateTime.fromJSDate(start.date(), { zone }).offset;
}

function readingOf({ start, end }: ParsedResult, today: DateTime): Reading {
  const first = momentOf(start, today);
  const last = end && momentOf(end, today);
  // A range that begins today was put in next year as a whole.
  const years = (start.get("year") ?? first.time.year) - first.time.year;
  return { ...first, end: last ? { ...last, time: last.time.minus({ years: Math.max(0, years) }) } : undefined };
}

function momentOf(said: ParsedResult["start"], today: DateTime): Moment {
  const part = (name: Component): number => said.get(name) ?? 0;
  const tags = [...said.tags()].join();
  let day = today.startOf("day").set({ year: part("year"), month: part("month"), day: part("day") });
  // After noon the library puts today's date in next year.
  if (!said.isCertain("year") && day.minus({ years: 1 }).hasSame(today, "day")) day = today.startOf("day");
  const namesDay = said.isCertain("day") || said.isCertain("weekday");
  // The midnight of a day may be at either end of it.
  if (tags.includes("midnight") && namesDay) return { time: day, hour: "late" };
  if (said.isCertain("hour") || /\/noon/.test(tags))
    return { time: day.set({ hour: part("hour"), minute: part("minute") }), hour: "given" };
  if (/morning|afternoon/.test(tags)) return { time: day, hour: "early" };
  if (/evening|night/.test(tags)) return { time: day, hour: "late" };
  // Nobody calls today by its weekday.
  const nextWeek = !said.isCertain("day") && day.hasSame(today, "day");
  return { time: nextWeek ? day.plus({ weeks: 1 }) : day, hour: "none" };
}

function checkCertain({ start, text }: ParsedResult, { time, hour }: Reading, typed: string): void {
  if (start.isCertain("month") && !start.isCertain("day")) throw new Denial(say("typed.which-day", { typed }));
  if (start.isCertain("weekday") && start.get("weekday") !== time.weekday % 7)
    throw new Denial(say("typed.other-weekday", { typed }));
  const halfIsKnown =
    start.isCertain("meridiem") ||
    /morning|night/.test([...start.tags()].join()) ||
    (OF_24_HOURS.test(text.replace(/\d+-\d+-\d+/, "")) && !OF_12_HOURS.test(text));
  const [early, late] = [0, 12].map((hours) => time.set({ hour: time.hour + hours }).toFormat("HH:mm"));
  if (hour === "given" && !halfIsKnown && time.hour >= 1 && time.hour <= 11)
    throw new Denial(say("typed.which-half", { typed, early: must(early), late: must(late) }));
}
