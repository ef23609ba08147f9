import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { COMMON_ZONES, sureZone, wordZone, zoneSuggestions, zonesFor } from "../../src/discord/input/zones.ts";
import { asPlain } from "../../src/text/wording.ts";

const NOW = Date.parse("2026-01-15T12:00Z");
const INDIA = new Intl.DateTimeFormat("en", { timeZone: "Asia/Kolkata" }).resolvedOptions().timeZone;

test.each([
  ["UTC", ["utc", "UTC+0", "GMT-0", "UTC±0"]],
  ["Europe/London", ["UK", "U.K.", "uk time", "England", "Vereinigtes Königreich", "Großbritannien", "London"]],
  ["Europe/Berlin", ["CET", "cest", "MEZ", "Deutschland", "Germany", "Muenchen", "Cologne", "berl", "Berlin, Germany"]],
  [
    "Europe/Berlin",
    ["Europe/Berlin · 13:00", "europe/berlin", "Central European Time", "Mitteleuropäische Sommerzeit"],
  ],
  ["Europe/Vienna", ["Österreich", "Oesterreich", "Wien"]],
  ["Europe/Zurich", ["Schweiz", "Zuerich", "Bern"]],
  ["Europe/Lisbon", ["Lisbon", "Lissabon"]],
  ["America/New_York", ["EST", "EDT", "new york", "NYC", "Eastern Standard Time"]],
  ["America/Los_Angeles", ["PST", "Pacific Time", "angeles", "Seattle"]],
  ["America/Sao_Paulo", ["São Paulo"]],
  ["Australia/Sydney", ["Sydney"]],
  ["Asia/Tokyo", ["JST", "Japan", "Tokio"]],
  [INDIA, ["Indien", "India", "Kolkata", "Mumbai"]],
  ["US/Eastern", ["US/Eastern"]],
  ["Etc/GMT+5", ["Etc/GMT+5"]],
])("%s is certain from %j", (zone, spellings) => {
  expect(spellings.map((typed) => zonesFor(typed, NOW))).toEqual(spellings.map(() => [zone]));
  expect(spellings.map((typed) => sureZone(typed, NOW))).toEqual(spellings.map(() => zone));
});

test.each(["Cambridge", "Porto Ve", "Newcastle", "San José"])("%s is asked about", (typed) => {
  expect(zonesFor(typed, NOW)).not.toEqual([]);
  expect(sureZone(typed, NOW)).toBeUndefined();
});

test.each([
  ["UTC+2", "UTC+2", 120],
  ["gmt -5", "UTC-5", -300],
  ["UTC−03:30", "UTC-3:30", -210],
  ["+05:30", "UTC+5:30", 330],
  ["+0545", "UTC+5:45", 345],
  ["GMT+5,5", "UTC+5:30", 330],
  ["+10", "UTC+10", 600],
  ["+1000", "UTC+10", 600],
  ["UTC+2 · 14:00", "UTC+2", 120],
])("the offset %s", (typed, zone, minutes) => {
  expect(zonesFor(typed, NOW)).toEqual([zone]);
  expect(DateTime.fromMillis(NOW, { zone }).offset).toBe(minutes);
});

test.each([
  ["MST", ["America/Denver", "America/Phoenix"]],
  ["IST", [INDIA, "Europe/Dublin", "Asia/Jerusalem"]],
  ["GMT", ["Europe/London", "UTC"]],
  ["AEST", ["Australia/Sydney", "Australia/Brisbane"]],
  ["Spanien", ["Europe/Madrid", "Atlantic/Canary"]],
  ["Georgia", ["Asia/Tbilisi", "America/New_York"]],
  ["Cambridge", ["Europe/London", "America/New_York"]],
  ["York", ["Europe/London", "America/New_York"]],
])("%s is a choice", (typed, zones) => {
  expect(zonesFor(typed, NOW)).toEqual(zones);
});

test("a wide country offers each of its clocks once, and no choice outgrows a menu", () => {
  const zones = zonesFor("USA", NOW);
  expect(zones.slice(0, 4)).toEqual(["America/New_York", "America/Chicago", "America/Los_Angeles", "America/Denver"]);
  expect(zones).toHaveLength(8);
  expect(zonesFor("Asi", NOW).length).toBeLessThanOrEqual(25);
});

test.each(["", "ruk", "sterdam", "erlin", "be", "UTC+15", "UTC+2:17", "2", "Narnia", "Paris, Texas", "Mars/Olympus"])(
  "“%s” is no zone",
  (typed) => {
    expect(zonesFor(typed, NOW)).toEqual([]);
  },
);

test("every zone is found by its label, and comes first for its city", () => {
  for (const zone of Intl.supportedValuesOf("timeZone")) {
    expect(zonesFor(`${zone} · 12:00`, NOW)).toEqual([zone]);
    expect(zonesFor(zone.split("/").at(-1), NOW)[0]).toBe(zone);
  }
  for (const zone of COMMON_ZONES) expect(zonesFor(asPlain(wordZone(zone, NOW)), NOW)).toHaveLength(1);
});

test.each([
  ["", COMMON_ZONES.slice(0, 2)],
  ["UK", ["Europe/London"]],
  ["deutschl", ["Europe/Berlin"]],
  ["Berlni", ["Europe/Berlin"]],
  ["UTC+1", ["UTC+1", "Europe/Berlin"]],
])("the suggestions for “%s”", (typed, first) => {
  const zones = zoneSuggestions(typed, NOW).map(({ value }) => value);
  expect(zones.slice(0, first.length)).toEqual(first);
});
