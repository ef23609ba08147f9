import type { VNode } from "preact";
import type { Event } from "../../../engine/event.ts";
import { companyOf } from "../../../engine/game.ts";
import { hasLink } from "../../../engine/network.ts";
import { wordCue } from "../../../text/advice.ts";
import { wordEvents } from "../../../text/events.ts";
import { dateTime } from "../../../text/mentions.ts";
import { hexName } from "../../../text/names.ts";
import { type Phrase, say, spaced } from "../../../text/phrase.ts";
import type { Store } from "../state/store.ts";
import { turnUpTo } from "../state/timeline.ts";
import type { WithStore } from "./controls.tsx";
import { Chip, Lines } from "./controls.tsx";
import { hasSideLog } from "./log.tsx";
import { Offers, Reminders, SavePlan } from "./offers.tsx";
import { wordBoardRefusal } from "./refusals.ts";
import { Ranking, Review } from "./review.tsx";
import { words } from "./words.tsx";

/** The sheet with nothing chosen: what has just happened, and what to do next. */
export function Idle({ store }: WithStore): VNode {
  const [at, review, ranking] = [store.playback.at.value, store.coach.review.value, store.coach.ranking.value];
  if (review) return <Review store={store} review={review} />;
  if (ranking) return <Ranking store={store} ranking={ranking} />;
  if (at !== null) return <Past store={store} at={at} />;
  const { game, next, own } = store.state.value;
  const outcome = store.outcome.value;
  const away = game.status !== "over" && game.seat !== null && game.players[game.seat]?.presence === "away";
  const prompt = away ? say("board.away") : promptOf(store);
  const due = store.mayAct.value && game.deadline !== null && say("due", { when: dateTime(game.deadline) });
  const reason = store.ending.value?.reason;
  const onward = store.onward.value;
  return (
    <>
      <Lines lines={newsOf(store)} />
      {outcome?.kind === "refused" && (
        <p class="warning">{words(wordBoardRefusal(outcome.refusal, store.cast.value))}</p>
      )}
      {reason && <p class="prompt">{words(reason)}</p>}
      {prompt && (
        <p class="prompt">
          {words(prompt)} {due && <small>{words(due)}</small>}
        </p>
      )}
      <Reminders store={store} />
      <div class="choices wrapped">
        {onward && (
          <Chip
            label={say("board.continue", { city: hexName(store.map, onward.route.to) })}
            onClick={() => store.choose(onward)}
          />
        )}
        <Offers store={store} />
      </div>
      <SavePlan store={store} />
      {away && (
        <button type="button" class="primary" onClick={() => store.ask({ type: "sit" })}>
          {words(say("board.sit"))}
        </button>
      )}
      {next && !own?.onTurn && !store.tried.value && (
        <a class="primary" href={`./${next.id}`}>
          {words(spaced([say("board.next-game"), next.name && "·", next.name]))}
        </a>
      )}
    </>
  );
}

function Past({ store, at }: WithStore & { at: number }): VNode {
  const timeline = store.timeline.value;
  const over = store.state.value.game.status === "over";
  const round = timeline.views[Math.max(0, at - 1)]?.turn.round ?? 1;
  return (
    <>
      <div class="title">
        <h2>{words(say("round", { round }))}</h2>
        {!over && (
          <button type="button" class="chip" onClick={() => store.playback.show(null)}>
            {words(say("board.skip-playback"))}
          </button>
        )}
      </div>
      <Lines lines={wordEvents(turnUpTo(timeline, at), store.cast.value)} />
    </>
  );
}

function newsOf(store: Store): Phrase[] {
  const tell = (events: readonly Event[]): Phrase[] => wordEvents(events, store.cast.value);
  const [outcome, scratch, timeline] = [store.outcome.value, store.scratch.value, store.timeline.value];
  const { own } = store.state.value;
  if (scratch) return tell(scratch.events.slice(-1));
  if (outcome?.kind === "undid") return [say("board.undone", { deeds: spaced(tell(outcome.events)) })];
  if (own?.deeds.length) return tell(own.deeds);
  if (hasSideLog.value) return [];
  return tell(own && store.missed.value.length > 0 ? store.missed.value : turnUpTo(timeline, timeline.events.length));
}

function promptOf({ view: { value: view }, state, tried, mayAct }: Store): Phrase | undefined {
  const { own, game, placing } = state.value;
  if (game.purpose?.kind === "lesson" && game.status === "over" && placing.ending === "played")
    return say("lesson.scoring");
  if (view && own?.cue && mayAct.value) return wordCue(view, own.cue);
  if (!view || (!tried.value && !mayAct.value)) return undefined;
  const { seat, turn } = view;
  if (turn.bonus) return say("board.prompt.bonus", { bonus: turn.bonus });
  if (tried.value?.length === 0) return say(own?.plan ? "board.try.plan" : "board.try.prompt");
  if (companyOf(view, seat).unfinished.length > 0) return say("board.prompt.open-end");
  return say(hasLink(view, seat) ? "board.prompt.turn" : "board.prompt.first");
}
