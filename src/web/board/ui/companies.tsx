import type { VNode } from "preact";
import { count, must } from "../../../engine/lists.ts";
import { isSolo } from "../../../engine/rules.ts";
import { scoresOf } from "../../../engine/score.ts";
import { seatPaint } from "../../../render/palette.ts";
import { seatIcon } from "../../../text/icons.ts";
import { seatColour } from "../../../text/names.ts";
import { joined, say } from "../../../text/phrase.ts";
import { countedPosition } from "../state/scene.ts";
import type { WithStore } from "./controls.tsx";
import { showDetails } from "./details.tsx";
import { Glyph } from "./icons.tsx";
import { plain, words } from "./words.tsx";

/** Each company's points, money and progress. In solo, a tap shows its hand. */
export function Companies({ store }: WithStore): VNode {
  const position = countedPosition(store);
  const { own, game } = store.state.value;
  const scores = scoresOf(position);
  const real = store.tried.value ? scoresOf(store.position.value) : scores;
  const solo = isSolo(position);
  const scored = store.isScored.value;
  const target = position.rules.contractsToEnd;
  const active = store.tried.value || (solo && own) ? store.view.value?.seat : position.turn.seat;
  return (
    <ul class="companies" data-count={scores.length} aria-label={plain(say("board.companies"))}>
      {position.companies.map(({ money, fulfilled }, seat) => {
        const name = store.cast.value.names[seat] ?? seatColour(seat);
        const points = must(scores[seat]).total;
        const change = points - must(real[seat]).total;
        const tokens = count(position.bag, (token) => token === seat);
        const yours = !solo && seat === game.seat;
        const progress = solo
          ? say("board.tokens", { tokens })
          : say("board.progress", { done: fulfilled.length, target });
        const label = [
          name,
          yours && say("board.you"),
          scored && say("points", { points }),
          say("money", { money }),
          progress,
        ];
        return (
          <li key={seat} style={{ "--company": seatPaint(seat).fill }}>
            <button
              type="button"
              class={yours ? "company yours" : "company"}
              aria-current={scored && seat === active}
              onClick={() => (solo && own ? store.lookAt(seat) : showDetails())}
            >
              <span class="spoken">{plain(joined(label, ", "))}</span>
              <span class="name" aria-hidden="true">
                {words(seatIcon(seat))}
                <bdi>{words(name)}</bdi>
              </span>
              <span class="points" aria-hidden="true">
                <b>{scored ? points : "–"}</b>
                {change === 0 ? (
                  <small>{scored && words(say("board.points-unit", { points }))}</small>
                ) : (
                  <small class="change">{change > 0 ? `+${change}` : `−${-change}`}</small>
                )}
              </span>
              <span class="money" aria-hidden="true">
                {words(say("money", { money }))}
              </span>
              <span class="progress" aria-hidden="true">
                {!solo && <Glyph name="contract" />}
                {solo ? "●".repeat(tokens) : `${fulfilled.length}/${target}`}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
