import { type Account, accountOf, type StoryView } from "../ai/coach/account.ts";
import { type Review, reviewOf } from "../ai/review.ts";
import { houseRulesIn } from "../engine/house-rules.ts";
import { must } from "../engine/lists.ts";
import { momentsOf, roundEnds } from "../engine/moments.ts";
import { type GameRecord, type Replay, replay } from "../engine/record.ts";
import { isSolo } from "../engine/rules.ts";
import type { Seat } from "../engine/vocabulary.ts";
import { readRecord } from "../formats/record.ts";
import { Denial } from "../text/denial.ts";
import { type Cast, seatName } from "../text/names.ts";
import { joined, lines, type Phrase, say, type Text } from "../text/phrase.ts";
import { wordRefusal } from "../text/refusals.ts";
import { wordBestTurn, wordLesson, wordStory } from "../text/reviews.ts";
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
  const account = accountOf(record, review);
  const cast = castOfRecord(record);
  print(
    joined([wordChances(record, review), ...account.stories.map((story) => wordSeat(cast, account, story))], "\n\n"),
  );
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

function wordSeat(cast: Cast, { lessons }: Account, story: StoryView): Phrase {
  const who = seatName(cast, story.seat);
  const own = lessons.filter(({ seat }) => seat === story.seat);
  const indented = (depth: number, text: Text | false): Phrase | false =>
    text !== false && joined(["  ".repeat(depth), text], "");
  const told = own.flatMap((lesson) => {
    const { title, chances, played, followed, better, wouldFollow, reasons } = wordLesson(cast, lesson);
    const details = [chances, played, followed, better, wouldFollow, ...reasons];
    return [
      indented(1, say("cli.review-lesson", { title, move: lesson.move })),
      ...details.map((it) => indented(2, it)),
    ];
  });
  return lines([
    say("cli.review-story", { who }),
    ...[...wordStory(cast, story), wordBestTurn(cast, story)].map((it) => indented(1, it)),
    own.length > 0 ? say("cli.review-costliest", { who }) : say("cli.review-flawless", { who }),
    ...told,
  ]);
}
