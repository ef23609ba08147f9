// A review as it is told: with the turns that it speaks of, as the table saw them.
import type { Event } from "../../engine/event.ts";
import { must } from "../../engine/lists.ts";
import { isLinked } from "../../engine/network.ts";
import { type Order, rollChance } from "../../engine/order.ts";
import { type GameRecord, type Replay, replay } from "../../engine/record.ts";
import { holdersOf } from "../../engine/score.ts";
import { type SeatView, seatView } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import { judgedSeats, type Mistake, partingOf, type Review, type TurnLesson } from "../review.ts";
import { differencesBetween } from "./differences.ts";
import { lineOf, orderOf } from "./lines.ts";
import { type Fall, type Story, storyOf } from "./story.ts";
import type { Advice } from "./verdict.ts";

/** A review from before there were lessons and stories has only its chances and mistakes. */
export type StoredReviewData = Pick<Review, "chances" | "mistakes"> & Partial<Review>;

/** A turn, and the rivals' turns that answered it. */
export interface Sequence {
  readonly own: readonly Event[];
  readonly replies: readonly Event[];
}

export interface LessonView extends Pick<TurnLesson, "seat" | "turn" | "move" | "cost" | "reasons"> {
  /** What its player saw as the turn began. */
  readonly view: SeatView;
  /** The chart before the turn and after it. */
  readonly chances: readonly [before: number, after: number];
  readonly advice: readonly Advice[];
  /** The index in the record of the first move in which the two turns differ. */
  readonly differsAt: number;
  readonly played: Sequence;
  readonly better: Sequence;
}

/** A turn that a story names. */
export interface NamedTurn {
  readonly round: number;
  readonly events: readonly Event[];
}

export interface StoryView extends Story {
  /** `siteLeft` is a city that the seat had linked and left free, and in which a rival then built. */
  readonly fallen: (NamedTurn & { readonly siteLeft: Hex | null }) | null;
  readonly praised: NamedTurn | null;
}

export interface Account {
  readonly chances: Review["chances"];
  readonly lessons: readonly LessonView[];
  readonly stories: readonly StoryView[];
}

export function accountOf(record: GameRecord, review: StoredReviewData): Account {
  const played = replay(record);
  const { chances } = review;
  const lessons = lessonsOf(played, review);
  const evidence = { chances, luck: new Map(), costs: new Map(lessons.map(({ turn, cost }) => [turn, cost])) };

  const stories =
    review.stories ?? judgedSeats(record).map((seat) => storyOf(played, record.forfeits ?? [], seat, evidence));
  return {
    chances,
    lessons: lessons.map((lesson) => lessonView(played, chances, lesson, review.lessons !== undefined)),
    stories: stories.map((story) => storyView(played, story)),
  };
}

/** Those of moves that still stand, as a rule may have been corrected since. */
export function lessonsOf(played: Replay, { lessons, mistakes }: StoredReviewData): TurnLesson[] {
  if (lessons) return lessons.filter(({ move }) => played.steps[move]);
  const found = mistakes.flatMap((mistake) => lessonFrom(played, mistake) ?? []);
  return found.filter(({ turn }, n) => found.findIndex((it) => it.turn === turn) === n);
}

function lessonFrom({ steps }: Replay, { seat, move, cost, better, heading }: Mistake): TurnLesson | undefined {
  const step = steps[move];
  if (!step) return undefined;
  const turn = step.before.turn.number;
  const first = steps.findIndex(({ before }) => before.turn.number === turn);
  const same = steps.slice(first, move).map((it) => it.move);
  const line = [...same, rollChance(step.before, better, () => 0)];
  const { before: start } = must(steps[first]);
  const reasons = differencesBetween(lineOf(start, line), lineOf(start, [...same, step.move]));
  const advice = [
    ...same.map((it): { order: Order } => ({ order: orderOf(it) })),
    { order: better, ...(heading && { heading }) },
  ];
  return { seat, turn, move: first, cost, better: advice, line, reasons };
}

/** A lesson that is not `whole` compares single moves, and so is shown only as far as the mistake. */
function lessonView({ steps }: Replay, chances: Review["chances"], lesson: TurnLesson, whole: boolean): LessonView {
  const { seat, turn, move, cost, reasons, better: advice, line } = lesson;
  const { before: start } = must(steps[move]);
  const sequenceOf = (moves: TurnLesson["line"]): Sequence => {
    const { own, replies } = lineOf(start, moves);
    return { own, replies };
  };
  const round = steps
    .slice(move, whole ? undefined : move + line.length)
    .filter(({ before }) => before.turn.number < turn + start.companies.length);
  return {
    seat,
    turn,
    move,
    cost,
    reasons,
    advice,
    differsAt: move + Math.max(0, partingOf(lesson, steps)),
    view: seatView(start, seat),
    chances: [chances[turn]?.[seat] ?? 0, chances[turn + 1]?.[seat] ?? 0],
    played: sequenceOf(round.map((step) => step.move)),
    better: sequenceOf(line),
  };
}

function storyView({ steps }: Replay, story: Story): StoryView {
  const { fall, best, seat } = story;
  const stepsOf = (turn: number): Replay["steps"] => steps.filter(({ before }) => before.turn.number === turn);
  const named = (turn: number): NamedTurn => ({
    round: stepsOf(turn)[0]?.before.turn.round ?? 1,
    events: stepsOf(turn).map(({ event }) => event),
  });
  const siteLeft = ({ turn, byTurn, cause }: Fall): Hex | null => {
    const [own] = stepsOf(turn);
    const sites = stepsOf(cause === "mistake" ? turn + 1 : byTurn).flatMap(({ before, event }) =>
      event.did === "factory" && holdersOf(before, event.city).join() === String(seat) ? [event.city] : [],
    );
    // It is the turn's own mistake only if the turn made the link.
    return (
      sites.find((city) => cause === "rival" || (cause === "mistake" && own && !isLinked(own.before, city))) ?? null
    );
  };
  return {
    ...story,
    fallen: fall && { ...named(fall.byTurn), siteLeft: siteLeft(fall) },
    praised: best && named(best.turn),
  };
}
