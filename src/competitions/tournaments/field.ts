import { count } from "../../engine/lists.ts";
import type { Standing } from "./standings.ts";
import { advancing, standingsOf } from "./standings.ts";
import type { Departure, Entrant, EntrantView, Scorecard, Tournament } from "./types.ts";

// Who is in, who plays next and who is champion. None of it is stored, so a correction changes all of it.

/** All that a tournament's or a division's standing depends on. */
export interface TournamentFacts extends Pick<Tournament, "rules" | "status" | "round" | "division" | "announced"> {
  readonly entrants: readonly Entrant[];
  /** In the order of their rounds. */
  readonly tables: readonly Scorecard[];
}

/** Why someone is out. */
export type Exit = Departure | "forfeits";

/** Why an entrant was taken out, if they were and have not been put back. */
export function withdrawalOf({ acts }: Entrant): Departure | undefined {
  const last = acts.findLast(({ kind }) => kind === "withdrawn" || kind === "reinstated");
  return last?.kind === "withdrawn" ? last.why : undefined;
}

/** Whether an entrant is not to be paired again. A forfeit counts until it is lifted, or they have been seated since. */
export function isDropped(entrant: Entrant, tables: readonly Scorecard[]): boolean {
  if (withdrawalOf(entrant)) return true;
  const last = entrant.acts.at(-1);
  if (last?.kind !== "forfeited") return false;
  const table = tables.findLast(({ entrants }) => entrants.includes(entrant.id));
  return table?.round === last.round && (!table.outcome || hasForfeited(entrant, table));
}

/** Why a division's entrant has lost their place in it: they were taken out, or forfeited half their games. */
export function divisionExit(entrant: Entrant, tables: readonly Scorecard[]): Exit | undefined {
  const own = tables.filter(({ entrants }) => entrants.includes(entrant.id));
  const forfeits = count(own, (table) => hasForfeited(entrant, table));
  return withdrawalOf(entrant) ?? (forfeits * 2 >= Math.max(1, own.length) ? "forfeits" : undefined);
}

export function entrantView(entrant: Entrant, tables: readonly Scorecard[], champion = false): EntrantView {
  return { ...entrant, dropped: isDropped(entrant, tables), champion };
}

export function entrantsFrom(facts: TournamentFacts, champions = championsOf(facts)): EntrantView[] {
  return facts.entrants.map((entrant) => entrantView(entrant, facts.tables, champions.includes(entrant.id)));
}

/** The standings now, or as they were after a round. */
export function standingsFrom(facts: TournamentFacts, afterRound = facts.round): Standing[] {
  const entrants = entrantsFrom(facts, afterRound >= facts.round ? championsOf(facts) : []);
  const tables = facts.tables.filter(({ round }) => round <= afterRound);
  return standingsOf(facts.rules, entrants, tables);
}

/** Who plays in the next round as things stand, best first. */
export function fieldOf(facts: TournamentFacts): Standing[] {
  const { rules, round, tables } = facts;
  const played = tables.filter((table) => table.round === round);
  if (played.some(({ final }) => final)) return [];
  const all = byResults(facts);
  const active = all.filter(({ entrant }) => !entrant.dropped);
  if (rules.format === "knockout") {
    const through = played.flatMap((table) => advancing(table, rules.tableSize, all));
    return active.filter(({ entrant }) => round === 0 || through.includes(entrant.id));
  }
  if (round < rules.rounds) return active;
  return rules.final ? active.slice(0, rules.tableSize) : [];
}

/** The ids of the entrants who hold the title, which may be none. In a league only the first division has one. */
export function championsOf(facts: TournamentFacts): readonly number[] {
  const { status, division, announced, tables } = facts;
  if (status !== "over" || (division && division.number > 1)) return [];
  if (announced) return announced.champions;
  if (!tables.some(({ outcome }) => outcome?.some(({ score }) => score > 0))) return [];
  const final = tables.find((table) => table.final);
  const contenders = contendersOf(facts, final);
  return contenders
    .filter(({ place }) => place === contenders[0]?.place)
    .filter(({ entrant, points }) => (final ? !hasForfeited(entrant, final) : points > 0))
    .map(({ entrant }) => entrant.id);
}

/** Those whom the title can go to, best first. */
function contendersOf(facts: TournamentFacts, final: Scorecard | undefined): Standing[] {
  const { rules, division, tables } = facts;
  if (division) return byResults(facts).filter(({ entrant }) => !divisionExit(entrant, tables));
  // A final that was due was not played because one finalist at most was left.
  return !final && (rules.format === "knockout" || rules.final) ? fieldOf(facts) : byResults(facts);
}

/** The standings before any title has moved its holder to the top. */
function byResults(facts: TournamentFacts): Standing[] {
  return standingsOf(facts.rules, entrantsFrom(facts, []), facts.tables);
}

function hasForfeited({ id }: Entrant, { entrants, outcome }: Scorecard): boolean {
  return outcome?.[entrants.indexOf(id)]?.forfeit ?? false;
}
