// All that a competition's own page shows.

import { groupBy, must, range } from "../engine/lists.ts";
import type { GameMap } from "../engine/vocabulary.ts";
import { type Sketch, sketchOf, type World } from "../games/index.ts";
import { type Competition, isLeague } from "./admission.ts";
import { divisionStandings, membersOf } from "./leagues/records.ts";
import type { League } from "./leagues/types.ts";
import { refused } from "./refusals.ts";
import { factsOf } from "./tournaments/entries.ts";
import { championsOf, standingsFrom } from "./tournaments/field.ts";
import { advancing, type Standing } from "./tournaments/standings.ts";
import type { Entrant, Table, Tournament } from "./tournaments/types.ts";

/** Which part to show. Without any, the latest round, or the latest season's first division. */
export interface Selection {
  readonly round?: number;
  readonly season?: number;
  readonly division?: number;
}

export interface Competitor {
  /** By order of entry, from 1. In a league it holds for one season. */
  readonly number: number;
  /** Empty where it is hidden or erased. */
  readonly name: string;
  readonly userId: string | null;
}

/** What may be said of a person. */
export type Naming = (person: Pick<Entrant, "userId" | "name">) => Pick<Competitor, "userId" | "name">;

export interface OverviewRow extends Pick<Standing, "place" | "games" | "points" | "opponents" | "share"> {
  readonly who: Competitor;
  readonly mark: "champion" | "finalist" | "out" | "up" | "down" | null;
}

export interface OverviewSeat {
  readonly who: Competitor;
  /** Null until the table has finished. */
  readonly place: number | null;
  readonly score: number | null;
  readonly forfeit: boolean;
  /** In a knockout, they go on from this table or, at the final, won it. */
  readonly through: boolean;
}

export interface OverviewTable {
  readonly number: number;
  readonly gameId: number | null;
  readonly seats: readonly OverviewSeat[];
  /** Only in the round that is shown. `map` is an index into `maps`. */
  readonly sketch: (Omit<Sketch, "map"> & { readonly map: number }) | null;
}

export interface OverviewRound {
  readonly round: number;
  readonly final: boolean;
  readonly tables: readonly OverviewTable[];
}

export interface Overview extends Pick<Readonly<Tournament>, "name" | "status" | "startsAt" | "deadline"> {
  readonly format: Tournament["rules"]["format"] | "league";
  readonly standings: readonly OverviewRow[];
  readonly rounds: readonly OverviewRound[];
  readonly shown: Required<Selection>;
  readonly maps: readonly GameMap[];
  readonly divisions: number;
  /** A league's, from the first. */
  readonly seasons: readonly { readonly season: number; readonly champions: readonly Competitor[] }[];
}

type Stage = Pick<Overview, "standings" | "rounds" | "maps">;

const NOTHING = { standings: [], rounds: [], maps: [], divisions: 0, seasons: [], deadline: null };

export function overviewOf(world: World, competition: Competition, wanted: Selection, naming: Naming): Overview {
  if (isLeague(competition)) return leagueOverview(world, competition, wanted, naming);
  const { name, status, startsAt, deadline, rules } = competition;
  const round = wanted.round ?? competition.round;
  if (round > competition.round) throw refused({ code: "tournament.gone" });
  const facts = factsOf(world, competition);
  const rows = standingsFrom(facts).map((row) => ({ ...row, mark: markOf(row) }));
  return {
    ...NOTHING,
    ...stageOf(world, competition, rows, round, numbered(facts.entrants, naming)),
    name,
    status,
    startsAt,
    deadline,
    format: rules.format,
    shown: { round, season: 0, division: 0 },
  };
}

function leagueOverview(world: World, league: League, wanted: Selection, naming: Naming): Overview {
  const { tournaments } = world.store;
  const { season = league.season, division = 1 } = wanted;
  const startsAt = league.status === "waiting" ? league.startsAt : null;
  const head = { name: league.name, format: "league", startsAt, shown: { round: 1, season, division } } as const;
  if (season === 0 && division === 1) {
    const blank = { place: 1, games: 0, points: 0, opponents: 0, share: 0, mark: null };
    const standings = membersOf(world, league).map((it, n) => ({ ...blank, who: { number: n + 1, ...naming(it) } }));
    return { ...NOTHING, ...head, standings, status: league.status === "ended" ? "cancelled" : "sign-up" };
  }
  const divisions = tournaments.divisions(league.id, season);
  const shown = divisions[division - 1];
  if (!shown) throw refused({ code: "league.no-such-season" });
  const rows = divisionStandings(world, divisions, division - 1).map((row) => {
    const moves = row.games > 0 && (row.fate === "up" || row.fate === "down") ? row.fate : null;
    return { ...row, mark: row.entrant.champion ? ("champion" as const) : row.exit ? ("out" as const) : moves };
  });
  const entrants = divisions.slice(0, division).flatMap(({ id }) => tournaments.entrants(id));
  const seasons = range(league.season).map((n) => {
    const facts = factsOf(world, must(tournaments.divisions(league.id, n + 1)[0]));
    return { season: n + 1, champions: championsOf(facts).map(numbered(facts.entrants, naming)) };
  });
  return {
    ...head,
    ...stageOf(world, shown, rows, 1, numbered(entrants, naming)),
    status: shown.status,
    deadline: shown.deadline,
    divisions: divisions.length,
    seasons,
  };
}

function stageOf(
  world: World,
  { id, rules }: Tournament,
  rows: readonly (Standing & Pick<OverviewRow, "mark">)[],
  shownRound: number,
  who: (entrantId: number) => Competitor,
): Stage {
  const tables = world.store.tournaments.tables(id);
  const lastRound = tables.at(-1)?.round;
  const maps: GameMap[] = [];
  const boards: string[] = [];
  const sketch = ({ round, matchId, board }: Table): OverviewTable["sketch"] => {
    const drawn = round === shownRound && matchId !== null && sketchOf(world, matchId);
    if (!drawn) return null;
    if (!boards.includes(board)) maps[boards.push(board) - 1] = drawn.map;
    return { ...drawn, map: boards.indexOf(board) };
  };
  const goingOn = (table: Table): readonly number[] => {
    if (table.final) return rows.flatMap(({ entrant }) => (entrant.champion ? [entrant.id] : []));
    if (rules.format !== "knockout" || !table.outcome) return [];
    if (table.round === lastRound) return advancing(table, rules.tableSize, rows);
    return tables.flatMap((later) => (later.round > table.round ? later.entrants : []));
  };
  const told = (table: Table): OverviewTable => {
    const through = goingOn(table);
    const seats = table.entrants.map((entrantId, seat) => {
      const { place = null, score = null, forfeit = false } = table.outcome?.[seat] ?? {};
      return { who: who(entrantId), place, score, forfeit, through: through.includes(entrantId) };
    });
    return { number: table.number, gameId: table.matchId, seats, sketch: sketch(table) };
  };
  return {
    standings: rows.map(({ place, entrant, games, points, opponents, share, mark }) => {
      return { place, who: who(entrant.id), games, points, opponents, share, mark };
    }),
    rounds: [...groupBy(tables, ({ round }) => round)].map(([round, own]) => {
      return { round, final: own.some(({ final }) => final), tables: own.map(told) };
    }),
    maps,
  };
}

function numbered(entrants: readonly Entrant[], naming: Naming): (entrantId: number) => Competitor {
  const all = new Map(entrants.map((entrant, n) => [entrant.id, { number: n + 1, ...naming(entrant) }]));
  return (entrantId) => must(all.get(entrantId), "entrant");
}

function markOf({ entrant, finalist }: Standing): OverviewRow["mark"] {
  if (entrant.champion) return "champion";
  return entrant.dropped ? "out" : finalist ? "finalist" : null;
}
