import type { Competitor, Overview } from "../competitions/index.ts";
import { dotted, say, type Text } from "./phrase.ts";
import { roundName, stageName } from "./tournaments.ts";

export function competitorName({ name, number }: Competitor): Text {
  return name === "" ? say("overview.player", { number }) : name;
}

/** How far a competition has come. */
export function wordStage({ status, rounds, shown, format }: Overview): Text {
  const latest = rounds.at(-1);
  if (format === "league" && shown.season > 0) {
    const division = { season: shown.season, number: shown.division };
    return dotted([
      stageName({ division }, { round: 1, final: false }),
      status !== "running" && say(`status.${status}`),
    ]);
  }
  return status === "running" && latest ? roundName(latest) : say(`status.${status}`);
}
