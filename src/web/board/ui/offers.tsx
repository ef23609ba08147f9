import type { VNode } from "preact";
import { isSolo } from "../../../engine/rules.ts";
import { dateTime } from "../../../text/mentions.ts";
import { seatName } from "../../../text/names.ts";
import { bold, dotted, say, spaced } from "../../../text/phrase.ts";
import { wordPlan, wordPlanOutcome } from "../../../text/plans.ts";
import { draftOf } from "../state/draft.ts";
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
    const playable = own?.onTurn && store.scratch.value?.orders[0]?.seat === own.seat;
    return playable ? <Chip label={say("board.try.for-real")} onClick={() => store.playTried()} /> : null;
  }
  const cue = store.mayAct.value && own?.cue;
  const planned = Boolean(own?.plan?.steps.length);
  const open = game.status === "over" && game.sealedUntil === null;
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
      {planned && <Chip label={say("button.drop-plan")} onClick={() => store.plan([])} />}
      {game.status === "over" && <Chip label={say("board.final")} onClick={showDetails} />}
      {open && !isSolo(game) && <Chip label={say("button.review")} onClick={() => store.ask({ type: "review" })} />}
      {open && <Chip label={say("button.export")} onClick={() => store.ask({ type: "record" })} />}
      {game.purpose?.kind === "challenge" && !own && (
        <Chip label={say("button.ranking")} onClick={() => store.ask({ type: "ranking" })} />
      )}
    </>
  );
}

export function SavePlan({ store }: WithStore): VNode | null {
  const orders = store.plannable.value;
  if (orders.length === 0) return null;
  const whole = orders.length === store.scratch.value?.orders.length;
  return (
    <button type="button" class="primary" onClick={() => store.plan(orders)}>
      {words(say(whole ? "board.plan.save" : "board.plan.save-first", { actions: orders.length }))}
    </button>
  );
}
