import type { CorrectionView, Interventions, Removal } from "../../../competitions/index.ts";
import { must } from "../../../engine/lists.ts";
import { lines, say, spaced, type Text } from "../../../text/phrase.ts";
import { entrantName, tableName } from "../../../text/tournaments.ts";
import { control } from "../../controls.ts";
import type { Request } from "../../request.ts";
import type { Block, Button, Screen } from "../../screen.ts";
import { pageButtons, pageNote, pageOf } from "../../screen.ts";

// What organisers see of their corrections and removals, in tournaments and leagues alike.

const ROWS_PER_PAGE = 5;

export type Kind = "tournament" | "league";

interface Named {
  readonly id: number;
  readonly name: string;
}

export function correctedScreen(correction: CorrectionView): Screen {
  const { tournament, table, entrant } = correction;
  const stillOut = entrant.dropped && tournament.status === "running" && !tournament.division;
  return {
    text: lines([
      say("correction.made", { table: tableName(tournament, table) }),
      ...placeLines(correction),
      tournament.final && !table.final && say("correction.final-stays"),
      stillOut && say("correction.still-out", { who: entrantName(entrant) }),
    ]),
    rows: [[takeBackButton(correction)]],
  };
}

export function takenBackScreen(correction: CorrectionView): Screen {
  const table = tableName(correction.tournament, correction.table);
  return { text: lines([say("correction.taken-back", { table }), ...placeLines(correction)]) };
}

export function removedScreen(kind: Kind, competition: Named, removal: Removal): Screen {
  return {
    text: say("removal.made", { who: entrantName(removal), name: competition.name }),
    rows: [[letInButton(kind, competition, removal)]],
  };
}

export function letBackIn(request: Request, kind: Kind, { id, name }: Named, mark: string): Screen {
  return { text: say("removal.ended", { who: entrantName(request[`${kind}s`].letBackIn(id, mark)), name }) };
}

export function interventionsScreen(request: Request, kind: Kind, competition: Named, wanted: number): Screen {
  const page = pageOf(
    blocksFor(kind, competition, request[`${kind}s`].interventions(competition.id)),
    ROWS_PER_PAGE,
    wanted,
  );
  return {
    text: lines([
      say("interventions.title", { name: competition.name }),
      page.items.length === 0 && say("interventions.none"),
      pageNote(page),
    ]),
    blocks: page.items,
    rows: [pageButtons(page, (to) => control(`${kind}-interventions`, competition, to))],
  };
}

/** Only for an organiser, and only if there is something to undo. */
export function interventionsButton(request: Request, kind: Kind, competition: Named): Button | false {
  return (
    request[`${kind}s`].canUndo(competition.id) && {
      label: say("interventions.open"),
      action: control(`${kind}-interventions`, competition),
    }
  );
}

function blocksFor(kind: Kind, competition: Named, { corrections, removals }: Interventions): Block[] {
  return [
    ...corrections.map((correction) => {
      const { tournament, table, entrant } = correction;
      const { place } = must(table.outcome?.[table.entrants.findIndex(({ id }) => id === entrant.id)]);
      const text = say("correction.listed", { table: tableName(tournament, table), who: entrantName(entrant), place });
      return { text, button: takeBackButton(correction) };
    }),
    ...removals.map((removal) => ({
      text: say("removal.listed", { who: entrantName(removal) }),
      button: letInButton(kind, competition, removal),
    })),
  ];
}

function placeLines({ table: { entrants, outcome } }: CorrectionView): Text[] {
  return entrants
    .map((entrant, seat) => ({ entrant, ...must(outcome?.[seat]) }))
    .toSorted((a, b) => a.place - b.place)
    .map(({ entrant, place, forfeit }) =>
      spaced([say("place", { place }), entrantName(entrant), forfeit && say("correction.forfeit")]),
    );
}

function takeBackButton({ id, tournament }: CorrectionView): Button {
  return { label: say("interventions.take-back"), action: control("take-back", tournament, id) };
}

function letInButton(kind: Kind, competition: Named, { mark }: Removal): Button {
  return { label: say("interventions.let-in"), action: control(`let-into-${kind}`, competition, mark) };
}
