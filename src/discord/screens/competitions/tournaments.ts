import type { CompetitionRef, Standing, TableView, TournamentView } from "../../../competitions/index.ts";
import { count } from "../../../engine/lists.ts";
import type { RankingPicture } from "../../../render/picture.ts";
import { channelLink, timestamp } from "../../../text/mentions.ts";
import { bold, dotted, joined, lines, type Phrase, say, small, spaced, type Text } from "../../../text/phrase.ts";
import { entrantName, stageName } from "../../../text/tournaments.ts";
import { control } from "../../controls.ts";
import { unlessRefused } from "../../doors.ts";
import type { Request } from "../../request.ts";
import { pageButtons, pageNote, pageOf, type Screen } from "../../screen.ts";
import { interventionsButton } from "./organiser.ts";
import { pageRow } from "./page.ts";

const ROWS_PER_PAGE = 12;
const TABLES_PER_PAGE = 5;

export function standingsScreen(request: Request, tournament: TournamentView, wanted: number): Screen {
  const { tournaments, userId } = request;
  const undo = !tournament.division && interventionsButton(request, "tournament", tournament);
  const all = tournaments.standings(tournament.id);
  const ways = pageRow(request, refOf(tournament));
  if (all.length === 0) return { text: say("standings.empty"), rows: [[undo], ways] };
  const page = pageOf(all, ROWS_PER_PAGE, wanted);
  const own = all.find(({ entrant }) => entrant.userId === userId);
  const rows = own && !page.items.includes(own) ? [...page.items, own] : page.items;
  const subtitle = wordStatus(tournament);
  return {
    text: lines([
      dotted([bold(tournament.name), subtitle]),
      ...rows.map((row) => standingLine(row, row === own)),
      orderNote(tournament, all, tournament.status === "over"),
      small(say("standings.key")),
      pageNote(page),
    ]),
    pictures: [rankingPicture("standings", tournament, subtitle, rows, own)],
    rows: [[...pageButtons(page, (to) => control("standings", tournament, to)), undo], ways],
  };
}

function refOf({ id, division }: TournamentView): CompetitionRef {
  return division ? { kind: "league", id: division.leagueId } : { kind: "tournament", id };
}

/** Says why the places do not follow the points, where they need not. */
export function orderNote({ rules, round }: TournamentView, all: readonly Standing[], over: boolean): Phrase | false {
  if (rules.format === "knockout") return round > 0 && small(say("standings.by-knockout"));
  const places = count(all, ({ finalist }) => finalist);
  return over && places > 0 && small(say("standings.by-final", { places }));
}

/** Whether to mark someone as having dropped out. Whoever holds the title is a winner like any other. */
export function hasDroppedOut({ entrant }: Standing): boolean {
  return entrant.dropped && !entrant.champion;
}

/** `note` replaces the usual word on someone who has dropped out or reached the final. */
export function standingLine(row: Standing, own: boolean, note = noteOn(row)): Phrase {
  const { place, entrant, points, opponents, share } = row;
  return dotted([
    spaced([say("place", { place }), own ? bold(spaced([entrantName(entrant), "◀"])) : entrantName(entrant)]),
    say("standings.figures", { points, opponents, share }),
    note,
  ]);
}

function noteOn(row: Standing): Phrase | false {
  if (row.entrant.champion) return say("standings.titled");
  return hasDroppedOut(row) ? say("standings.out") : row.finalist && say("standings.finalist");
}

export function rankingPicture(
  kind: RankingPicture["kind"],
  { name }: TournamentView,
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
      name: dotted([entrantName(row.entrant), kind === "standings" && noteOn(row)]),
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
export function tablesScreen(
  { games, tournaments, userId }: Request,
  tournament: TournamentView,
  wanted: number,
): Screen {
  const isOwn = ({ entrants }: TableView): number => Number(entrants.some((it) => it.userId === userId));
  const tables = tournaments
    .tables(tournament.id)
    .filter(({ round }) => round === tournament.round)
    .toSorted((a, b) => isOwn(b) - isOwn(a));
  const [first] = tables;
  if (!first) return { text: say("tables.none") };
  const page = pageOf(tables, TABLES_PER_PAGE, wanted);
  const rows = page.items.map((table) => {
    const { gameId } = table;
    const game = gameId !== null && unlessRefused(() => games.looking.game(gameId));
    const people = table.entrants.map((entrant, seat) => {
      const place = table.outcome?.[seat]?.place;
      return spaced([place !== undefined && say("place", { place }), entrantName(entrant)]);
    });
    const progress = table.outcome
      ? say("tables.finished")
      : game
        ? say("round", { round: game.round })
        : say(gameId === null ? "tables.opening" : "tables.playing");
    return lines([
      dotted([bold(say("tournament.table", { number: table.number })), game && channelLink(game.channelId), progress]),
      joined(people, ", "),
    ]);
  });
  const { deadline } = tournament;
  return {
    text: lines([
      dotted([
        bold(tournament.name),
        stageName(tournament, first),
        deadline !== null && say("due", { when: timestamp(deadline) }),
      ]),
      ...rows,
      pageNote(page),
    ]),
    rows: [pageButtons(page, (to) => control("tables", tournament, to))],
  };
}

export function tournamentsScreen({ tournaments }: Request, wanted: number): Screen {
  const page = pageOf(tournaments.list(), 8, wanted);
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

export function wordStatus(tournament: TournamentView): Text {
  const { status, division } = tournament;
  return status === "running" || division ? stageName(tournament, tournament) : say(`status.${status}`);
}
