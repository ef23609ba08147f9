import {
  currentTables,
  entrantName,
  hasEnded,
  matchAt,
  roundName,
  standings,
} from "../../competitions/tournaments/entries.ts";
import type { Standing } from "../../competitions/tournaments/standings.ts";
import { seatedAt } from "../../competitions/tournaments/tables.ts";
import type { RankingPicture } from "../../render/picture.ts";
import type { Tournament } from "../../store/tournaments.ts";
import { Denial } from "../../text/denial.ts";
import { bestFits, withoutDetails } from "../../text/matching.ts";
import { channelLink, timestamp } from "../../text/mentions.ts";
import { bold, dotted, joined, lines, oneOf, type Phrase, say, small, spaced, type Text } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import { pageButtons, pageNote, pageOf, type Screen } from "../screen.ts";

const ROWS_PER_PAGE = 12;
const TABLES_PER_PAGE = 5;

/** The tournament that someone named, or else the only one they could mean. */
export function findTournament(
  { world, guildId, channelId, parentId }: Request,
  typed: string | undefined,
): Tournament {
  const all = world.store.tournaments.onServer(guildId);
  if (all.length === 0) throw new Denial(say("tournament.none"));
  const named = typed === undefined ? all : byName(all, typed);
  const live = named.filter((tournament) => !hasEnded(tournament));
  const here = live.filter((tournament) => tournament.channelId === (parentId ?? channelId));
  const [tournament, ...others] =
    live.length === 0 ? named.slice(0, 1) : here.length > 0 && typed === undefined ? here : live;
  if (tournament && others.length === 0) return tournament;
  throw new Denial(
    say("tournament.which", { names: oneOf((tournament ? live : all).slice(0, 8).map(({ name }) => name)) }),
  );
}

export function tournamentWithId({ world, guildId }: Request, id: number): Tournament {
  const tournament = world.store.tournaments.get(id);
  if (tournament?.guildId !== guildId) throw new Denial(say("tournament.gone"));
  return tournament;
}

export function requireOrganiser({ world, guildId, manager, roles }: Request): void {
  const { organiserRole } = world.store.preferences.server(guildId);
  if (!manager && !(organiserRole && roles.includes(organiserRole)))
    throw new Denial(say("tournament.organisers-only"));
}

export function standingsScreen({ world, userId }: Request, tournament: Tournament, wanted: number): Screen {
  const all = standings(world, tournament);
  if (all.length === 0) return { text: say("standings.empty") };
  const page = pageOf(all, ROWS_PER_PAGE, wanted);
  const own = all.find(({ entrant }) => entrant.userId === userId);
  const rows = own && !page.items.includes(own) ? [...page.items, own] : page.items;
  const subtitle = wordStatus(tournament);
  return {
    text: lines([
      dotted([bold(tournament.name), subtitle]),
      ...rows.map((row) => standingLine(row, row === own)),
      small(say("standings.key")),
      pageNote(page),
    ]),
    pictures: [rankingPicture("standings", tournament, subtitle, rows, own)],
    rows: [pageButtons(page, (to) => control("standings", tournament, to))],
  };
}

export function standingLine({ place, entrant, points, opponents, share }: Standing, own: boolean): Phrase {
  return dotted([
    spaced([say("place", { place }), own ? bold(spaced([entrantName(entrant), "◀"])) : entrantName(entrant)]),
    say("standings.figures", { points, opponents, share }),
    entrant.dropped && say("standings.out"),
  ]);
}

export function rankingPicture(
  kind: RankingPicture["kind"],
  { name }: Tournament,
  subtitle: Text,
  rows: readonly Standing[],
  own?: Standing,
): RankingPicture {
  return {
    kind,
    title: name,
    subtitle,
    headings: [say("column.points"), say("column.opponents"), say("column.share")],
    rows: rows.map((row) => ({
      place: row.place,
      name: dotted([entrantName(row.entrant), row.entrant.dropped && say("standings.out")]),
      figures: [
        say("figure", { figure: row.points }),
        say("figure", { figure: row.opponents }),
        `${Math.round(row.share)}%`,
      ],
      own: row === own,
    })),
  };
}

/** This round's tables, the person's own first. */
export function tablesScreen({ world, userId }: Request, tournament: Tournament, wanted: number): Screen {
  const ownId = world.store.tournaments.entrants(tournament.id).find((entrant) => entrant.userId === userId)?.id ?? 0;
  const tables = currentTables(world, tournament).toSorted(
    (a, b) => Number(b.entrants.includes(ownId)) - Number(a.entrants.includes(ownId)),
  );
  const [first] = tables;
  if (!first) return { text: say("tables.none") };
  const page = pageOf(tables, TABLES_PER_PAGE, wanted);
  const rows = page.items.map((table) => {
    const match = matchAt(world, table);
    const people = seatedAt(world, table).map((entrant, seat) => {
      const place = table.outcome?.[seat]?.place;
      return spaced([place !== undefined && say("place", { place }), entrantName(entrant)]);
    });
    const progress = table.outcome
      ? say("tables.finished")
      : match
        ? say("round", { round: match.progress.round })
        : say("tables.opening");
    return lines([
      dotted([
        bold(say("tournament.table", { number: table.number })),
        match && channelLink(match.channelId),
        progress,
      ]),
      joined(people, ", "),
    ]);
  });
  const { deadline } = tournament;
  return {
    text: lines([
      dotted([bold(tournament.name), roundName(first), deadline !== null && say("due", { when: timestamp(deadline) })]),
      ...rows,
      pageNote(page),
    ]),
    rows: [pageButtons(page, (to) => control("tables", tournament, to))],
  };
}

export function tournamentsScreen({ world, guildId }: Request, wanted: number): Screen {
  const page = pageOf(world.store.tournaments.onServer(guildId), 8, wanted);
  if (page.items.length === 0) return { text: say("tournament.none") };
  const entries = page.items.map((it) => ({
    label: it.name,
    details: wordStatus(it),
    action: control("standings", it),
  }));
  return {
    text: lines([
      ...page.items.map((it) => dotted([bold(it.name), wordStatus(it), channelLink(it.channelId)])),
      pageNote(page),
    ]),
    rows: [
      { placeholder: say("button.standings"), entries },
      pageButtons(page, (to) => control("tournaments", null, to)),
    ],
  };
}

export function wordStatus({ status, round }: Tournament): Phrase {
  return status === "running" ? say("round", { round }) : say(`status.${status}`);
}

/** A suggestion's value is `#id`, which tells two of one name apart. */
function byName(tournaments: readonly Tournament[], typed: string): Tournament[] {
  const exact = tournaments.filter(({ id }) => `#${id}` === typed);
  return exact.length > 0 ? exact : bestFits(withoutDetails(typed), tournaments, ({ name }) => [name]);
}
