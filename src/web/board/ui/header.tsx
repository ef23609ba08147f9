import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isSolo } from "../../../engine/rules.ts";
import { isLastRound } from "../../../engine/turn.ts";
import { mapName, seatName } from "../../../text/names.ts";
import { bold, dotted, type Phrase, say } from "../../../text/phrase.ts";
import type { Store } from "../state/store.ts";
import { IconButton, type WithStore } from "./controls.tsx";
import { showDetails } from "./details.tsx";
import { Glyph } from "./icons.tsx";
import { plain, words } from "./words.tsx";

export function Header({ store }: WithStore): VNode {
  const { own, game } = store.state.value;
  const trying = store.tried.value !== null;
  const [headline, detail] = standing(store);
  const title = plain(dotted([headline, game.name ?? mapName(store.map), "Steam Power"]));
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <header class={own?.onTurn ? "header on-turn" : "header"}>
      <div class="standing" role="status">
        <h1>{words(headline)}</h1>
        <p>{words(detail)}</p>
      </div>
      {own && (
        <button type="button" class="pill" onClick={() => store.setTrying(!trying)}>
          <Glyph name={trying ? "close" : "try"} />
          <span>{words(say(trying ? "board.try.stop" : "board.try"))}</span>
        </button>
      )}
      <IconButton glyph="list" label={say("board.details")} onClick={showDetails} />
    </header>
  );
}

function standing(store: Store): [headline: Phrase, detail: Phrase] {
  const { own, game } = store.state.value;
  const [position, cast, scratch] = [store.position.value, store.cast.value, store.scratch.value];
  const { round, seat, actionsLeft, bonus } = position.turn;
  const solo = isSolo(position);
  if (scratch) {
    const count = say("board.try.count", { actions: scratch.moves.length });
    return [say("board.try.title"), dotted([own?.onTurn && !solo && bold(say("board.your-turn")), count])];
  }
  const ending = store.ending.value;
  if (ending) return [ending.headline, dotted([say("board.over"), game.name ?? mapName(store.map)])];
  const counted = solo
    ? say("board.solo-round", { round, rounds: position.rules.soloRounds })
    : say("round", { round });
  const when = isLastRound(position) ? say("board.last-round") : counted;
  const mover = say("board.their-turn", { who: seatName(cast, seat ?? game.mover) });
  if (game.status === "paused") return [say("board.paused"), when];
  if (!own?.onTurn) return [mover, dotted([when, !own && say("board.watching")])];
  const left = bonus ? say(`bonus.${bonus}`) : !solo && say("board.actions-left", { actions: actionsLeft });
  return [solo ? mover : say("board.your-turn"), dotted([left, when])];
}
