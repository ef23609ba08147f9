import { DateTime, IANAZone } from "luxon";
import type { QuietHours } from "../../games/index.ts";
import { Denial } from "../../text/denial.ts";
import { meansNone, readDuration, wordDuration } from "../../text/durations.ts";
import { bestFits, withoutDetails } from "../../text/matching.ts";
import { dotted, type Phrase, say } from "../../text/phrase.ts";
import { DAY, MINUTE } from "../../util/durations.ts";
import { narrowed } from "./cities.ts";
import type { Suggest, Suggestion } from "./options.ts";

/** Large cities that give their name to no zone, or whose zone goes by an older name. */
const ALSO_KNOWN: Readonly<Record<string, string>> = {
  "Europe/Berlin": "Hamburg,München,Munich,Köln,Cologne,Frankfurt,Stuttgart,Leipzig",
  "Europe/Vienna": "Wien,Graz",
  "Europe/Zurich": "Bern,Basel,Geneva",
  "Europe/London": "Manchester,Birmingham,Edinburgh,Glasgow,Cardiff",
  "Europe/Rome": "Milan,Naples",
  "Europe/Madrid": "Barcelona",
  "Europe/Kiev": "Kyiv",
  "America/New_York": "Boston,Washington,Philadelphia,Atlanta,Miami",
  "America/Chicago": "Houston,Dallas,Austin,Minneapolis",
  "America/Los_Angeles": "San Francisco,Seattle,San Diego,Portland",
  "America/Toronto": "Montreal,Ottawa",
  "America/Sao_Paulo": "Rio de Janeiro",
  "Asia/Calcutta": "Kolkata,Delhi,Mumbai,Bengaluru",
  "Asia/Shanghai": "Beijing,Shenzhen",
  "Asia/Tokyo": "Osaka,Kyoto",
  "Pacific/Auckland": "Wellington",
};

/** As many as fit in a menu, from west to east. The others are reached by typing. */
export const COMMON_ZONES = [
  "Pacific/Honolulu",
  "America/Anchorage",
  "America/Los_Angeles",
  "America/Denver",
  "America/Chicago",
  "America/Mexico_City",
  "America/New_York",
  "America/Halifax",
  "America/Sao_Paulo",
  "Europe/London",
  "Europe/Berlin",
  "Europe/Paris",
  "Europe/Helsinki",
  "Africa/Johannesburg",
  "Europe/Istanbul",
  "Asia/Dubai",
  "Asia/Calcutta",
  "Asia/Bangkok",
  "Asia/Shanghai",
  "Asia/Tokyo",
  "Australia/Brisbane",
  "Australia/Sydney",
  "Pacific/Auckland",
  "UTC",
];

const zones = (): string[] => [...new Set(["UTC", ...Object.keys(ALSO_KNOWN), ...Intl.supportedValuesOf("timeZone")])];
const namesOf = (zone: string): string[] => [
  zone,
  zone.split("/").at(-1) ?? zone,
  ...(ALSO_KNOWN[zone]?.split(",") ?? []),
];

export function findZone(typed: string): string {
  const name = withoutDetails(typed);
  const [zone, ...others] = bestFits(name, zones(), namesOf);
  if (zone && others.length === 0) return zone;
  if (name.includes("/") && IANAZone.isValidZone(name)) return name;
  throw new Denial(say("typed.unknown-zone", { typed }));
}

export const suggestZones: Suggest = ({ now }, typed) =>
  narrowed(zones(), typed, namesOf)
    .slice(0, 25)
    .map((zone) => ({ value: zone, label: wordZone(zone, now()) }));

/** With the time there now, which is how people tell that it is theirs. */
export function wordZone(zone: string, now: number): Phrase {
  return dotted([zone, DateTime.fromMillis(now, { zone }).toFormat("HH:mm")]);
}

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

/** Reads a wait (`in 3 days`) or a date and time (`2027-01-10 18:00`) in the person's zone. */
export function readStart(typed: string, now: number, zone: string): number {
  const date = DateTime.fromISO(typed.replace(/\s+/, "T"), { zone });
  if (!/^\d{4}-/.test(typed)) return now + readSpan(typed.replace(/^in\s+/i, ""));
  if (!date.isValid) throw new Denial(say("typed.start-unclear"));
  return date.toMillis();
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
