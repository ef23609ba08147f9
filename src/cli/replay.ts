import { type HouseRules, houseRulesIn } from "../engine/house-rules.ts";
import { must } from "../engine/lists.ts";
import { type GameRecord, replay } from "../engine/record.ts";
import { readRecord } from "../formats/record.ts";
import type { Summary } from "../formats/summary.ts";
import { summarise } from "../formats/summary.ts";
import type { Cast } from "../text/names.ts";
import { allOf, dotted, lines, type Phrase, say, spaced } from "../text/phrase.ts";
import { wordRefusal } from "../text/refusals.ts";
import { wordHouseRules } from "../text/rules.ts";
import { asPlain } from "../text/wording.ts";
import { print, readFile, warn, wordProblems } from "./terminal.ts";

export function castOfRecord({ map, seats }: GameRecord): Cast {
  return { map, names: seats.map(({ name }) => name) };
}

/** Prints each record's result, and returns whether all were sound. */
export function replayFiles(paths: readonly string[], json: boolean): boolean {
  return paths.map((path) => replayFile(path, json)).every(Boolean);
}

function replayFile(path: string, json: boolean): boolean {
  const reading = readFile(path, readRecord);
  if (!reading.ok) {
    warn(wordProblems(path, reading.problems));
    // Still one line for each file, so that a script can match lines to files.
    if (json) print(JSON.stringify({ error: { file: path, message: asPlain(spaced(reading.problems)) } }));
    return false;
  }
  const cast = castOfRecord(reading.value);
  const { game, steps, refusal } = replay(reading.value);
  const why = refusal && wordRefusal(refusal, cast);
  const refused = refusal && why && { move: steps.length, code: refusal.code, message: asPlain(why) };
  if (json) print(JSON.stringify(refused ? { refused } : summarise(game, reading.value.forfeits)));
  else
    print(
      say("file.problem", {
        place: path,
        problem: why
          ? say("cli.refused", { move: steps.length, why })
          : wordResult(summarise(game, reading.value.forfeits), cast, houseRulesIn(game.rules)),
      }),
    );
  return !refusal;
}

function wordResult({ over, round, winners, seats }: Summary, { names }: Cast, houseRules: HouseRules): Phrase {
  const rows = seats.map(({ score: { total, ...parts }, fulfilled }, seat) =>
    spaced([
      " ",
      dotted([
        must(names[seat]),
        say("points", { points: total }),
        say("score.parts", { ...parts, fulfilled: fulfilled.length }),
      ]),
    ]),
  );
  const state = say(over ? "cli.over" : "cli.running", { round });
  return lines([
    dotted([
      state,
      winners.length > 0 && say("cli.won", { who: allOf(winners.map((seat) => must(names[seat]))) }),
      wordHouseRules(houseRules),
    ]),
    ...rows,
  ]);
}
