import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { say } from "../../../../text/phrase.ts";
import { IconButton } from "../../../page/controls.tsx";
import { Modal } from "../../../page/modal.tsx";
import { words } from "../../../page/words.tsx";
import type { WithStore } from "../../state/store.ts";
import { Log } from "../log.tsx";
import { Help, Rules } from "./help.tsx";
import { NoteForm, Resign } from "./own-tools.tsx";
import { Scores } from "./scores.tsx";

const PAGES = ["scores", "log", "help", "rules"] as const;

const shown = signal<(typeof PAGES)[number] | null>(null);

export function openMenu(): void {
  shown.value = "scores";
}

export function Menu({ store }: WithStore): VNode | null {
  const page = shown.value;
  if (!page) return null;
  const { own, game } = store.state.value;
  return (
    <Modal kind="menu paper" label={say("board.menu")} onClose={() => (shown.value = null)}>
      {(close) => (
        <>
          <header>
            {PAGES.map((each) => (
              <button type="button" class="tab" aria-pressed={each === page} onClick={() => (shown.value = each)}>
                {words(say(`board.menu.${each}`))}
              </button>
            ))}
            <IconButton glyph="close" label={say("board.close")} onClick={close} />
          </header>
          {/* It is only hidden, so that a half-typed note outlives a look at the rules. */}
          <div class="page" tabIndex={0} hidden={page !== "scores"}>
            <Scores store={store} />
            {own && <NoteForm store={store} />}
            {own && game.purpose && game.purpose.kind !== "puzzle" && <Resign store={store} onDone={close} />}
          </div>
          {page !== "scores" && (
            <div class="page" tabIndex={0} key={page}>
              {page === "log" && <Log store={store} />}
              {page === "help" && <Help store={store} />}
              {page === "rules" && <Rules store={store} />}
            </div>
          )}
        </>
      )}
    </Modal>
  );
}
