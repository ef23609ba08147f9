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

export function tableName({ name }: TournamentView, table: TableView): Text {
  return dotted([name, roundName(table), !table.final && say("tournament.table", { number: table.number })]);
}
