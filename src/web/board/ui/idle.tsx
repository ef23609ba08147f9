import type { VNode } from "preact";
import type { Event } from "../../../engine/event.ts";
import { companyOf, type Position } from "../../../engine/game.ts";
import { hasLink } from "../../../engine/network.ts";
import { isSolo } from "../../../engine/rules.ts";
import { isLastRound } from "../../../engine/turn.ts";
import type { Seat } from "../../../engine/vocabulary.ts";
import { wordCue } from "../../../text/advice.ts";
import { wordEvents } from "../../../text/events.ts";
import { dateTime } from "../../../text/mentions.ts";
import { seatName } from "../../../text/names.ts";
import { bold, type Phrase, say, spaced } from "../../../text/phrase.ts";
import { wordPuzzle } from "../../../text/puzzles.ts";
import { Lines } from "../../page/controls.tsx";
import { words } from "../../page/words.tsx";
import type { Store, WithStore } from "../state/store.ts";
import { turnUpTo } from "../state/timeline.ts";
import { hasSideLog } from "./log.tsx";
import { News, type NewsProps } from "./news.tsx";
import { isAway, Offers, remindersOf, SavePlan } from "./offers.tsx";
import { Solution } from "./puzzle.tsx";
import { wordBoardRefusal } from "./refusals.ts";
import { Ranking, Review } from "./review.tsx";

/** The sheet with nothing chosen: what has just happened, and what to do next. */
export function Idle({ store }: WithStore): VNode {
  const [at, review, ranking] = [store.playback.at.value, store.coach.review.value, store.coach.ranking.value];
  if (review) return <Review store={store} review={review} />;
  const [{ puzzle }, line] = [store.state.value, store.coach.line.value];
  if (puzzle && line) return <Solution store={store} puzzle={puzzle} made={line.made} />;
  if (ranking) return <Ranking store={store} ranking={ranking} />;
  if (at !== null) return <Past store={store} at={at} />;
  const { game } = store.state.value;
  const outcome = store.outcome.value;
  const refusal = outcome?.kind === "refused" && wordBoardRefusal(outcome.refusal, store.cast.value);
  const prompt = promptOf(store);
  const due = store.mayAct.value && game.deadline !== null && say("due", { when: dateTime(game.deadline) });
  return (
    <>
      {refusal && <p class="warning">{words(refusal)}</p>}
      <div class="idle">
        <News {...newsOf(store)} reminders={remindersOf(store)} />
        <div class={store.ending.value ? "next ended" : "next"}>
          {(prompt || due) && (
            <p class={prompt ? "prompt" : "prompt brief"}>
              {prompt && words(prompt)} {due && <small>{words(due)}</small>}
            </p>
          )}
          <div class="choices">
            <Offers store={store} />
          </div>
        </div>
      </div>
      <SavePlan store={store} />
    </>
  );
}

function Past({ store, at }: WithStore & { at: number }): VNode {
  const timeline = store.timeline.value;
  const catchingUp = store.state.value.game.status !== "over" || store.isFinaleDue.value;
  const round = timeline.views[Math.max(0, at - 1)]?.turn.round ?? 1;
  return (
    <>
      <div class="title">
        <h2>{words(say("round", { round }))}</h2>
        {catchingUp && (
          <button type="button" class="chip" onClick={() => store.playback.show(null)}>
            {words(say(store.playback.playing.value ? "board.skip-playback" : "board.to-present"))}
          </button>
        )}
      </div>
      <Lines lines={wordEvents(turnUpTo(timeline, at), store.cast.value)} />
    </>
  );
}

function newsOf(store: Store): Pick<NewsProps, "told" | "events"> {
  const cast = store.cast.value;
  const tell = (events: readonly Event[]): ReturnType<typeof newsOf> => ({ events, told: wordEvents(events, cast) });
  const [outcome, scratch, timeline] = [store.outcome.value, store.scratch.value, store.timeline.value];
  const { own } = store.state.value;
  if (scratch) return tell(scratch.events.slice(-1));
  if (outcome?.kind === "undid")
    return { events: [], told: [say("board.undone", { deeds: spaced(tell(outcome.events).told) })] };
  if (own?.deeds.length) return tell(own.deeds);
  if (hasSideLog.value || store.ending.value) return tell([]);
  return tell(own && store.missed.value.length > 0 ? store.missed.value : turnUpTo(timeline, timeline.events.length));
}

function promptOf(store: Store): Phrase | false | undefined {
  const { own, game, placing, puzzle } = store.state.value;
  if (puzzle && !store.view.value?.turn.bonus) return wordPuzzle(puzzle, own !== null);
  const [view, tried, mayAct] = [store.view.value, store.tried.value, store.mayAct.value];
  if (game.purpose?.kind === "lesson" && game.status === "over" && placing.ending === "played")
    return say("lesson.scoring");
  if (isAway(store)) return say("board.away");
  if (!view || !own) return store.ending.value?.reason;
  if (own.cue && mayAct) return wordCue(view, own.cue);
  const { seat, turn } = view;
  if (store.company.value !== null) return say("board.solo.hand", { who: bold(seatName(store.cast.value, seat)) });
  if (!tried && !mayAct) return lastRoundOf(store.position.value, seat);
  if (turn.bonus) return say("board.prompt.bonus", { bonus: turn.bonus });
  if (tried?.length === 0) return say(own.plan ? "board.try.plan" : "board.try.prompt");
  // The button to continue a route needs the room, and says what to do.
  if (store.onward.value) return false;
  if (!tried && store.isLastTurn.value) return bold(say("board.prompt.last"));
  if (companyOf(view, seat).unfinished.length > 0) return say("board.prompt.open-end");
  return say(hasLink(view, seat) ? "board.prompt.turn" : "board.prompt.first");
}

/** For a player who waits in the last round. */
function lastRoundOf(position: Position, seat: Seat): Phrase | false {
  if (isSolo(position) || !isLastRound(position)) return false;
  return say(seat < (position.turn.seat ?? 0) ? "board.prompt.no-more" : "board.prompt.one-more");
}
