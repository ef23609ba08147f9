// `atlas [countries] [folder]` makes a map of every country, the most populous first, and can keep them as files.
// Each is then played again on other seeds, as a check that the generator's own games did not flatter it.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isLikeOurs, USUAL_ROUNDS } from "../src/ai/playtest.ts";
import simulate from "../src/ai/simulation.ts";
import { percentile } from "../src/ai/tally.ts";
import { generateMap } from "../src/atlas/generate.ts";
import { capitals } from "../src/atlas/places.ts";
import { count, range } from "../src/engine/lists.ts";
import { openBox } from "../src/formats/box.ts";
import { writeMap } from "../src/formats/map.ts";

/** The countries with five million people or more. */
const POPULOUS =
  `IN CN US ID PK NG BR BD RU ET MX JP EG PH CD VN IR TR DE TH GB TZ FR ZA IT KE MM CO KR SD UG ES DZ IQ AR AF
  YE CA PL MA AO UA UZ MY MZ GH PE SA MG CI NP CM VE NE AU KP SY ML BF TW LK MW ZM KZ TD CL RO SO SN GT NL EC KH ZW GN BJ RW
  BI BO TN SS HT BE JO DO AE CU HN CZ SE TJ PG PT AZ GR HU TG IL AT BY CH SL LA TM HK LY KG PY NI BG RS SV CG DK SG LB FI LR
  NO SK PS CF OM IE NZ CR MR`.split(/\s+/);

const [most = Infinity, folder] = process.argv.slice(2);
const box = openBox();
const codes = [...new Set([...POPULOUS, ...capitals().map(({ country }) => country.code)])].slice(0, Number(most));
if (folder) mkdirSync(folder, { recursive: true });

const runs = codes.map((code) => {
  const began = process.cpuUsage();
  const made = generateMap({ place: `@${code}`, language: "en" }, box);
  const { user, system } = process.cpuUsage(began);
  const seconds = (user + system) / 1e6;
  if ("code" in made) {
    console.log(`${code} ${made.code} ${seconds.toFixed(1)} s`);
    return { code, seconds, kind: "none" };
  }
  const { map, around, leftOut } = made;
  if (folder) writeFileSync(join(folder, `${code}.json`), writeMap(map));
  const players = range(4).map(() => "normal" as const);
  const ends = range(5).map((n) => simulate({ map, deck: box.deck, players, difficulty: 0, seed: 1000 + n }).game);
  const lengths = ends.map(({ turn }) => turn.round);
  const unfinished = count(ends, ({ over }) => !over);
  const holds = isLikeOurs({ unfinished, rounds: percentile(lengths, 0.5), usualRounds: USUAL_ROUNDS[4] });
  const notes = [
    around && `around ${around}`,
    leftOut.length > 0 && `without ${leftOut.join(", ")}`,
    !holds && "differs",
  ];
  console.log(`${code} ${map.name} ${seconds.toFixed(1)} s ${notes.filter(Boolean).join("; ")}`);
  return { code, seconds, kind: around ? "region" : "country", holds };
});

for (const [name, some] of Object.entries({
  All: runs,
  "Of five million": runs.filter(({ code }) => POPULOUS.includes(code)),
})) {
  const kinds = ["country", "region", "none"].map((kind) => `${kind} ${count(some, (it) => it.kind === kind)}`);
  console.log(`${name}: ${some.length}; ${kinds.join(", ")}; alike on other seeds ${count(some, (it) => it.holds)}`);
}
const times = runs.map(({ seconds }) => seconds);
console.log(`CPU: median ${percentile(times, 0.5).toFixed(1)} s, most ${percentile(times, 1).toFixed(1)} s`);
