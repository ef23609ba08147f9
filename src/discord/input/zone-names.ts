import { rawTimeZones } from "@vvo/tzdb";
import { IANAZone } from "luxon";
import { groupBy } from "../../engine/lists.ts";
import { LANGUAGES } from "../../text/languages.ts";
import { spellingsOf } from "../../text/matching.ts";
import { fold } from "../../util/strings.ts";

/** Places that the database lacks, or has only in English. */
const ALSO_KNOWN: Readonly<Record<string, string>> = {
  "Europe/Berlin":
    "Hamburg,München,Munich,Köln,Cologne,Frankfurt,Stuttgart,Leipzig,Düsseldorf,Dortmund,Essen,Bremen,Dresden,Hannover,Nürnberg,Bonn,Kiel,DE,BRD",
  "Europe/Vienna": "Wien,Graz,AT",
  "Europe/Zurich": "Bern,Basel,Geneva,Genf,Zürich,CH",
  "Europe/London":
    "Manchester,Birmingham,Edinburgh,Glasgow,Cardiff,Leeds,Liverpool,Bristol,York,UK,GB,Britain,Great Britain,Großbritannien,England,Scotland,Schottland,Wales,Northern Ireland,Nordirland",
  "Europe/Rome": "Milan,Naples,Rom,Mailand,Neapel,Venedig,Venice",
  "Europe/Madrid": "Barcelona,Mallorca",
  "Europe/Lisbon": "Lissabon",
  "Europe/Amsterdam": "Holland",
  "Europe/Brussels": "Brüssel",
  "Europe/Copenhagen": "Kopenhagen",
  "Europe/Prague": "Prag,Czech Republic",
  "Europe/Warsaw": "Warschau,Krakau",
  "Europe/Athens": "Athen",
  "Europe/Bucharest": "Bukarest",
  "Europe/Belgrade": "Belgrad",
  "Europe/Moscow": "Moskau",
  "Europe/Istanbul": "Turkey",
  "Europe/Kyiv": "Kyiv,Kiew",
  "Africa/Cairo": "Kairo",
  "Africa/Johannesburg": "Kapstadt",
  "America/New_York": "Boston,Washington,Philadelphia,Atlanta,Miami,York,NY,NYC,East Coast,Ostküste",
  "America/Chicago": "Houston,Dallas,Austin,Minneapolis,Texas",
  "America/Los_Angeles":
    "San Francisco,Seattle,San Diego,Portland,Las Vegas,LA,California,Kalifornien,West Coast,Westküste",
  "America/Toronto": "Montreal,Ottawa",
  "America/Mexico_City": "Mexiko-Stadt",
  "America/Sao_Paulo": "Rio de Janeiro",
  "Asia/Dubai": "UAE,VAE",
  "Asia/Kolkata": "Kolkata,Kalkutta,Delhi,New Delhi,Neu-Delhi,Mumbai,Bengaluru,Bangalore",
  "Asia/Shanghai": "Beijing,Peking,Shenzhen,Schanghai",
  "Asia/Seoul": "Korea",
  "Asia/Tokyo": "Osaka,Kyoto,Tokio",
  "Pacific/Auckland": "Wellington,NZ",
};

/** What people mean by a name, likeliest first, where the database would offer too many zones or too few. */
const USUAL_MEANINGS: readonly (readonly [names: string, ...zones: string[]])[] = [
  ["UTC,Zulu,Weltzeit", "UTC"],
  ["GMT,Greenwich,Greenwich Mean", "Europe/London", "UTC"],
  ["BST", "Europe/London", "Asia/Dhaka"],
  ["British,British Summer,Britische", "Europe/London"],
  ["WET,WEST,WEZ,WESZ,Western European,Westeuropäische", "Europe/Lisbon"],
  ["CET,CEST,MEZ,MESZ,Central European,Mitteleuropäische,German,Deutsche", "Europe/Berlin"],
  ["EET,EEST,OEZ,OESZ,Eastern European,Osteuropäische", "Europe/Helsinki", "Africa/Cairo"],
  ["ET,EST,EDT,Eastern", "America/New_York"],
  ["CT,CDT,Central", "America/Chicago"],
  ["CST", "America/Chicago", "America/Mexico_City", "Asia/Shanghai", "America/Havana"],
  ["MT,MST,Mountain", "America/Denver", "America/Phoenix"],
  ["MDT", "America/Denver"],
  ["PT,PST,PDT,Pacific", "America/Los_Angeles"],
  ["Sydney", "Australia/Sydney"],
  ["Cambridge", "Europe/London", "America/New_York"],
  ["Newcastle", "Europe/London", "Australia/Sydney"],
  ["Plymouth", "Europe/London", "America/New_York"],
  ["San Jose", "America/Los_Angeles", "America/Costa_Rica"],
  ["Georgia", "Asia/Tbilisi", "America/New_York"],
  ["IST", "Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"],
];

const COUNTRY_NAMES: Readonly<Record<string, readonly string[]>> = {
  US: ["US", "USA", "America", "Amerika", "United States of America"],
};

/** These come first among the zones that share a name. */
const POPULOUS = [
  "America/New_York",
  "America/Chicago",
  "America/Los_Angeles",
  "America/Denver",
  "America/Toronto",
  "America/Mexico_City",
  "America/Sao_Paulo",
  "America/Santiago",
  "America/Guayaquil",
  "America/Halifax",
  "Europe/Madrid",
  "Europe/Lisbon",
  "Europe/Moscow",
  "Europe/Kyiv",
  "Asia/Shanghai",
  "Asia/Jakarta",
  "Australia/Sydney",
  "Australia/Brisbane",
  "Pacific/Auckland",
];

export interface ZoneName {
  readonly zone: string;
  /** Folded, as is `tails`. */
  readonly name: string;
  /** The name from each of its words on: `newyork` and `york`. An abbreviation has none, as it must be typed whole. */
  readonly tails: readonly string[];
}

let index: ReadonlyMap<string, readonly ZoneName[]> | undefined;

/** Every name of every zone, by the folded name and likeliest first. Built on first use. */
export function zoneNames(): ReadonlyMap<string, readonly ZoneName[]> {
  index ??= buildIndex();
  return index;
}

function buildIndex(): Map<string, ZoneName[]> {
  const supported = new Set(Intl.supportedValuesOf("timeZone"));
  const named = (id: string, names: readonly string[]): ZoneName[] => {
    if (!supported.has(id) && !IANAZone.isValidZone(id)) return [];
    // The runtime may know a zone by an older id than the database.
    const zone = supported.has(id) ? id : new Intl.DateTimeFormat("en", { timeZone: id }).resolvedOptions().timeZone;
    return names.flatMap((name) => {
      const words = /^[A-Z]+$/.test(name) ? [] : name.split(/[\s_-]+/);
      const tails = words.map((_, n) => fold(words.slice(n).join("")));
      return [...new Set(spellingsOf(name))].map((spelling) => ({ zone, name: spelling, tails }));
    });
  };
  const cityOf = (id: string): string => id.slice(id.lastIndexOf("/") + 1);
  const countries = LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: "region" }));
  const rank = (id: string): number => (POPULOUS.includes(id) ? POPULOUS.indexOf(id) : POPULOUS.length);
  const byName = (names: ZoneName[]): Map<string, ZoneName[]> => groupBy(names, ({ name }) => name);

  const known = [
    ...[...supported].flatMap((id) => named(id, [cityOf(id), id])),
    ...Object.entries(ALSO_KNOWN).flatMap(([id, names]) => named(id, names.split(","))),
    ...rawTimeZones
      .toSorted((a, b) => rank(a.name) - rank(b.name))
      .flatMap((it) =>
        named(it.name, [
          cityOf(it.name),
          ...it.mainCities,
          it.countryName,
          ...countries.flatMap((names) => names.of(it.countryCode) ?? []),
          ...(COUNTRY_NAMES[it.countryCode] ?? []),
          ...[it.abbreviation, it.dstAbbreviation ?? ""].filter((name) => /^[A-Za-z]+$/.test(name)),
        ]),
      ),
  ];
  const usual = USUAL_MEANINGS.flatMap(([names, ...ids]) => ids.flatMap((id) => named(id, names.split(","))));
  return new Map([...byName(known), ...byName(usual)]);
}
