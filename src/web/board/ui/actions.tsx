import type { VNode } from "preact";
import type { Draft } from "../../../planning/drafts/draft.ts";
import { NO_TRACK } from "../../../planning/drafts/track.ts";
import { type Phrase, say } from "../../../text/phrase.ts";
import type { WithStore } from "./controls.tsx";
import { Glyph, type GlyphName } from "./icons.tsx";
import { plain, words } from "./words.tsx";

/** Every action but fulfilling, which begins on a card. */
export function Actions({ store }: WithStore): VNode {
  const bonus = store.view.value?.turn.bonus;
  const scratch = store.scratch.value;
  const mayUndo = scratch ? scratch.moves.length > 0 : store.state.value.own?.mayUndo;
  const action = (draft: Draft & { kind: GlyphName }, label: Phrase): VNode => {
    const chosen = store.draft.value?.kind === draft.kind;
    return (
      <button
        type="button"
        data-action={draft.kind}
        aria-pressed={chosen}
        disabled={Boolean(bonus) && draft.kind !== bonus && draft.kind !== "skip"}
        onClick={() => store.choose(chosen ? null : draft)}
      >
        <Glyph name={draft.kind} />
        {words(label)}
      </button>
    );
  };
  return (
    <section class="actions" aria-label={plain(say("board.actions"))}>
      {action(NO_TRACK, say("board.track"))}
      {action({ kind: "factory" }, say("board.factory"))}
      {action({ kind: "draw" }, say("board.draw"))}
      {bonus
        ? action({ kind: "skip" }, say("board.skip"))
        : action({ kind: "money" }, say("board.money", { money: store.position.value.rules.moneyPerAction }))}
      <button type="button" data-action="undo" disabled={!mayUndo} onClick={() => store.undo()}>
        <Glyph name="undo" />
        {words(say("board.undo"))}
      </button>
    </section>
  );
}
