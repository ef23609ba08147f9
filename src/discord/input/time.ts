import { casual as german } from "chrono-node/de";
import { type Component, casual as english } from "chrono-node/en";
import { DateTime } from "luxon";
import type { QuietHours } from "../../games/index.ts";
import { Denial } from "../../text/denial.ts";
import { meansNone, readDuration, wordDuration } from "../../text/durations.ts";
import { withoutDetails } from "../../text/matching.ts";
import { say } from "../../text/phrase.ts";
import { DAY, MINUTE } from "../../util/durations.ts";
import type { Suggest, Suggestion } from "./options.ts";

/** Reads `22-7`, `22:30–06:30`, `10pm to 7am` or `off`. */
export function readQuietHours(typed: string): QuietHours | null {
  if (meansNone(typed)) return null;
  const times = [...typed.toLowerCase().matchAll(/(\d+)(?:[:.](\d\d))?\s*([ap]m)?/g)].map(
    ([, hour, minute = "0", half]) => {
      const valid = Number(hour) <= (half ? 12 : 24) && Number(minute) < 60;
      const hours = half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour) % 24;
      return valid ? hours + Number(minute) / 60 : undefined;
    },
  );
  const [from, to] = times;
  if (times.length !== 2 || from === undefined || to === undefined || from === to)
    throw new Denial(say("typed.quiet-unclear"));
  return { from, to };
}

export function wordQuietHours({ from, to }: QuietHours): string {
  const time = (hours: number): string => new Date(Math.round(hours * 60) * MINUTE).toISOString().slice(11, 16);
  return `${time(from)}–${time(to)}`;
}

/** Reads a wait (`in 3 days`), or a day (`Monday`) or time (`2027-01-10 18:00`) in the person's zone. */
export function readStart(typed: string, now: number, zone: string): number {
  if (/^\d{4}-/.test(typed)) {
    const date = DateTime.fromISO(typed.replace(/\s+/, "T"), { zone });
    if (date.isValid) return date.toMillis();
  }
  const moment = readMoment(typed, now, zone);
  if (!moment) throw new Denial(say("typed.start-unclear"));
  return moment.time.toMillis();
}

/** Offers some usual lengths of time, led by whatever has been typed if that is one. */
export function suggestSpans(usual: readonly number[], none = false): Suggest {
  return (_, typed) => {
    const own = readDuration(typed);
    return spanChoices([...new Set(own ? [own, ...usual] : usual)], none);
  };
}

export function spanChoices(spans: readonly number[], none: boolean): Suggestion[] {
  const choices = spans.map((span): Suggestion => ({ label: wordDuration(span), value: `${span / MINUTE}m` }));
  return none ? [...choices, { label: say("time.none"), value: "none" }] : choices;
}

export const suggestClocks = suggestSpans([2 * DAY, DAY, 3 * DAY, 720 * MINUTE, 10 * MINUTE, 5 * MINUTE], true);

export function readSpan(typed: string): number {
  const span = readDuration(withoutDetails(typed));
  if (span === undefined) throw new Denial(say("time.unclear", { typed }));
  return span;
}

export function readClock(typed: string): number | null {
  return meansNone(withoutDetails(typed)) ? null : readSpan(typed);
}

/** Reads when someone is back: a wait (`5 days`), or a day (`10 Jan`, `10.1.`, `Montag`), which then counts whole. */
export function readReturn(typed: string, now: number, zone: string): number {
  const moment = readMoment(typed, now, zone);
  if (!moment) throw new Denial(say("typed.return-unclear", { typed }));
  return (moment.wholeDay ? moment.time.plus({ days: 1 }).minus({ minutes: 1 }) : moment.time).toMillis();
}

function readMoment(typed: string, now: number, zone: string): { time: DateTime; wholeDay: boolean } | undefined {
  const words = typed
    .normalize("NFKC")
    .replace(/^((in|on|until|till|the|bis|zum|am|ab)\s+)+/i, "")
    .trim();
  const today = DateTime.fromMillis(now, { zone });
  const span = readDuration(withoutDetails(words));
  if (span !== undefined) return { time: today.plus(span), wholeDay: false };

  const [, first, second] = /^(\d{1,2})\/(\d{1,2})\b/.exec(words)?.map(Number) ?? [];
  if (first && second && first !== second && Math.max(first, second) <= 12) {
    throw new Denial(say("typed.date-ambiguous", { typed }));
  }
  const text = words.replace(/^(\d{1,2})\.(\d{1,2})\.?$/, "$1/$2");
  const { start } =
    [german, english]
      .flatMap((parser) =>
        parser.parse(text, { instant: new Date(now), timezone: today.offset }, { forwardDate: true }),
      )
      .find((it) => it.text === text) ?? {};
  if (!start) return undefined;
  const part = (name: Component): number => start.get(name) ?? 0;
  const day = DateTime.fromObject({ year: part("year"), month: part("month"), day: part("day") }, { zone });
  if (start.isCertain("hour"))
    return { time: day.set({ hour: part("hour"), minute: part("minute") }), wholeDay: false };
  // Nobody calls today by its weekday.
  const nextWeek = !start.isCertain("day") && start.isCertain("weekday") && day.hasSame(today, "day");
  return { time: nextWeek ? day.plus({ weeks: 1 }) : day, wholeDay: true };
}
