import type { Warning } from "../competitions/index.ts";
import type { RoundLabel, TableLabel } from "../games/index.ts";
import { wordSpan } from "./durations.ts";
import { mapName } from "./names.ts";
import type { Text } from "./phrase.ts";
import { dotted, say } from "./phrase.ts";

export function entrantName({ name }: { readonly name: string }): Text {
  return name === "" ? say("tournament.erased") : name;
}

export function roundName({ round, final }: RoundLabel): Text {
  return final ? say("tournament.final") : say("round", { round });
}

export function tableName(
  tournament: Pick<TableLabel, "name" | "division">,
  table: Omit<TableLabel, "name" | "division">,
): Text {
  return dotted([
    tournament.name,
    stageName(tournament, table),
    !table.final && say("tournament.table", { number: table.number }),
  ]);
}

/** A round, or for a league the season and division. */
export function stageName({ division }: Pick<TableLabel, "division">, round: RoundLabel): Text {
  return division
    ? dotted([say("league.season", { season: division.season }), say("league.division", { number: division.number })])
    : roundName(round);
}

export function wordWarning(warning: Warning, of: "round" | "season"): Text {
  if (warning.code === "clock")
    return say(`warning.clock-${of}`, { clock: wordSpan(warning.clock), time: wordSpan(warning.time) });
  const [fewest, most] = warning.players;
  return say("warning.map", { map: mapName(warning.map), fewest, most, size: warning.size });
}
