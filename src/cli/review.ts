import { type Mistake, type Review, reviewOf } from "../ai/review.ts";
import { houseRulesIn } from "../engine/house-rules.ts";
import { must } from "../engine/lists.ts";
import { momentsOf, roundEnds } from "../engine/moments.ts";
import { type GameRecord, type Replay, replay, type Step } from "../engine/record.ts";
import { isSolo } from "../engine/rules.ts";
import { seatView } from "../engine/view.ts";
import type { Seat } from "../engine/vocabulary.ts";
import { readRecord } from "../formats/record.ts";
import { Denial } from "../text/denial.ts";
import { type Cast, seatName } from "../text/names.ts";
import { bullet, joined, lines, type Phrase, say, type Text } from "../text/phrase.ts";
import { orderPhrase, reasonPhrase } from "../text/reasons.ts";
import { wordRefusal } from "../text/refusals.ts";
import { wordHouseRules } from "../text/rules.ts";
import { asPlain } from "../text/wording.ts";
import { castOfRecord } from "./replay.ts";
import { print, requireFile, wordProblems } from "./terminal.ts";

export interface ReviewOptions {
  readonly seat?: Seat;
  readonly json?: boolean;
}

const NARROWEST_COLUMN = 5;

export function reviewFile(path: string, { seat, json }: ReviewOptions): void {
  const record = requireFile(path, readRecord);
  const played = replay(record);
  const objection = objectionTo(path, record, played, seat);
  if (objection) throw new Denial(objection);
  const review = reviewOf(record, seat);
  if (json) return print(JSON.stringify(review));
  const judged = record.seats.flatMap(({ automa }, n) => ((seat ?? n) === n && !automa ? [n] : []));
  const cast = castOfRecord(record);
  print(joined([wordChances(record, review), ...judged.map((it) => wordSeat(cast, played, review, it))], "\n\n"));
}

function objectionTo(path: string, record: GameRecord, played: Replay, seat: Seat | undefined): Phrase | undefined {
  const { game, steps, refusal } = played;
  const last = record.seats.length - 1;
  if (isSolo(record)) return say("cli.review-solo", { path });
  if (refusal) {
    const why = wordRefusal(refusal, castOfRecord(record));
    return wordProblems(path, [say("cli.refused", { move: steps.length, why })]);
  }
  if (!game.over) return say("cli.review-unfinished", { path, round: game.turn.round });
  return seat !== undefined && seat > last ? say("cli.review-seat", { seat, last }) : undefined;
}

function wordChances(record: GameRecord, { chances }: Review): Phrase {
  const names = record.seats.map(({ name }) => name);
  const row = (label: string, cells: readonly string[]): string =>
    [label, ...cells].map((cell, n) => cell.padStart(Math.max(NARROWEST_COLUMN, names[n - 1]?.length ?? 0))).join("  ");
  const moments = momentsOf(record);
  const rows = roundEnds(moments).map((moment, round) =>
    row(
      round === 0 ? asPlain(say("cli.review-start")) : String(round),
      must(chances[moments.indexOf(moment)]).map((chance) => `${Math.round(chance * 100)}%`),
    ),
  );
  return lines([wordHouseRules(houseRulesIn(record.rules)), say("cli.review-chances"), row("", names), ...rows]);
}

function wordSeat(cast: Cast, { steps }: Replay, { mistakes }: Review, seat: Seat): Phrase {
  const who = seatName(cast, seat);
  const own = mistakes.filter((mistake) => mistake.seat === seat);
  return lines([
    own.length > 0 ? say("cli.review-costliest", { who }) : say("cli.review-flawless", { who }),
    ...own.map((mistake) => wordMistake(cast, must(steps[mistake.move]), mistake)),
  ]);
}

function wordMistake(cast: Cast, step: Step, { seat, move, cost, better, heading, reasons }: Mistake): Phrase {
  const view = seatView(step.before, seat);
  const indented = (depth: number, text: Text): Phrase => joined(["  ".repeat(depth), text], "");
  const played = orderPhrase(view, step.move);
  return lines([
    indented(1, say("cli.review-mistake", { round: view.turn.round, move, played, cost: (cost * 100).toFixed(1) })),
    indented(2, say("cli.review-better", { order: orderPhrase(view, better, heading) })),
    ...reasons.map((reason) => indented(2, bullet(reasonPhrase(cast, reason)))),
  ]);
}
