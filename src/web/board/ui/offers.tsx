import type { VNode } from "preact";
import { draftOf } from "../../../planning/drafts/draft.ts";
import { dateTime } from "../../../text/mentions.ts";
import { seatName } from "../../../text/names.ts";
import { bold, dotted, say, spaced } from "../../../text/phrase.ts";
import { wordPlan, wordPlanOutcome } from "../../../text/plans.ts";
import { orderPhrase } from "../../../text/reasons.ts";
import type { WithStore } from "./controls.tsx";
import { Chip, Lines } from "./controls.tsx";
import { showDetails } from "./details.tsx";
import { words } from "./words.tsx";

/** What the player has left for themselves, and any holiday that bears on the turn. */
export function Reminders({ store }: WithStore): VNode | null {
  const { own, game } = store.state.value;
  const [cast, position] = [store.cast.value, store.position.value];
  if (store.tried.value) return null;
  const until = game.players[game.mover]?.awayUntil ?? null;
  const when = dateTime(until ?? 0);
  const plan = own?.plan?.steps.length ? own.plan : undefined;
  const outcome = plan?.fault ?? own?.planOutcome;
  const steps = own && plan ? wordPlan({ ...position, seat: own.seat, hand: own.hand }, plan) : [];
  const lines = [
    until !== null &&
      (own?.onTurn ? say("away.own", { when }) : say("away.theirs", { who: seatName(cast, game.mover), when })),
    game.sealedUntil !== null &&
      game.status === "over" &&
      say("challenge.sealed", { when: dateTime(game.sealedUntil) }),
    own?.note && spaced(["📝", own.note]),
    plan && dotted([bold(say("plan.title")), ...steps]),
  ];
  return (
    <>
      <Lines lines={lines.flatMap((line) => line || [])} />
      {outcome && (
        <p class={outcome.code === "plan.played" ? "hint" : "warning"}>
          {words(wordPlanOutcome(outcome, cast, !plan))}
        </p>
      )}
    </>
  );
}

/** The chips for whatever else can be done now. */
export function Offers({ store }: WithStore): VNode | null {
  const { own, game } = store.state.value;
  const view = store.view.value;
  if (store.tried.value) {
    const playable = own?.onTurn && store.scratch.value?.moves[0]?.order.seat === own.seat;
    return playable ? <Chip label={say("board.try.for-real")} onClick={() => store.playTried()} /> : null;
  }
  const cue = store.mayAct.value && own?.cue;
  const planned = Boolean(own?.plan?.steps.length);
  const thinking = store.waiting.value?.request.type === "hint";
  return (
    <>
      {cue && view && <Chip label={say("button.show-me")} onClick={() => store.choose(draftOf(view, cue.order))} />}
      {own?.mayHint && store.mayAct.value && (
        <Chip label={say(thinking ? "board.thinking" : "button.hint")} onClick={() => store.ask({ type: "hint" })} />
      )}
      {own?.plan && (
        <Chip label={say(planned ? "board.plan.change" : "button.plan")} onClick={() => store.editPlan()} />
      )}
      {planned && <Chip label={say("button.drop-plan")} onClick={() => store.dropPlan()} />}
      {store.ending.value && store.isScored.value && <Chip label={say("board.final")} onClick={showDetails} />}
      {game.may.review && <Chip label={say("button.review")} onClick={() => store.askForReview()} />}
      {game.may.record && <Chip label={say("button.export")} onClick={() => store.ask({ type: "record" })} />}
      {game.purpose?.kind === "challenge" && !own && (
        <Chip label={say("button.ranking")} onClick={() => store.ask({ type: "ranking" })} />
      )}
    </>
  );
}

export function SavePlan({ store }: WithStore): VNode | null {
  const [moves, displaced, { own }] = [store.plannable.value, store.displacedPlan.value, store.state.value];
  if (moves.length === 0 || !own) return null;
  const whole = moves.length === store.scratch.value?.moves.length;
  const view = { ...store.position.value, seat: own.seat, hand: own.hand };
  const steps = displaced && dotted(displaced.steps.map(({ order, heading }) => orderPhrase(view, order, heading?.to)));
  return (
    <>
      {steps && <p class="warning">{words(say("board.plan.replaces", { steps }))}</p>}
      <button type="button" class="primary" aria-disabled={store.held.value} onClick={() => store.savePlan()}>
        {words(say(whole ? "board.plan.save" : "board.plan.save-first", { actions: moves.length }))}
      </button>
    </>
  );
}
