import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { say } from "../../text/phrase.ts";
import { roundName } from "../../text/tournaments.ts";
import { plain, words } from "../page/words.tsx";
import type { PageProps } from "./props.ts";
import { Seats, titleOf } from "./tables.tsx";

/** A knockout's rounds side by side. Each is seated afresh, so it marks who went on and draws no lines ahead. */
export function Bracket({ overview: { rounds, status }, userId, boardAt }: PageProps): VNode {
  const bracket = useRef<HTMLElement>(null);
  // The latest round is at its far end.
  useEffect(() => bracket.current?.scrollTo({ left: bracket.current.scrollWidth }), [rounds.length]);
  return (
    <>
      <section ref={bracket} class="bracket" tabIndex={0} aria-label={plain(say("overview.tab.bracket"))}>
        {rounds.map((round) => (
          <div class="stage">
            <h2>{words(roundName(round))}</h2>
            {round.tables.map((table) => (
              <a class="table" href={table.gameId === null ? undefined : boardAt(table.gameId)}>
                {!round.final && <h3>{words(titleOf(round, table))}</h3>}
                <Seats table={table} userId={userId} />
              </a>
            ))}
          </div>
        ))}
        {status === "running" && !rounds.at(-1)?.final && (
          <div class="stage">
            <h2>{words(say("overview.next-round"))}</h2>
            <p class="table hint">{words(say("overview.not-seated"))}</p>
          </div>
        )}
      </section>
      <p class="hint">{words(say("overview.through"))}</p>
    </>
  );
}
