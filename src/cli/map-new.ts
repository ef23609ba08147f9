import { generateMap } from "../atlas/generate.ts";
import { openBox } from "../formats/box.ts";
import { writeMap } from "../formats/map.ts";
import { Denial } from "../text/denial.ts";
import { wordGenerated, wordNoMap, wordPlaytest } from "../text/map-reports.ts";
import { checkLength } from "../text/matching.ts";
import { bullet, lines, say } from "../text/phrase.ts";
import { print, writeFile } from "./terminal.ts";

export function newMap(place: string, out: string, players?: number): void {
  const made = generateMap({ place: checkLength(place), players, language: "en" }, openBox());
  if ("code" in made) {
    const meanings = "meanings" in made ? made.meanings : [];
    throw new Denial(lines([wordNoMap(made), ...meanings.map(({ label }) => bullet(label))]));
  }
  const { map, playtest } = made;
  writeFile(out, writeMap(map));
  print(
    lines([
      say("cli.map-sound", { path: out, map: map.name, cities: Object.keys(map.cities).length }),
      ...wordGenerated(made),
      ...wordPlaytest(map, playtest),
    ]),
  );
}
