// What a typed name means: a country, or a town to centre on.
import { geoDistance } from "d3-geo";
import { groupBy, must } from "../engine/lists.ts";
import { lazily } from "../util/functions.ts";
import { slipsBetween, spellings } from "../util/spelling.ts";
import { fold } from "../util/strings.ts";
import { allTowns, type Country, type Location, type Town } from "./geodata.ts";
import { OTHER_CITY_NAMES, OTHER_COUNTRY_NAMES, STATES } from "./other-names.ts";

export const EARTH_RADIUS = 6371;
/** A town with this many times the people of the next of its name is the one that is meant. */
const DOMINANCE = 8;
/** With more people than this, a town is meant and not the state of its name. */
const WELL_KNOWN = 500_000;
const MOST_MEANINGS = 12;
/** In kilometres, to the larger town that tells two of one name apart. */
const NEARBY = 250;
/** What people leave off Newcastle upon Tyne or Freiburg im Breisgau. */
const BYNAME = /[ -](upon|on|under|an der|am|im|in|ob der|bei|sur|de la)[ -].*/;

export type PlaceLanguage = keyof Country["name"];

/** A country comes with its capital. */
export interface RealPlace {
  readonly kind: "country" | "town";
  readonly town: Town;
}

/** A place as people are shown it. Typing either field finds it. */
export interface Meaning {
  readonly key: string;
  readonly label: string;
}

export interface PlaceQuery {
  readonly typed: string;
  readonly language: PlaceLanguage;
}

export type Finding<Found = RealPlace> =
  | { readonly found: Found }
  | { readonly code: "place.ambiguous" | "place.unknown" | "place.state"; readonly meanings: readonly Meaning[] };

/** By every spelling of every name: countries first, and then the largest towns. */
const index = lazily((): Map<string, RealPlace[]> => {
  const countries = capitals().map((town): RealPlace => ({ kind: "country", town }));
  const places = [...countries, ...allTowns().map((town): RealPlace => ({ kind: "town", town }))];
  const entries = places.flatMap((place) =>
    [...new Set(namesOf(place).flatMap(spellings))].map((name) => ({ name, place })),
  );
  return new Map([...groupBy(entries, ({ name }) => name)].map(([name, all]) => [name, all.map(({ place }) => place)]));
});

export function capitals(): Town[] {
  return allTowns().filter(({ isCapital }) => isCapital);
}

/** `Porto`, `Cambridge, United Kingdom`, `Portland OR`, or a meaning's key. */
export function findPlace(typed: string, language: PlaceLanguage): Finding {
  const [first, ...others] = placesNamed(typed);
  const inState = first?.kind === "country" || (first?.town.people ?? 0) > WELL_KNOWN ? [] : townsOfState(typed);
  if (inState.length > 0) return { code: "place.state", meanings: meaningsOf(inState, language) };
  if (!first) return { code: "place.unknown", meanings: suggestPlaces(typed, language).slice(0, MOST_MEANINGS) };
  const isRival = ({ kind, town }: RealPlace): boolean =>
    first.kind === "country" ? kind === "country" : town.people * DOMINANCE > first.town.people;
  if (!others.some(isRival)) return { found: first };
  return { code: "place.ambiguous", meanings: meaningsOf([first, ...others].slice(0, MOST_MEANINGS), language) };
}

/** The places that typed text names or begins, or else those that it misspells. */
export function suggestPlaces(typed: string, language: PlaceLanguage, most = 25): Meaning[] {
  const [name = "", ...details] = typed.split(",").map(fold);
  const whose = (fits: (known: string) => boolean): RealPlace[] =>
    [...index()].flatMap(([known, places]) => (fits(known) ? places : [])).toSorted(byProminence);
  const begun = whose((known) => known.startsWith(name));
  const allowed = name.length < 4 ? 0 : name.length < 7 ? 1 : 2;
  const alike =
    begun.length > 0 ? begun : whose((known) => known[0] === name[0] && slipsBetween(name, known) <= allowed);
  const beginsDetail = ({ town }: RealPlace, detail: string): boolean =>
    detailsOf(town).some((it) => it.startsWith(detail));
  const narrowed = alike.filter((place) => details.every((detail) => beginsDetail(place, detail)));
  const places = new Set([...placesNamed(typed), ...(narrowed.length > 0 ? narrowed : alike)]);
  return meaningsOf([...places].slice(0, most), language);
}

export function kilometresBetween(a: Location, b: Location): number {
  return geoDistance(a, b) * EARTH_RADIUS;
}

export function otherNamesOf({ country, name }: Town): readonly string[] {
  return [...new Set(OTHER_CITY_NAMES[`${country.code} ${name}`]?.map((it) => it.replace(/^(en|de) /, "")))];
}

export function nameIn({ country, name }: Town, language: PlaceLanguage): string {
  return OTHER_CITY_NAMES[`${country.code} ${name}`]?.find((it) => it.startsWith(`${language} `))?.slice(3) ?? name;
}

/** The largest towns of a state that is named. */
function townsOfState(typed: string): RealPlace[] {
  const named = STATES.find(({ name }) => fold(name) === fold(typed));
  const towns = named
    ? allTowns().filter(({ country, state }) => country.code === named.code && state === named.state)
    : [];
  return towns.slice(0, MOST_MEANINGS).map((town) => ({ kind: "town", town }));
}

function placesNamed(typed: string): RealPlace[] {
  if (typed.startsWith("@")) return placesWithKey(typed);
  // The longest start that is a name, with the rest saying where it is.
  const words = typed.split(/(?=[\s,(])/);
  for (let length = words.length; length > 0; length--) {
    const details = words
      .slice(length)
      .join("")
      .split(/[,()]/)
      .filter((it) => it.trim() !== "")
      .map(fold);
    const places = (index().get(fold(words.slice(0, length).join(""))) ?? []).filter(
      ({ kind, town }) => details.length === 0 || (kind === "town" && details.every((it) => liesIn(town, it))),
    );
    // With its country, a town's whole name is no longer a question, unless a far larger one is often called so.
    const exact = places.filter(({ town }) => details.length > 0 && !BYNAME.test(town.name));
    if (exact[0] && exact[0].town.people * DOMINANCE > must(places[0]).town.people) return exact;
    if (places.length > 0) return places;
  }
  return [];
}

function placesWithKey(key: string): RealPlace[] {
  return allTowns()
    .flatMap((town): RealPlace[] => [
      { kind: "town", town },
      ...(town.isCapital ? [{ kind: "country", town } as const] : []),
    ])
    .filter((place) => keyOf(place) === key)
    .slice(0, 1);
}

function liesIn(town: Town, detail: string): boolean {
  if (detailsOf(town).includes(detail)) return true;
  const [, neighbour] = /^(?:near|bei)(.+)/.exec(detail) ?? [];
  return neighbour !== undefined && fold(largerNeighbour(town)?.name ?? "") === neighbour;
}

function detailsOf(town: Town): string[] {
  const states = STATES.flatMap(({ code, state, name }) =>
    code === town.country.code && state === town.state ? [name] : [],
  );
  return [...namesOf({ kind: "country", town }), town.country.code, town.state, ...states].flatMap(spellings);
}

function namesOf({ kind, town }: RealPlace): string[] {
  if (kind === "town") return [town.name, town.name.replace(BYNAME, ""), ...otherNamesOf(town)];
  const { name, code, otherNames } = town.country;
  return [name.en, name.de, ...otherNames, ...(OTHER_COUNTRY_NAMES[code] ?? [])];
}

function byProminence(a: RealPlace, b: RealPlace): number {
  return Number(b.kind === "country") - Number(a.kind === "country") || b.town.people - a.town.people;
}

function keyOf({ kind, town }: RealPlace): string {
  return kind === "country" ? `@${town.country.code}` : `@${town.at[1]},${town.at[0]}`;
}

function meaningsOf(places: readonly RealPlace[], language: PlaceLanguage): Meaning[] {
  return places.map((place) => meaningOf(place, language));
}

export function meaningOf(place: RealPlace, language: PlaceLanguage): Meaning {
  return { key: keyOf(place), label: labelOf(place, language) };
}

function labelOf({ kind, town }: RealPlace, language: PlaceLanguage): string {
  const country = town.country.name[language];
  if (kind === "country") return country;
  const namesakes = must(index().get(fold(town.name))).filter(
    (it) =>
      it.kind === "town" &&
      it.town !== town &&
      it.town.country === town.country &&
      fold(it.town.name) === fold(town.name),
  );
  if (namesakes.length === 0) return `${nameIn(town, language)}, ${country}`;
  if (town.state !== "" && namesakes.every((it) => it.town.state !== town.state))
    return `${town.name}, ${town.state}, ${country}`;
  const neighbour = largerNeighbour(town);
  return neighbour
    ? `${town.name} (${language === "de" ? "bei" : "near"} ${neighbour.name}), ${country}`
    : `${town.name}, ${country}`;
}

/** The nearest town of at least three times the size. */
function largerNeighbour(town: Town): Town | undefined {
  const larger = allTowns()
    .filter(({ country, people }) => country === town.country && people >= town.people * 3)
    .map((other) => ({ other, distance: kilometresBetween(other.at, town.at) }));
  return larger.filter(({ distance }) => distance < NEARBY).toSorted((a, b) => a.distance - b.distance)[0]?.other;
}
