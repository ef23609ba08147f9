import { inspectMap } from "../formats/map.ts";
import { say } from "../text/phrase.ts";
import { print, readFile, wordFindings, wordProblems } from "./terminal.ts";

/** Prints every mistake and warning for each map, and returns whether there was no mistake. */
export function checkMaps(paths: readonly string[]): boolean {
  const verdicts = paths.map((path) => {
    const reading = readFile(path, (bytes) => ({ ok: true, value: inspectMap(bytes) }));
    if (!reading.ok) {
      print(wordProblems(path, reading.problems));
      return false;
    }
    const { map, problems, warnings } = reading.value;
    if (problems.length + warnings.length > 0) print(wordFindings(path, reading.value));
    if (!map || problems.length > 0) return false;
    const facts = { path, map: map.name, cities: Object.keys(map.cities).length };
    print(warnings.length > 0 ? say("cli.map-playable", facts) : say("cli.map-sound", facts));
    return true;
  });
  return verdicts.every(Boolean);
}
