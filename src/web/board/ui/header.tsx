import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isSolo } from "../../../engine/rules.ts";
import { isLastRound } from "../../../engine/turn.ts";
import { mapName, seatName } from "../../../text/names.ts";
import { bold, dotted, type Phrase, say } from "../../../text/phrase.ts";
import { Chip, IconButton } from "../../page/controls.tsx";
import { Glyph } from "../../page/icons.tsx";
import { plain, words } from "../../page/words.tsx";
import { countedPosition } from "../state/scene.ts";
import type { Store, WithStore } from "../state/store.ts";
import { openMenu } from "./menu/menu.tsx";
import { Worths } from "./menu/scores.tsx";

export function Header({ store }: WithStore): VNode {
  const { own, game } = store.state.value;
  const [headline, detail] = standing(store);
  const title = plain(dotted([headline, game.name ?? mapName(store.map), "Steam Power"]));
  useEffect(() => {
    document.title = title;
  }, [title]);
  const closing = !store.ending.value && isLastRound(store.position.value);
  return (
    <header class={`header${own?.onTurn ? " on-turn" : ""}${closing ? " last-round" : ""}`}>
      {closing && <Glyph name="flag" />}
      <div class="standing" role="status">
        <h1>{words(headline)}</h1>
        <p>{words(detail)}</p>
      </div>
      {store.tried.value ? (
        <Chip label={say("board.try.stop")} onClick={() => store.setTrying(false)} />
      ) : (
        <button type="button" class="worths" title={plain(say("board.worth"))} onClick={openMenu}>
          <span class="spoken">{words(say("board.worth"))}</span>
          <Worths position={countedPosition(store)} />
        </button>
      )}
      <IconButton glyph="list" label={say("board.menu")} onClick={openMenu} />
    </header>
  );
}

function standing(store: Store): [headline: Phrase, detail: Phrase] {
  const { own, game } = store.state.value;
  const [position, cast, scratch] = [store.position.value, store.cast.value, store.scratch.value];
  const { round, seat, actionsLeft, bonus } = position.turn;
  const solo = isSolo(position);
  const yours = say(store.isLastTurn.value ? "board.your-last-turn" : "board.your-turn");
  if (scratch) {
    const count = say("board.try.count", { actions: scratch.moves.length });
    return [say("board.try.title"), dotted([own?.onTurn && !solo && bold(yours), count])];
  }
  const ending = store.ending.value;
  // The last turns are still being played out, and the count is to come.
  if (ending && store.isFinaleDue.value) return [say("board.over"), dotted([game.name ?? mapName(store.map)])];
  if (ending) return [ending.headline, dotted([say("board.over"), game.name ?? mapName(store.map)])];
  const counted = solo
    ? say("board.solo-round", { round, rounds: position.rules.soloRounds })
    : say("round", { round });
  const when = isLastRound(position) ? bold(say("board.last-round")) : counted;
  const mover = say("board.their-turn", { who: seatName(cast, seat ?? game.mover) });
  if (game.status === "paused") return [say("board.paused"), when];
  if (!own?.onTurn) return [mover, dotted([when, !own && say("board.watching")])];
  const left = bonus ? say(`bonus.${bonus}`) : !solo && say("board.actions-left", { actions: actionsLeft });
  return [solo ? mover : yours, dotted([left, when])];
}
