import { abbreviations } from "@vvo/tzdb";
import { DateTime, FixedOffsetZone, IANAZone, Info } from "luxon";
import { range } from "../../engine/lists.ts";
import { nearMisses, withoutDetails } from "../../text/matching.ts";
import { dotted, type Phrase } from "../../text/phrase.ts";
import { DAY } from "../../util/durations.ts";
import { fold, plainText } from "../../util/strings.ts";
import type { Suggest, Suggestion } from "./options.ts";
import { zoneNames } from "./zone-names.ts";

const MOST_OFFERED = 25;
const SHORTEST_BEGINNING = 3;
const OFFSET = /^(?:utc|gmt)?([+-])(\d{1,2}?)(?:[:.,]?(00|30|45)|[.,](5|75))?h?$/;
const TIME_WORDS =
  /(?:[\s-](?:standard |daylight |summer )?time(?: ?zone)?|[\s-]?(?:sommer|winter|normal)?zeit(?:zone)?)$/i;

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

/** The zones that typed text could mean, likeliest first and no two with the same clock. */
export function zonesFor(typed: string, now: number): string[] {
  const text = withoutDetails(typed);
  const exact = exactMeanings(text);
  return withDistinctClocks(exact.length > 0 ? exact : guesses(text), now);
}

/** The same, but only by a whole name. */
export function zonesNamed(name: string, now: number): string[] {
  return withDistinctClocks(exactMeanings(name), now);
}

/** The zone that typed text surely means. Part of a rare zone's name is only a guess, as it may be another place. */
export function sureZone(typed: string, now: number): string | undefined {
  const [zone, ...others] = zonesFor(typed, now);
  if (!zone || others.length > 0) return undefined;
  return COMMON_ZONES.includes(zone) || exactMeanings(withoutDetails(typed)).length > 0 ? zone : undefined;
}

function withDistinctClocks(found: readonly string[], now: number): string[] {
  const zones = [...new Set(found)];
  if (zones.length < 2) return zones;
  const byClock = new Map<string, string>();
  for (const zone of zones) {
    const clock = range(26)
      .map((fortnight) => offsetOf(zone, now + fortnight * 14 * DAY))
      .join();
    if (!byClock.has(clock)) byClock.set(clock, zone);
    if (byClock.size === MOST_OFFERED) break;
  }
  return [...byClock.values()];
}

export const suggestZones: Suggest = ({ now }, typed) => zoneSuggestions(typed, now());

/** What the text means as it stands, then what it may become. An offset also brings places that keep summer time. */
export function zoneSuggestions(typed: string, now: number): Suggestion[] {
  const text = withoutDetails(typed);
  const fixed = readOffset(text);
  let zones = COMMON_ZONES;
  if (fixed) zones = [fixed, ...COMMON_ZONES.filter((zone) => offsetOf(zone, now) === offsetOf(fixed, now))];
  else if (text !== "") zones = [...named(text), ...begunBy(text)];
  if (zones.length === 0) zones = zonesFor(text, now);
  if (zones.length === 0) zones = nearMisses(text, [...zoneNames().keys()], (name) => [name]).flatMap(named);
  return [...new Set(zones)].slice(0, MOST_OFFERED).map((zone) => ({ value: zone, label: wordZone(zone, now) }));
}

/** With the time there now, which is how people tell that it is theirs. */
export function wordZone(zone: string, now: number): Phrase {
  return dotted([zone, DateTime.fromMillis(now, { zone }).toFormat("HH:mm")]);
}

function exactMeanings(text: string): string[] {
  const fixed = readOffset(text);
  if (fixed) return [fixed];
  if (text.includes("/") && IANAZone.isValidZone(text)) return [named(text)[0] ?? text];
  // Folding would drop the sign of an offset that was not understood.
  if (/[\d+]/.test(text)) return [];
  const name = text.replace(TIME_WORDS, "");
  const exact = [...named(text), ...named(name)];
  if (exact.length > 0) return exact;
  const [, city, country] = /^(.+),(.+)$/.exec(name) ?? [];
  return city && country ? named(city).filter((zone) => named(country).includes(zone)) : [];
}

function guesses(text: string): string[] {
  if (/[\d+,]/.test(text)) return [];
  const name = text.replace(TIME_WORDS, "");
  const partial = fold(name).length >= SHORTEST_BEGINNING && !Object.values(abbreviations).includes(name.toUpperCase());
  return partial ? begunBy(name) : [];
}

function named(text: string): string[] {
  return (zoneNames().get(fold(text)) ?? []).map(({ zone }) => zone);
}

/** The zones with a name that begins with the text, then those with a later word that does. */
function begunBy(text: string): string[] {
  const wanted = fold(text);
  const names = [...zoneNames().values()].flat().filter(({ tails }) => tails.some((tail) => tail.startsWith(wanted)));
  return [...names.filter(({ name }) => name.startsWith(wanted)), ...names].map(({ zone }) => zone);
}

/** Reads `UTC+2`, `GMT -5`, `+05:30` or `+5.5` as a zone that never changes its clocks. */
function readOffset(text: string): string | undefined {
  const plain = plainText(text).toLowerCase().replaceAll(" ", "").replace("±0", "+0");
  const [, sign, hours, minutes, fraction] = OFFSET.exec(plain) ?? [];
  if (!sign) return undefined;
  const offset = Number(`${sign}1`) * (Number(`${hours}.${fraction ?? 0}`) * 60 + Number(minutes ?? 0));
  return offset >= -12 * 60 && offset <= 14 * 60 ? FixedOffsetZone.instance(offset).name : undefined;
}

function offsetOf(zone: string, time: number): number {
  return Info.normalizeZone(zone).offset(time);
}
