import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { wordEvent } from "../../../text/events.ts";
import { bold, say, spaced } from "../../../text/phrase.ts";
import { shareLine, wordSolutionReasons } from "../../../text/puzzles.ts";
import { Chip, Lines, Title } from "../../page/controls.tsx";
import { plain, words } from "../../page/words.tsx";
import type { BoardPuzzle } from "../../protocol.ts";
import type { Store, WithStore } from "../state/store.ts";

type Props = WithStore & { readonly puzzle: BoardPuzzle };

/** After a try: the next one, or the solution and a line to share. */
export function PuzzleWays({ store, puzzle }: Props): VNode {
  const isCopied = useSignal(false);
  if (puzzle.state === "open")
    return <Chip label={say("button.try-again")} leading onClick={() => store.ask({ type: "puzzle" })} />;
  // A page that is not served securely has no clipboard, and shows the line instead.
  const copy = async (): Promise<void> => {
    isCopied.value = true;
    await navigator.clipboard?.writeText(plain(shareLine(puzzle))).catch(() => {});
  };
  return (
    <>
      <Chip label={say("button.solution")} leading onClick={() => playSolution(store, puzzle)} />
      <Chip label={isCopied.value ? shareLine(puzzle) : say("puzzle.copy")} onClick={copy} />
    </>
  );
}

export function Solution({ store, puzzle, made }: Props & { made: number }): VNode {
  const cast = store.cast.value;
  const steps = (puzzle.solution?.events ?? []).slice(0, made).filter(({ did }) => did !== "skip");
  return (
    <>
      <Title text={say("button.solution")} onClose={() => store.coach.playOut(null)} />
      <div class="reading" tabIndex={0}>
        <Lines lines={steps.map((event, n) => spaced([bold(`${n + 1}.`), wordEvent(event, cast)]))} scrolls={false} />
        {puzzle.idea && <p class="hint">{words(say("puzzle.why", { idea: say(`idea.${puzzle.idea}`) }))}</p>}
        <Lines lines={wordSolutionReasons(cast, puzzle)} scrolls={false} />
      </div>
      <Chip label={say("puzzle.again")} onClick={() => playSolution(store, puzzle)} />
    </>
  );
}

function playSolution(store: Store, { view, solution }: BoardPuzzle): void {
  store.showFinale(false);
  store.coach.playOut({ view: { ...view, map: store.map }, events: solution?.events ?? [] });
}
