import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { groupBy } from "../../../engine/lists.ts";
import { wordEvents } from "../../../text/events.ts";
import { say } from "../../../text/phrase.ts";
import { language, plain, words } from "../../page/words.tsx";
import type { WithStore } from "../state/store.ts";

const desktop = matchMedia("(min-aspect-ratio: 6 / 5) and (min-width: 560px) and (min-height: 561px)");

/** Whether the screen has room for the log beside the map. */
export const hasSideLog = signal(desktop.matches);
desktop.addEventListener("change", ({ matches }) => {
  hasSideLog.value = matches;
});

export function SideLog({ store }: WithStore): VNode | null {
  if (!hasSideLog.value) return null;
  return (
    <section class="side-log" tabIndex={0} aria-label={plain(say("board.log"))}>
      <Log store={store} />
    </section>
  );
}

/** Every finished turn, the latest round first. */
export function Log({ store }: WithStore): VNode {
  const { events, views } = store.timeline.value;
  const rounds = useMemo(() => {
    const entries = groupBy(events.entries(), ([n]) => (views[n] ?? views.at(-1))?.turn.round ?? 1);
    return [...entries].toReversed().map(([round, played]) => (
      <div class="log" key={round}>
        <h2>{words(say("round", { round }))}</h2>
        {wordEvents(
          played.map(([, event]) => event),
          store.cast.peek(),
        ).map((line) => (
          <p>{words(line)}</p>
        ))}
      </div>
    ));
  }, [events, language.value]);
  return <>{rounds}</>;
}
