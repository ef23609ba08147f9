import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { wordGivingUp } from "../../../../text/conclusions.ts";
import { dotted, say } from "../../../../text/phrase.ts";
import { LONGEST_NOTE, tidyName } from "../../../../util/strings.ts";
import { Chip } from "../../../page/controls.tsx";
import { words } from "../../../page/words.tsx";
import type { WithStore } from "../../state/store.ts";

export function NoteForm({ store }: WithStore): VNode {
  const saved = store.state.value.own?.note ?? "";
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? saved;
  const changed = tidyName(text) !== saved;
  return (
    <form
      class="own"
      onSubmit={(event) => {
        event.preventDefault();
        if (changed) store.ask({ type: "note", text });
      }}
    >
      <h3>
        <label for="note">{words(dotted([say("note.title"), say("note.label")]))}</label>
      </h3>
      <textarea
        id="note"
        rows={2}
        maxLength={LONGEST_NOTE}
        value={text}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <button type="submit" class="chip" aria-disabled={!changed || store.waiting.value !== null}>
        {words(say(typed !== null && !changed ? "board.note.saved" : "board.note.save"))}
      </button>
    </form>
  );
}

/** For a private game, which no typed command reaches. */
export function Resign({ store, onDone }: WithStore & { onDone: () => void }): VNode {
  const [asking, setAsking] = useState(false);
  const resign = (): void => {
    store.ask({ type: "resign" });
    onDone();
  };
  if (!asking) {
    return (
      <div class="own">
        <Chip label={say("button.resign")} onClick={() => setAsking(true)} />
      </div>
    );
  }
  return (
    <div class="own">
      <p class="warning">{words(wordGivingUp(store.state.value.game))}</p>
      <div class="choices wrapped">
        <Chip label={say("button.keep")} onClick={() => setAsking(false)} />
        <Chip label={say("button.resign")} onClick={resign} />
      </div>
    </div>
  );
}
