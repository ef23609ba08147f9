import type { VNode } from "preact";
import { count, must } from "../../../engine/lists.ts";
import type { Seat } from "../../../engine/vocabulary.ts";
import type { Attempt, ReviewView } from "../../../games/index.ts";
import { seatPaint } from "../../../render/palette.ts";
import { wordMistake, wordProgress } from "../../../text/advice.ts";
import { attemptLine } from "../../../text/challenge.ts";
import { seatName } from "../../../text/names.ts";
import { allOf, bold, dotted, say } from "../../../text/phrase.ts";
import { Chip, Lines, Title } from "../../page/controls.tsx";
import { plain, words } from "../../page/words.tsx";
import type { ShownMistake } from "../state/coach.ts";
import type { WithStore } from "../state/store.ts";
import { wordBoardRefusal } from "./refusals.ts";

const CHART = { width: 320, height: 84, margin: 9 };

/** The sheet of a finished game's review: its progress, then everyone's chances, or one mistake. */
export function Review({ store, review }: WithStore & { review: ReviewView }): VNode {
  const { coach, userId } = store;
  const shown = coach.shown.value;
  if (shown) return <Mistake store={store} shown={shown} />;
  const cast = store.cast.value;
  const { players } = store.state.value.game;
  const seats = [...players.keys()].filter((each) => players[each]?.level !== "automa");
  const seat = coach.seat.value ?? seats.find((each) => players[each]?.userId === userId) ?? must(seats[0]);
  const mistakes = review.mistakes.filter((it) => it.seat === seat);
  const title = <Title text={say("button.review")} onClose={() => coach.close()} />;
  if (review.status !== "ready") {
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
  return (
    <>
      {title}
      <Chances
        chances={review.chances}
        mistakes={mistakes}
        label={plain(say("alt.chances", { names: allOf(cast.names) }))}
      />
      <div class="choices">
        {seats.map((each) => (
          <Chip
            label={seatName(cast, each)}
            pressed={each === seat}
            onClick={() => Object.assign(coach.seat, { value: each })}
          />
        ))}
      </div>
      {mistakes.length === 0 && <p>{words(say("review.flawless", { who: seatName(cast, seat) }))}</p>}
      {mistakes.map((mistake, n) => (
        <Chip
          label={dotted([bold(n + 1), wordMistake(cast, mistake).title])}
          onClick={() => Object.assign(coach.shown, { value: { mistake, better: true } })}
        />
      ))}
    </>
  );
}

function Mistake({ store, shown: { mistake, better } }: WithStore & { shown: ShownMistake }): VNode {
  const worded = wordMistake(store.cast.value, mistake);
  const outcome = store.outcome.value;
  const show = (value: ShownMistake | null): void => {
    store.coach.shown.value = value;
  };
  return (
    <>
      <Title text={worded.title} onClose={() => show(null)} />
      <Chip label={worded.played} pressed={!better} onClick={() => show({ mistake, better: false })} />
      <Chip label={worded.better} pressed={better} onClick={() => show({ mistake, better: true })} />
      <Lines lines={worded.reasons} />
      {outcome?.kind === "refused" && (
        <p class="warning">{words(wordBoardRefusal(outcome.refusal, store.cast.value))}</p>
      )}
      <button type="button" class="primary" onClick={() => store.ask({ type: "try", move: mistake.move })}>
        {words(say("button.try"))}
      </button>
    </>
  );
}

function Chances({ chances, mistakes, label }: Pick<ReviewView, "chances" | "mistakes"> & { label: string }): VNode {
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
      {mistakes.map(({ view, seat }, n) => {
        const { x, y } = at(view.turn.number + 1, seat);
        const sameTurn = count(mistakes.slice(0, n), (earlier) => earlier.view.turn.number === view.turn.number);
        return (
          <g transform={`translate(${x - 16 * sameTurn} ${y})`}>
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
