import type { VNode } from "preact";
import type { Draft } from "../../../planning/drafts/draft.ts";
import { draftOf } from "../../../planning/drafts/draft.ts";
import { wordCue, wordHint } from "../../../text/advice.ts";
import { type Parts, type Phrase, say, spaced } from "../../../text/phrase.ts";
import { Chip, IconButton } from "../../page/controls.tsx";
import { words } from "../../page/words.tsx";
import type { Store, WithStore } from "../state/store.ts";
import { Idle } from "./idle.tsx";
import { wordBoardRefusal } from "./refusals.ts";
import { contentOf } from "./sheets/index.ts";

interface SheetProps extends WithStore {
  readonly offline: boolean;
}

/** The panel that says what is going on, and holds Confirm. */
export function Sheet({ store, offline }: SheetProps): VNode {
  const draft = store.draft.value;
  return (
    <section class="sheet paper" tabIndex={-1} aria-live="polite" aria-busy={store.waiting.value !== null}>
      {draft ? <Drafted store={store} offline={offline} draft={draft} /> : <Idle store={store} />}
    </section>
  );
}

function Drafted({ store, offline, draft }: SheetProps & { draft: Draft }): VNode | null {
  const content = contentOf(store);
  if (!content) return null;
  const { title, gist, facts = [], warnings = [], hint, choices = [] } = content;
  const [preview, outcome, cast] = [store.preview.value, store.outcome.value, store.cast.value];
  const offered = choices.flatMap((choice) => choice || []);
  const endings = preview?.decision && preview.endings;
  // A draw says so itself, as it can never be undone.
  const unsaid = store.mayAct.value && endings?.final && !endings.ends && draft.kind !== "draw";
  const problems = [
    ...warnings,
    preview?.refusal && wordBoardRefusal({ code: "illegal-move", reason: preview.refusal }, cast),
    endings?.startsLastRound && say(endings.ends === "game" ? "fulfil.ends-game" : "fulfil.last-round"),
    outcome?.kind === "refused" && wordBoardRefusal(outcome.refusal, cast),
  ];
  const [view, cue] = [store.view.value, store.mayAct.value && store.state.value.own?.cue];
  const cancel = <IconButton glyph="close" label={say("board.cancel")} onClick={() => store.dismiss()} />;
  return (
    <>
      <div class="told">
        <div class="title">
          <h2>{words(title)}</h2>
          {gist && <span class="gist">{words(gist)}</span>}
          {!endings && cancel}
        </div>
        <Advice store={store} draft={draft} />
        <Sentences kind="facts" parts={[...facts, unsaid && say("ask.final")]} />
        <Sentences kind="warning" parts={problems} />
        <Sentences kind="hint" parts={[view && cue ? wordCue(view, cue) : hint]} />
      </div>
      {offered.length > 0 && (
        <div
          class={draft.kind === "fulfil" ? (draft.slot === undefined ? "choices tight" : "choices wrapped") : "choices"}
          aria-live="off"
        >
          {offered.map(({ label, draft: next, chosen }) => (
            <Chip label={label} pressed={chosen} onClick={() => store.choose(next)} />
          ))}
        </div>
      )}
      {endings && (
        <div class="decide">
          <button
            type="button"
            class={!store.mayAct.value ? "primary try" : offline ? "primary deferred" : "primary"}
            aria-disabled={store.held.value || store.waiting.value !== null}
            onClick={() => store.confirm()}
          >
            {words(confirmLabel(store, offline))}
          </button>
          {cancel}
        </div>
      )}
    </>
  );
}

/** The reasons for a hinted move. */
function Advice({ store, draft }: WithStore & { draft: Draft }): VNode | null {
  const [hinted, view] = [store.hint.value, store.view.value];
  const suggestion = store.state.value.own?.suggestion;
  const isSuggested =
    view &&
    suggestion &&
    JSON.stringify(draft) === JSON.stringify(draftOf(view, suggestion.order, { to: suggestion.heading }));
  if (isSuggested) return <p class="advice">{words(say("trial.suggested"))}</p>;
  if (hinted?.draft !== draft || !view) return null;
  const [, ...reasons] = wordHint(view, store.cast.value, hinted.hint);
  return (
    <div class="advice">
      {reasons.map((reason) => (
        <p>{words(reason)}</p>
      ))}
    </div>
  );
}

function Sentences({ kind, parts }: { kind: string; parts: Parts }): VNode | null {
  return parts.some(Boolean) ? <p class={kind}>{words(spaced(parts))}</p> : null;
}

function confirmLabel({ mayAct, preview, waiting, isLastTurn }: Store, offline: boolean): Phrase {
  if (waiting.value) return say(offline ? "board.unsent" : "board.sending");
  if (!mayAct.value) return say("board.try.move");
  const ends = preview.value?.endings.ends;
  const label = say(ends ? `board.confirm-${ends === "turn" && isLastTurn.value ? "last" : ends}` : "board.confirm");
  return offline ? say("board.confirm-offline", { label }) : label;
}
