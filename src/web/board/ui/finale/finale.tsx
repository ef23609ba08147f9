import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { leadOf, partsOf } from "../../../../engine/lead.ts";
import { must, sum } from "../../../../engine/lists.ts";
import { scoresOf } from "../../../../engine/score.ts";
import type { Conclusion } from "../../../../games/index.ts";
import { seatName } from "../../../../text/names.ts";
import { joined, type Phrase, say, spaced } from "../../../../text/phrase.ts";
import { wordPuzzle } from "../../../../text/puzzles.ts";
import { Chip } from "../../../page/controls.tsx";
import { Glyph, livery } from "../../../page/icons.tsx";
import { Modal } from "../../../page/modal.tsx";
import { plain, words } from "../../../page/words.tsx";
import { prefersStillness } from "../../map/motion.ts";
import type { Store, WithStore } from "../../state/store.ts";
import { Name } from "../name.tsx";
import { WaysOn } from "../offers.tsx";
import { PART_SIGNS, Train } from "./train.tsx";

/** In milliseconds: before the first part is counted, and after each. */
const LEAD_IN = 600;
const BEAT = 1400;

/** The end of a game, once its last turns have been played out on the map. */
export function Finale({ store }: WithStore): VNode | null {
  const { conclusion } = store.state.value;
  if (!conclusion || !store.isFinaleDue.value || store.playback.at.value !== null) return null;
  return (
    <Modal kind="finale paper" label={say("board.final")} onClose={() => store.showFinale(false)}>
      {(close) => <Count store={store} conclusion={conclusion} close={close} />}
    </Modal>
  );
}

function Count({ store, conclusion, close }: WithStore & { conclusion: Conclusion; close: () => void }): VNode {
  const [position, cast, { placing }] = [store.position.value, store.cast.value, store.state.value];
  const [scores, parts] = [scoresOf(position), partsOf(position)];
  const verdict = parts.length + 1;
  const [step, setStep] = useState(prefersStillness() || !isDecidedByCount(conclusion) ? verdict : 0);
  const done = step >= verdict;
  useEffect(() => {
    const timer = done ? undefined : setTimeout(() => setStep((now) => now + 1), step === 0 ? LEAD_IN : BEAT);
    return () => clearTimeout(timer);
  }, [step]);

  const counted = parts.slice(0, step);
  const placeOf = (seat: number): number => (done && placing.seats[seat]?.place) || 0;
  const order = [...scores.keys()].toSorted((a, b) => placeOf(a) - placeOf(b));
  const latest = counted.at(-1);
  const most = Math.max(1, ...scores.map(({ total }) => total));
  return (
    <div class={done ? "count done" : "count"}>
      <p class="brand">{words(say("board.final"))}</p>
      <div class="verdict" role="status">
        <h2 key={step}>
          {words(done ? must(store.ending.value).headline : say(latest ? `board.score.${latest}` : "board.over"))}
        </h2>
        {done && <p>{words(reasonOf(store, conclusion))}</p>}
      </div>
      <ul class="lines">
        {order.map((seat) => {
          const score = must(scores[seat]);
          const result = conclusion.kind === "won" && done ? placing.seats[seat] : undefined;
          const told = counted.map((part) => spaced([say(`board.score.${part}`), score[part]?.toString()]));
          return (
            <li key={seat} class={result && placing.winners.includes(seat) ? "winner" : undefined} style={livery(seat)}>
              <span class="place">{result && words(result.forfeit ? "–" : say("place", { place: result.place }))}</span>
              <Name cast={cast} seat={seat} />
              {result?.forfeit && <small>{words(say("board.forfeit"))}</small>}
              <span class="spoken">{plain(joined(told, ", "))}</span>
              <b class="total">{sum(counted, (part) => score[part] ?? 0)}</b>
              <Train seat={seat} score={score} parts={parts} counted={step} most={most} />
            </li>
          );
        })}
      </ul>
      <p class="key" aria-hidden="true">
        {parts.map((part) => (
          <span>
            <Glyph name={PART_SIGNS[part]} />
            {words(say(`board.score.${part}`))}
          </span>
        ))}
      </p>
      <div class="choices wrapped">
        <Chip
          label={say(done ? "board.final.map" : "board.skip-playback")}
          onClick={done ? close : () => setStep(verdict)}
        />
        {done && <WaysOn store={store} />}
      </div>
    </div>
  );
}

/** Whether the points decided, so that counting them up leads to the result. */
function isDecidedByCount(conclusion: Conclusion): boolean {
  return conclusion.kind === "won" ? ["points", "contracts", "level"].includes(conclusion.why) : true;
}

function reasonOf({ state, position, cast, ending }: Store, conclusion: Conclusion): Phrase {
  if (state.value.puzzle) return wordPuzzle(state.value.puzzle, false);
  const onPoints = conclusion.kind === "won" && conclusion.why === "points";
  const lead = onPoints && leadOf(position.value, must(conclusion.winners[0]));
  const taught = state.value.game.purpose?.kind === "lesson" && state.value.placing.ending === "played";
  return spaced([
    lead && say("board.final.lead", { points: lead.points, who: seatName(cast.value, lead.runnerUp), part: lead.part }),
    ending.value?.reason,
    conclusion.kind === "solo" && say("board.final.solo"),
    taught && say("lesson.real-end", { contracts: position.value.rules.contractsToEnd }),
  ]);
}
