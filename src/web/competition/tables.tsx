import type { VNode } from "preact";
import type { OverviewRound, OverviewTable } from "../../competitions/index.ts";
import { must } from "../../engine/lists.ts";
import { seatIcon } from "../../text/icons.ts";
import { competitorName } from "../../text/overviews.ts";
import { say, type Text } from "../../text/phrase.ts";
import { words } from "../page/words.tsx";
import type { PageProps } from "./props.ts";
import { SmallBoard } from "./small-board.tsx";

/** One round's tables, the reader's own first. */
export function Tables({ overview: { rounds, shown, maps }, userId, boardAt }: PageProps): VNode {
  const round = rounds.find((it) => it.round === shown.round);
  const isOwn = ({ seats }: OverviewTable): number => Number(seats.some(({ who }) => who.userId === userId));
  return (
    <div class="tables">
      {round?.tables
        .toSorted((a, b) => isOwn(b) - isOwn(a))
        .map((table) => (
          <a key={table.number} class="table" href={table.gameId === null ? undefined : boardAt(table.gameId)}>
            <h2>
              {words(titleOf(round, table))} <small>{words(progressOf(table))}</small>
            </h2>
            {table.sketch && <SmallBoard map={must(maps[table.sketch.map])} sketch={table.sketch} />}
            <Seats table={table} userId={userId} />
          </a>
        ))}
    </div>
  );
}

export function titleOf({ final }: OverviewRound, { number }: OverviewTable): Text {
  return final ? say("tournament.final") : say("tournament.table", { number });
}

function progressOf({ seats, sketch }: OverviewTable): Text {
  if (seats.some(({ place }) => place !== null)) return say("tables.finished");
  return sketch ? say("overview.game-round", { round: sketch.round }) : say("tables.opening");
}

/** In turn order, and once the table has finished, by place. */
export function Seats({ table: { seats, sketch }, userId }: { table: OverviewTable; userId: string }): VNode {
  const ordered = [...seats.entries()].toSorted(
    ([, a], [, b]) => (a.place ?? 0) - (b.place ?? 0) || Number(b.through) - Number(a.through),
  );
  return (
    <ol class="seats">
      {ordered.map(([seat, { who, place, score, forfeit, through }]) => (
        <li
          data-own={who.userId === userId}
          data-through={through}
          data-moving={place === null && sketch?.mover === seat}
        >
          {words(seatIcon(seat))}
          <span>{words(competitorName(who))}</span>
          {place === 1 && <i>★</i>}
          <b>{forfeit ? words(say("overview.forfeit")) : (score ?? sketch?.scores[seat])}</b>
        </li>
      ))}
    </ol>
  );
}
