import type { VNode } from "preact";
import { must } from "../../../engine/lists.ts";
import type { Seat } from "../../../engine/vocabulary.ts";
import type { Attempt, LessonView } from "../../../games/index.ts";
import { seatPaint } from "../../../render/palette.ts";
import { attemptLine } from "../../../text/challenge.ts";
import { seatName } from "../../../text/names.ts";
import { allOf, bold, dotted, say, spaced } from "../../../text/phrase.ts";
import { wordBestTurn, wordLesson, wordProgress, wordStory } from "../../../text/reviews.ts";
import { Chip, Lines, Title } from "../../page/controls.tsx";
import { plain, words } from "../../page/words.tsx";
import type { ShownReview } from "../state/coach.ts";
import type { WithStore } from "../state/store.ts";
import { wordBoardRefusal } from "./refusals.ts";

const CHART = { width: 320, height: 84, margin: 9 };

/** The sheet of a finished game's review: its progress, then one seat's story, or one lesson. */
export function Review({ store, review }: WithStore & { review: ShownReview }): VNode {
  const { coach, userId } = store;
  const lesson = coach.lesson.value;
  if (lesson) return <Lesson store={store} lesson={lesson} />;
  const cast = store.cast.value;
  const { players } = store.state.value.game;
  const wanted = coach.seat.value ?? players.findIndex((player) => player.userId === userId);
  const story = review.stories.find((it) => it.seat === wanted) ?? review.stories[0];
  const title = <Title text={say("button.review")} onClose={() => coach.close()} />;
  if (!story) {
    return (
      <>
        {title}
        <p>{words(wordProgress(review))}</p>
        {review.status === "failed" ? (
          <Chip label={say("board.review-again")} onClick={() => store.askForReview(true)} />
        ) : (
          <progress max={100} value={review.progress} aria-label={plain(say("button.review"))} />
        )}
      </>
    );
  }
  const { seat } = story;
  const lessons = review.lessons.filter((it) => it.seat === seat);
  return (
    <>
      {title}
      <div class="reading" tabIndex={0}>
        <Chances
          chances={review.chances}
          lessons={lessons}
          label={plain(say("alt.chances", { names: allOf(cast.names) }))}
        />
        <p>{words(spaced(wordStory(cast, story)))}</p>
        <p>
          {words(
            spaced([
              wordBestTurn(cast, story),
              lessons.length === 0 && say("review.flawless", { who: seatName(cast, seat) }),
            ]),
          )}
        </p>
      </div>
      <div class="choices">
        {lessons.map((each, n) => (
          <Chip
            label={dotted([bold(n + 1), wordLesson(cast, each).title])}
            leading
            onClick={() => coach.showLesson(each, "played")}
          />
        ))}
      </div>
      <div class="choices">
        {review.stories.map(({ seat: each }) => (
          <Chip
            label={seatName(cast, each)}
            pressed={each === seat}
            onClick={() => Object.assign(coach.seat, { value: each })}
          />
        ))}
      </div>
    </>
  );
}

/** A tap on either turn plays it out on the map, with what followed. */
function Lesson({ store, lesson }: WithStore & { lesson: LessonView }): VNode {
  const { coach } = store;
  const { title, chances, played, followed, better, wouldFollow, reasons } = wordLesson(store.cast.value, lesson);
  const outcome = store.outcome.value;
  const side = coach.side.value;
  const then = side === "played" ? followed : wouldFollow;
  return (
    <>
      <Title text={title} onClose={() => coach.showLesson(null)} />
      <div class="reading" tabIndex={0}>
        <Chip label={played} pressed={side === "played"} onClick={() => coach.showLesson(lesson, "played")} />
        <Chip label={better} pressed={side === "better"} onClick={() => coach.showLesson(lesson, "better")} />
        <Lines lines={reasons} scrolls={false} />
        {then && <p>{words(then)}</p>}
        <p class="hint">{words(chances)}</p>
      </div>
      {outcome?.kind === "refused" && (
        <p class="warning">{words(wordBoardRefusal(outcome.refusal, store.cast.value))}</p>
      )}
      <button type="button" class="primary" onClick={() => store.ask({ type: "try", move: lesson.differsAt })}>
        {words(say("button.try"))}
      </button>
    </>
  );
}

function Chances({ chances, lessons, label }: Pick<ShownReview, "chances" | "lessons"> & { label: string }): VNode {
  const { width, height, margin } = CHART;
  const at = (turn: number, seat: Seat): { x: number; y: number } => ({
    x: margin + (turn / Math.max(1, chances.length - 1)) * (width - 2 * margin),
    y: margin + (1 - (chances[turn]?.[seat] ?? 0)) * (height - 2 * margin),
  });
  const line = (seat: Seat): string => chances.map((_, turn) => Object.values(at(turn, seat)).join()).join(" ");
  return (
    <svg class="chances" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      <path
        d={`M${margin} ${margin}H${width - margin}M${margin} ${height / 2}H${width - margin}M${margin} ${height - margin}H${width - margin}`}
      />
      {must(chances[0]).map((_, seat) => (
        <polyline points={line(seat)} stroke={seatPaint(seat).fill} />
      ))}
      {lessons.map(({ turn, seat }, n) => {
        const { x, y } = at(turn + 1, seat);
        return (
          <g transform={`translate(${x} ${y})`}>
            <circle r="8" />
            <text y="4">{n + 1}</text>
          </g>
        );
      })}
    </svg>
  );
}

export function Ranking({ store, ranking }: WithStore & { ranking: readonly Attempt[] }): VNode {
  return (
    <>
      <Title text={say("challenge.title")} onClose={() => store.coach.close()} />
      <Lines lines={ranking.map((attempt) => attemptLine(attempt, attempt.userId === store.userId))} />
      <p class="hint">{words(say("challenge.key"))}</p>
    </>
  );
}
