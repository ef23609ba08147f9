import { readMap } from "../formats/map.ts";
import { say } from "../text/phrase.ts";
import { print, readFile, wordProblems } from "./terminal.ts";

/** Prints every mistake in each map, and returns whether there were none. */
export function checkMaps(paths: readonly string[]): boolean {
  const verdicts = paths.map((path) => {
    const reading = readFile(path, readMap);
    if (!reading.ok) print(wordProblems(path, reading.problems));
    else
      print(say("cli.map-sound", { path, map: reading.value.name, cities: Object.keys(reading.value.cities).length }));
    return reading.ok;
  });
  return verdicts.every(Boolean);
}
