import type { VNode } from "preact";
import { draftOf } from "../../../planning/drafts/draft.ts";
import { dateTime } from "../../../text/mentions.ts";
import { hexName, seatName } from "../../../text/names.ts";
import { bold, dotted, type Phrase, say } from "../../../text/phrase.ts";
import { wordPlan, wordPlanOutcome } from "../../../text/plans.ts";
import { orderPhrase } from "../../../text/reasons.ts";
import { Chip } from "../../page/controls.tsx";
import { words } from "../../page/words.tsx";
import type { Store, WithStore } from "../state/store.ts";
import { PuzzleWays } from "./puzzle.tsx";

/** What the player has left for themselves, and any holiday that bears on the turn. */
export function remindersOf(store: Store): Phrase[] {
  const { own, game } = store.state.value;
  const [cast, position] = [store.cast.value, store.position.value];
  if (store.tried.value) return [];
  const until = game.players[game.mover]?.awayUntil ?? null;
  const when = dateTime(until ?? 0);
  const plan = own?.plan?.steps.length ? own.plan : undefined;
  const outcome = plan?.fault ?? own?.planOutcome;
  const worded = outcome && wordPlanOutcome(outcome, cast, !plan);
  const steps = own && plan ? wordPlan({ ...position, seat: own.seat, hand: own.hand }, plan) : [];
  const lines = [
    worded && (outcome.code === "plan.played" ? worded : bold(worded)),
    until !== null &&
      (own?.onTurn ? say("away.own", { when }) : say("away.theirs", { who: seatName(cast, game.mover), when })),
    game.sealedUntil !== null &&
      game.status === "over" &&
      say("challenge.sealed", { when: dateTime(game.sealedUntil) }),
    plan && dotted([bold(say("plan.title")), ...steps]),
    own?.note && dotted([bold(say("note.title")), own.note]),
  ];
  return lines.flatMap((line) => line || []);
}

/** Whether an AI is keeping the player's seat. */
export function isAway({ state }: Store): boolean {
  const { status, seat, players } = state.value.game;
  return status !== "over" && seat !== null && players[seat]?.presence === "away";
}

/** The chips for whatever else can be done now. */
export function Offers({ store }: WithStore): VNode | null {
  const { own, game } = store.state.value;
  const view = store.view.value;
  if (own && store.company.value !== null && !store.tried.value) {
    const label = say("board.solo.back", { who: seatName(store.cast.value, own.seat) });
    return <Chip label={label} onClick={() => store.lookAt(own.seat)} />;
  }
  if (store.tried.value) {
    const playable = own?.onTurn && store.scratch.value?.moves[0]?.order.seat === own.seat;
    return playable ? <Chip label={say("board.try.for-real")} onClick={() => store.playTried()} /> : null;
  }
  const onward = store.onward.value;
  const cue = store.mayAct.value && own?.cue;
  const planned = Boolean(own?.plan?.steps.length);
  const thinking = store.waiting.value?.request.type === "hint";
  return (
    <>
      {isAway(store) && <Chip label={say("board.sit")} leading onClick={() => store.ask({ type: "sit" })} />}
      <WaysOn store={store} />
      {onward && (
        <Chip
          label={say("board.continue", { city: hexName(store.map, onward.route.to) })}
          onClick={() => store.choose(onward)}
        />
      )}
      {cue && view && <Chip label={say("button.show-me")} onClick={() => store.choose(draftOf(view, cue.order))} />}
      {own?.suggestion && <Chip label={say("trial.better")} leading onClick={() => store.showSuggestion()} />}
      {own?.mayHint && store.mayAct.value && (
        <Chip label={say(thinking ? "board.thinking" : "button.hint")} onClick={() => store.ask({ type: "hint" })} />
      )}
      {own?.plan && (
        <Chip label={say(planned ? "board.plan.change" : "button.plan")} onClick={() => store.editPlan()} />
      )}
      {planned && <Chip label={say("button.drop-plan")} onClick={() => store.dropPlan()} />}
      {store.hasResult.value && <Chip label={say("board.final")} onClick={() => store.showFinale(true)} />}
      {game.may.record && <Chip label={say("button.export")} onClick={() => store.ask({ type: "record" })} />}
    </>
  );
}

/** Where someone who has nothing to do in this game can go next. */
export function WaysOn({ store }: WithStore): VNode {
  const { own, game, next, puzzle } = store.state.value;
  return (
    <>
      {next && !own?.onTurn && (
        <a class="chip leading" href={`./${next.id}`}>
          {words(dotted([say("board.next-game"), next.name]))}
        </a>
      )}
      {game.purpose?.kind === "lesson" && !own && (
        <Chip label={say("button.real-game")} leading onClick={() => store.ask({ type: "real-game" })} />
      )}
      {puzzle && !own && <PuzzleWays store={store} puzzle={puzzle} />}
      {game.purpose?.kind === "trial" && (
        <a class="chip" href={`./${game.purpose.of}?review`}>
          {words(say("button.first-review"))}
        </a>
      )}
      {game.may.review && <Chip label={say("button.review")} onClick={() => store.askForReview()} />}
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
      <button
        type="button"
        class="primary"
        aria-disabled={store.held.value || store.waiting.value !== null}
        onClick={() => store.savePlan()}
      >
        {words(say(whole ? "board.plan.save" : "board.plan.save-first", { actions: moves.length }))}
      </button>
    </>
  );
}
