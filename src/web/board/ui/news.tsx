import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Event } from "../../../engine/event.ts";
import { groupBy, sum } from "../../../engine/lists.ts";
import { seatIcon } from "../../../text/icons.ts";
import { dotted, type Phrase, say } from "../../../text/phrase.ts";
import { Lines } from "../../page/controls.tsx";
import { Glyph } from "../../page/icons.tsx";
import { plain, words } from "../../page/words.tsx";

export interface NewsProps {
  /** What has happened, in words, and the events that those words tell. */
  readonly told: readonly Phrase[];
  readonly events: readonly Event[];
  readonly reminders: readonly Phrase[];
}

/**
 * What has happened, and what the player should remember. If the sheet cannot hold all of it, it is never cut off, but
 * folded to a sign for each action. A tap unfolds it over the map.
 */
export function News(props: NewsProps): VNode | null {
  const lines = [...props.told, ...props.reminders];
  return lines.length > 0 ? <Folding key={lines.map(plain).join()} {...props} /> : null;
}

function Folding({ told, events, reminders }: NewsProps): VNode {
  const [shape, setShape] = useState<"whole" | "folded" | "unfolded">("whole");
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (shape !== "whole" || !box) return undefined;
    const sizes = new ResizeObserver(() => box.scrollHeight > box.clientHeight + 1 && setShape("folded"));
    for (const it of [box, ...box.children]) sizes.observe(it);
    return () => sizes.disconnect();
  }, [shape]);
  const folded = shape === "folded";
  return (
    <div class={`bulletin ${shape}`} ref={element}>
      {shape !== "whole" && (
        <button
          type="button"
          class="fold"
          aria-expanded={!folded}
          onClick={() => setShape(folded ? "unfolded" : "folded")}
        >
          <span class="digest" aria-hidden="true">
            <Digest events={events} />
          </span>
          <span class="more">
            {words(say(folded ? "board.news.read" : "board.close"))}
            <Glyph name={folded ? "up" : "down"} />
          </span>
          {folded && reminders.length > 0 && <span class="reminded">{words(dotted(reminders))}</span>}
        </button>
      )}
      {folded ? (
        <p class="spoken">{told.map(plain).join(" ")}</p>
      ) : (
        <Lines lines={[...told, ...reminders]} scrolls={shape === "unfolded"} />
      )}
    </div>
  );
}

const BUILDING = ["track", "factory"] as const;
/** Beside points, the last two would read as so many cards or dollars. */
const SIGNED = [...BUILDING, "draw", "money"] as const;

/** For each company, the kinds of thing that it did, and its contracts' points. */
function Digest({ events }: Pick<NewsProps, "events">): VNode {
  return (
    <>
      {[...groupBy(events, ({ seat }) => seat)].map(([seat, deeds]) => {
        const points = sum(deeds, (deed) => (deed.did === "fulfil" ? deed.contract.points : 0));
        const kinds = (points > 0 ? BUILDING : SIGNED).filter((kind) => deeds.some(({ did }) => did === kind));
        return (
          <span>
            {words(seatIcon(seat))}
            {kinds.map((kind) => (
              <Glyph name={kind} />
            ))}
            {points > 0 && <b>+{points}</b>}
          </span>
        );
      })}
    </>
  );
}
