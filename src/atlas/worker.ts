// The entries of the workers that look up places and make maps.
import { type Playtest, playtest as play, type Trial } from "../ai/playtest.ts";
import { openBox } from "../formats/box.ts";
import { lazily } from "../util/functions.ts";
import { type Generated, generateMap, type MapWish, type NoMap } from "./generate.ts";
import { type Finding, findPlace, type Meaning, meaningOf, type PlaceQuery, suggestPlaces } from "./places.ts";

const box = lazily(openBox);

export function suggest({ typed, language }: PlaceQuery): Meaning[] {
  return suggestPlaces(typed, language);
}

export function find({ typed, language }: PlaceQuery): Finding<Meaning> {
  const finding = findPlace(typed, language);
  return "found" in finding ? { found: meaningOf(finding.found, language) } : finding;
}

export function generate(wish: MapWish): Generated | NoMap {
  return generateMap(wish, box());
}

/** Where games do not end, smaller tables would only take as long to say the same. */
export function playtest(trial: Trial): Playtest {
  return play(trial, ({ unfinished, games }) => unfinished === games);
}
