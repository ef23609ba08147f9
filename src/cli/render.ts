import { replay } from "../engine/record.ts";
import { publicView } from "../engine/view.ts";
import { inspectExistingMap } from "../formats/map.ts";
import { hexesOf } from "../formats/problems.ts";
import { readRecord } from "../formats/record.ts";
import draw from "../render/draw.ts";
import { changedBy } from "../render/picture.ts";
import { Denial } from "../text/denial.ts";
import { say } from "../text/phrase.ts";
import { wordRefusal } from "../text/refusals.ts";
import { castOfRecord } from "./replay.ts";
import { print, requireFile, warn, wordFindings, writeFile } from "./terminal.ts";

/** Draws the board after a record's first `moves` moves, or after all of them. */
export async function renderRecord(path: string, out: string, moves?: number): Promise<void> {
  const record = requireFile(path, readRecord);
  if (moves !== undefined && moves > record.moves.length)
    throw new Denial(say("cli.no-such-move", { moves: record.moves.length }));
  const cast = castOfRecord(record);
  const { game, steps, refusal } = replay({
    ...record,
    moves: record.moves.slice(0, moves),
    stopped: moves === undefined ? record.stopped : undefined,
  });
  if (refusal) throw new Denial(say("cli.refused", { move: steps.length, why: wordRefusal(refusal, cast) }));
  const lastTurn = steps.filter(({ before }) => before.turn.number === steps.at(-1)?.before.turn.number);
  const marks = { changed: changedBy(lastTurn.map(({ event }) => event)) };
  writeFile(
    out,
    await draw({ picture: { kind: "board", view: publicView(game), names: cast.names, marks }, language: "en" }),
  );
  print(say("cli.wrote", { path: out }));
}

/** Draws as much as can be drawn, and returns whether the map has no mistake. */
export async function previewMap(path: string, out: string): Promise<boolean> {
  const inspection = requireFile(path, (bytes) => ({ ok: true, value: inspectExistingMap(bytes) }));
  const { map, problems, warnings } = inspection;
  if (problems.length + warnings.length > 0) warn(wordFindings(path, inspection));
  if (!map) return false;
  const marks = { faults: problems.flatMap(hexesOf), warnings: warnings.flatMap(hexesOf) };
  writeFile(out, await draw({ picture: { kind: "map", map, ...marks }, language: "en" }));
  print(say("cli.wrote", { path: out }));
  return problems.length === 0;
}
