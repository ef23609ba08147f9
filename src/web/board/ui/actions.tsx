import type { VNode } from "preact";
import type { Draft } from "../../../planning/drafts/draft.ts";
import { NO_TRACK } from "../../../planning/drafts/track.ts";
import { type Phrase, say } from "../../../text/phrase.ts";
import { Glyph, type GlyphName } from "../../page/icons.tsx";
import { plain, words } from "../../page/words.tsx";
import type { WithStore } from "../state/store.ts";

interface ActionProps {
  readonly name: GlyphName;
  readonly label: Phrase;
  readonly pressed?: boolean;
  readonly usable: boolean;
  readonly onClick: () => void;
}

/** It is never `disabled`, which would take the keyboard's focus from it. */
function Action({ name, label, pressed, usable, onClick }: ActionProps): VNode {
  return (
    <button
      type="button"
      data-action={name}
      aria-pressed={pressed}
      aria-disabled={!usable}
      onClick={() => usable && onClick()}
    >
      <Glyph name={name} />
      {words(label)}
    </button>
  );
}

/** Every action but fulfilling, which begins on a card. */
export function Actions({ store }: WithStore): VNode {
  const bonus = store.view.value?.turn.bonus;
  const scratch = store.scratch.value;
  const free = !store.waiting.value;
  const mayUndo = scratch ? scratch.moves.length > 0 : store.state.value.own?.mayUndo === true;
  const action = (draft: Draft & { kind: GlyphName }, label: Phrase): VNode => {
    const chosen = store.draft.value?.kind === draft.kind;
    return (
      <Action
        name={draft.kind}
        label={label}
        pressed={chosen}
        usable={
          free &&
          (!bonus || draft.kind === bonus || draft.kind === "skip") &&
          !(draft.kind === "draw" && store.state.value.puzzle)
        }
        onClick={() => store.choose(chosen ? null : draft)}
      />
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
      <Action name="undo" label={say("board.undo")} usable={free && mayUndo} onClick={() => store.undo()} />
      <Action
        name="try"
        label={say("board.try")}
        pressed={scratch !== null}
        // A puzzle has three tries.
        usable={free && !store.state.value.puzzle}
        onClick={() => store.setTrying(!scratch)}
      />
    </section>
  );
}
