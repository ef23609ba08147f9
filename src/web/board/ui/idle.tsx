import type { VNode } from "preact";
import type { Event } from "../../../engine/event.ts";
import { companyOf } from "../../../engine/game.ts";
import { hasLink, isLinked } from "../../../engine/network.ts";
import { wordEvents } from "../../../text/events.ts";
import { dateTime } from "../../../text/mentions.ts";
import { hexName } from "../../../text/names.ts";
import { type Phrase, say, spaced } from "../../../text/phrase.ts";
import type { Store } from "../state/store.ts";
import { turnUpTo } from "../state/timeline.ts";
import { NO_TRACK, routedTo } from "../state/track.ts";
import type { WithStore } from "./controls.tsx";
import { hasSideLog } from "./log.tsx";
import { wordBoardRefusal } from "./refusals.ts";
import { words } from "./words.tsx";

/** The sheet with nothing chosen: what has just happened, and what to do next. */
export function Idle({ store }: WithStore): VNode {
  const at = store.playback.at.value;
  if (at !== null) return <Past store={store} at={at} />;
  const { game, next, own } = store.state.value;
  const note = store.note.value;
  const away = game.status !== "over" && game.seat !== null && game.players[game.seat]?.presence === "away";
  const prompt = away ? say("board.away") : promptOf(store);
  const due = store.mayAct.value && game.deadline !== null && say("due", { when: dateTime(game.deadline) });
  const [view, heading] = [store.view.value, store.mayAct.value && own?.heading];
  const goesOn = view && heading && !isLinked(view, heading.to, view.seat) && (view.turn.bonus ?? "track") === "track";
  const onward = goesOn ? routedTo(view, NO_TRACK, heading.to, heading.preference) : undefined;
  return (
    <>
      <Lines lines={newsOf(store)} />
      {note?.kind === "refused" && <p class="warning">{words(wordBoardRefusal(note.refusal, store.cast.value))}</p>}
      {prompt && (
        <p class="prompt">
          {words(prompt)} {due && <small>{words(due)}</small>}
        </p>
      )}
      {onward?.route && (
        <button type="button" class="chip" onClick={() => store.choose(onward)}>
          {words(say("board.continue", { city: hexName(store.map, onward.route.to) }))}
        </button>
      )}
      {away && (
        <button type="button" class="primary" onClick={() => store.sit()}>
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

function Lines({ lines }: { lines: readonly Phrase[] }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <div class="news" tabIndex={0}>
      {lines.map((line) => (
        <p>{words(line)}</p>
      ))}
    </div>
  );
}

function newsOf(store: Store): Phrase[] {
  const tell = (events: readonly Event[]): Phrase[] => wordEvents(events, store.cast.value);
  const [note, scratch, timeline] = [store.note.value, store.scratch.value, store.timeline.value];
  const { own } = store.state.value;
  if (scratch) return tell(scratch.events.slice(-1));
  if (note?.kind === "undid") return [say("board.undone", { deeds: spaced(tell(note.events)) })];
  if (own?.deeds.length) return tell(own.deeds);
  if (hasSideLog.value) return [];
  return tell(own && store.missed.value.length > 0 ? store.missed.value : turnUpTo(timeline, timeline.events.length));
}

function promptOf({ view: { value: view }, tried, mayAct }: Store): Phrase | undefined {
  if (!view || (!tried.value && !mayAct.value)) return undefined;
  const { seat, turn } = view;
  if (turn.bonus) return say("board.prompt.bonus", { bonus: turn.bonus });
  if (tried.value?.length === 0) return say("board.try.prompt");
  if (companyOf(view, seat).unfinished.length > 0) return say("board.prompt.open-end");
  return say(hasLink(view, seat) ? "board.prompt.turn" : "board.prompt.first");
}
