import type { VNode } from "preact";
import { count, must } from "../../../engine/lists.ts";
import { isSolo } from "../../../engine/rules.ts";
import { scoresOf } from "../../../engine/score.ts";
import { seatIcon } from "../../../text/icons.ts";
import { seatColour } from "../../../text/names.ts";
import { joined, say } from "../../../text/phrase.ts";
import { Glyph, livery } from "../../page/icons.tsx";
import { plain, words } from "../../page/words.tsx";
import { countedPosition } from "../state/scene.ts";
import type { WithStore } from "../state/store.ts";
import { openMenu } from "./menu/menu.tsx";
import { Name } from "./name.tsx";

/** Each company's points, money, progress and hand size. In solo, a tap shows its hand. */
export function Companies({ store }: WithStore): VNode {
  const position = countedPosition(store);
  const { own, game } = store.state.value;
  const cast = store.cast.value;
  const scores = scoresOf(position);
  const real = store.tried.value ? scoresOf(store.position.value) : scores;
  const solo = isSolo(position);
  const scored = store.isScored.value;
  // Neither solo nor the lesson ends by a number of contracts.
  const target = solo || game.purpose?.kind === "lesson" ? undefined : position.rules.contractsToEnd;
  const active = store.tried.value || (solo && own) ? store.view.value?.seat : position.turn.seat;
  return (
    <ul class="companies" data-count={scores.length} aria-label={plain(say("board.companies"))}>
      {position.companies.map(({ money, fulfilled: { length: done } }, seat) => {
        const points = must(scores[seat]).total;
        const change = points - must(real[seat]).total;
        const tokens = count(position.bag, (token) => token === seat);
        const cards = position.handSizes[seat] ?? 0;
        const yours = !solo && seat === game.seat;
        const label = [
          cast.names[seat] ?? seatColour(seat),
          yours && say("board.you"),
          scored && say("points", { points }),
          say("money", { money }),
          solo && say("board.tokens", { tokens }),
          target ? say("board.progress", { done, target }) : say("board.fulfilled", { done }),
          say("board.cards", { cards }),
        ];
        return (
          <li key={seat} style={livery(seat)}>
            <button
              type="button"
              class={yours ? "company yours" : "company"}
              data-seat={seat}
              aria-current={scored && seat === active}
              onClick={() => (solo && own ? store.lookAt(seat) : openMenu())}
            >
              <span class="spoken">{plain(joined(label, ", "))}</span>
              <span class="plate" aria-hidden="true">
                {words(seatIcon(seat))}
                <Name cast={cast} seat={seat} />
              </span>
              <span class="points" aria-hidden="true">
                <b>{scored ? points : "–"}</b>
                {change === 0 ? (
                  <small>{scored && words(say("board.points-unit", { points }))}</small>
                ) : (
                  <small class="change">{change > 0 ? `+${change}` : `−${-change}`}</small>
                )}
              </span>
              <span class="money" data-purse={seat} aria-hidden="true">
                {words(say("money", { money }))}
              </span>
              <span class="progress" aria-hidden="true">
                {!solo && <Glyph name="contract" />}
                {solo ? "●".repeat(tokens) : target ? `${done}/${target}` : done}
              </span>
              <span class="cards" aria-hidden="true">
                <Glyph name="draw" />
                {cards}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
