import { count } from "../../engine/lists.ts";
import type { World } from "../../games/index.ts";
import type { Entrant, Scorecard, Tournament } from "../../store/tournaments.ts";
import { currentTables, standings } from "./entries.ts";
import type { Standing } from "./standings.ts";
import { advancing } from "./standings.ts";

/** Who plays in the next round, best first. */
export function fieldFor(world: World, tournament: Tournament): Standing[] {
  const { rules, round } = tournament;
  const all = standings(world, tournament);
  const active = all.filter(({ entrant }) => !entrant.dropped);
  const played = currentTables(world, tournament);
  if (played.some(({ final }) => final)) return [];
  if (rules.format === "knockout") {
    const through = played.flatMap((table) => advancing(table, rules.tableSize, all));
    return active.filter(({ entrant }) => round === 0 || through.includes(entrant.id));
  }
  if (round < rules.rounds) return active;
  return rules.final ? active.slice(0, rules.tableSize) : [];
}

/** Gives the title to whoever the results say, which may be nobody, and takes it from anyone else. */
export function crown(world: World, tournament: Tournament): void {
  const { tournaments } = world.store;
  for (const entrant of tournaments.entrants(tournament.id)) {
    if (entrant.champion) tournaments.saveEntrant({ ...entrant, champion: false });
  }
  // A league has one champion.
  if (tournament.division && tournament.division.number > 1) return;
  const played = tournaments.tables(tournament.id).some(({ outcome }) => outcome?.some(({ score }) => score > 0));
  for (const { entrant } of played ? leaders(world, tournament) : [])
    tournaments.saveEntrant({ ...entrant, champion: true });
}

/** Whether a division's entrant has lost their place in the league: by being dropped, or by forfeiting half their games. */
export function isOut({ id, dropped }: Entrant, tables: readonly Scorecard[]): boolean {
  const own = tables.filter(({ entrants }) => entrants.includes(id));
  return (
    dropped ||
    count(own, ({ entrants, outcome }) => Boolean(outcome?.[entrants.indexOf(id)]?.forfeit)) * 2 >=
      Math.max(1, own.length)
  );
}

function leaders(world: World, tournament: Tournament): Standing[] {
  const eligible = standings(world, tournament).filter(
    ({ entrant }) => !tournament.division || !isOut(entrant, world.store.tournaments.tables(tournament.id)),
  );
  const first = eligible.filter(({ place }) => place === eligible[0]?.place);
  const final = currentTables(world, tournament).find((table) => table.final);
  if (final) return first.filter(({ entrant }) => !final.outcome?.[final.entrants.indexOf(entrant.id)]?.forfeit);
  // A final that was due was not played because one finalist at most was left.
  const finalDue = tournament.rules.format === "knockout" || tournament.rules.final;
  return (finalDue ? fieldFor(world, tournament) : first).filter(({ points }) => points > 0);
}
