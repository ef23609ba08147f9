import type { EntrantView, TableView, TournamentView } from "../competitions/index.ts";
import type { RoundLabel } from "../games/index.ts";
import type { Text } from "./phrase.ts";
import { dotted, say } from "./phrase.ts";

export function entrantName({ name }: EntrantView): Text {
  return name === "" ? say("tournament.erased") : name;
}

export function roundName({ round, final }: RoundLabel): Text {
  return final ? say("tournament.final") : say("round", { round });
}

export function tableName(tournament: TournamentView, table: TableView): Text {
  return dotted([
    tournament.name,
    stageName(tournament, table),
    !table.final && say("tournament.table", { number: table.number }),
  ]);
}

/** A round, or for a league the season and division. */
export function stageName({ division }: TournamentView, round: RoundLabel): Text {
  return division
    ? dotted([say("league.season", { season: division.season }), say("league.division", { number: division.number })])
    : roundName(round);
}
