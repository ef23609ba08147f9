import type { LeagueStanding, LeagueView } from "../../../competitions/index.ts";
import { FEWEST_MEMBERS, goesOn } from "../../../competitions/index.ts";
import { must, range } from "../../../engine/lists.ts";
import { wordClock, wordSpan } from "../../../text/durations.ts";
import type { Language } from "../../../text/languages.ts";
import { channelLink, dateTime, mention, timestamp } from "../../../text/mentions.ts";
import { mapName } from "../../../text/names.ts";
import type { Phrase } from "../../../text/phrase.ts";
import { allOf, bold, dotted, joined, lines, say, small, spaced } from "../../../text/phrase.ts";
import { wordHouseRules } from "../../../text/rules.ts";
import { entrantName } from "../../../text/tournaments.ts";
import type { Control } from "../../controls.ts";
import { control } from "../../controls.ts";
import type { Doors } from "../../doors.ts";
import { withAsManyAsFit } from "../../fit.ts";
import type { Request } from "../../request.ts";
import type { Button, Screen } from "../../screen.ts";
import { pagedMenu, pageOf } from "../../screen.ts";
import { interventionsButton } from "./organiser.ts";
import { pageRow } from "./page.ts";
import { rankingPicture, standingLine, wordStatus } from "./tournaments.ts";

const FATES = { up: "🔼", down: "🔽", out: "⛔", stays: false } as const;
const MOST_DIVISIONS_POSTED = 10;

/** The standing post, with the way in and out. */
export function leaguePost(league: LeagueView, extra: Button | false = false): Screen {
  const { name, rules, members, maps } = league;
  return {
    text: lines([
      dotted([spaced(["🏟️", bold(name)]), wordLeagueStatus(league)]),
      say("league.terms", { games: rules.games, size: rules.tableSize, time: wordSpan(rules.seasonLength) }),
      dotted([joined(maps.map(mapName), ", "), wordClock(rules.clock), wordHouseRules(rules.houseRules)]),
      small(say("league.how")),
      goesOn(league) && spaced([say("league.members", { members, cap: rules.cap }), wordNextSeason(league)]),
    ]),
    rows: [
      [
        goesOn(league) && { label: say("button.join"), style: "primary", action: control("join-league", league) },
        goesOn(league) && { label: say("button.leave"), action: control("leave-league", league) },
        league.season > 0 && { label: say("button.standings"), action: control("league", league) },
        extra,
      ],
    ],
  };
}

export interface LeaguePage {
  readonly season?: number;
  /** The reader's own, if not given. */
  readonly division?: number;
  readonly menuPage?: number;
}

/** One division's table. Before the first season there is only the league itself to show. */
export function leagueScreen(request: Request, league: LeagueView, wanted: LeaguePage = {}): Screen {
  const { leagues, userId } = request;
  const undo = interventionsButton(request, "league", league);
  const ways = pageRow(request, { kind: "league", id: league.id });
  if (league.season === 0) {
    const { text, rows = [] } = leaguePost(league, undo);
    return { text, rows: [...rows, ways] };
  }
  const { season, over, divisions, own } = leagues.season(league.id, wanted.season);
  const number = wanted.division || own;
  const { tournament, standings } = leagues.division(league.id, season, number);
  const to = (page: LeaguePage): Control =>
    control("league", league, page.season ?? season, page.division, page.menuPage);
  const entries = range(divisions).map((n) => ({
    label: say("league.division", { number: n + 1 }),
    action: to({ division: n + 1 }),
  }));
  return {
    text: lines([
      dotted([
        bold(league.name),
        wordStatus(tournament),
        tournament.deadline !== null && say("due", { when: timestamp(tournament.deadline) }),
      ]),
      ...standings.map((row) => leagueLine(row, row.entrant.userId === userId)),
      small(say("standings.key")),
      fateKey(standings, over),
      over && goesOn(league) && season === league.season && small(wordNextSeason(league)),
    ]),
    rows: [
      divisions > 1 &&
        pagedMenu(say("league.other-division"), entries, wanted.menuPage ?? 0, (menuPage) =>
          to({ division: number, menuPage }),
        ),
      [
        { label: say("button.tables"), action: control("tables", tournament) },
        season > 1 && { label: say("league.season", { season: season - 1 }), action: to({ season: season - 1 }) },
        season < league.season && {
          label: say("league.season", { season: season + 1 }),
          action: to({ season: season + 1 }),
        },
        goesOn(league) &&
          !league.joined && { label: say("button.join"), style: "primary", action: control("join-league", league) },
        undo,
      ],
      ways,
    ],
  };
}

export function seasonPost(
  { leagues }: Doors,
  league: LeagueView,
  season: number,
  language: Language,
): { screen: Screen; ping: string[] } {
  const posted = Math.min(leagues.season(league.id, season).divisions, MOST_DIVISIONS_POSTED);
  const divisions = range(posted).map((n) => leagues.division(league.id, season, n + 1));
  const { tournament, standings } = must(divisions[0]);
  const champions = standings.map(({ entrant }) => entrant).filter(({ champion }) => champion);
  const who = allOf(champions.map((entrant) => (entrant.userId ? mention(entrant.userId) : entrantName(entrant))));
  const subtitle = wordStatus(tournament);
  const promotions = divisions.slice(1).flatMap(({ standings: rows }, n) => {
    const up = rows.filter(({ fate }) => fate === "up").map(({ entrant }) => entrantName(entrant));
    return up.length > 0 ? [say("league.promoted", { number: n + 1, who: allOf(up) })] : [];
  });
  const rows = standings.map((row) => leagueLine(row, false));
  // The picture has the whole division, so its rows give way to the news from the others.
  const byWeight = [...promotions, ...rows];
  const post = (shown: readonly Phrase[]): Screen => ({
    text: lines([
      champions.length > 0 && say("league.champion", { who, season, name: league.name, winners: champions.length }),
      dotted([bold(league.name), subtitle]),
      ...rows.filter((row) => shown.includes(row)),
      fateKey(
        standings.filter((_, n) => shown.includes(must(rows[n]))),
        true,
      ),
      goesOn(league) && season === league.season && wordNextSeason(league),
      ...promotions.filter((line) => shown.includes(line)),
    ]),
    pictures: [rankingPicture("standings", tournament, subtitle, standings)],
    rows: [
      [
        { label: say("button.standings"), action: control("league", league, season) },
        goesOn(league) && { label: say("button.join"), style: "primary", action: control("join-league", league) },
      ],
    ],
  });
  const screen = withAsManyAsFit(byWeight, post, { language, people: champions });
  return { screen, ping: champions.flatMap(({ userId }) => userId ?? []) };
}

export function leaguesScreen({ leagues }: Request): Screen {
  const { items } = pageOf(leagues.list(), 10, 0);
  if (items.length === 0) return { text: say("league.none") };
  const entries = items.map((it) => ({ label: it.name, details: wordLeagueStatus(it), action: control("league", it) }));
  return {
    text: lines(items.map((it) => dotted([bold(it.name), wordLeagueStatus(it), channelLink(it.channelId)]))),
    rows: [{ placeholder: say("button.standings"), entries }],
  };
}

export function enterLeague({ leagues }: Request, { id, name }: LeagueView): Screen {
  leagues.join(id);
  return { text: spaced([say("league.joined", { name }), wordNextSeason(leagues.league(id))]) };
}

export function quitLeague({ leagues }: Request, league: LeagueView): Screen {
  leagues.leave(league.id);
  return {
    text: say("league.left", { name: league.name }),
    rows: [[{ label: say("button.stay"), action: control("join-league", league) }]],
  };
}

export function wordLeagueStatus({ status, season }: LeagueView): Phrase {
  if (status === "ended") return say("status.over");
  if (season === 0) return say("status.sign-up");
  return say(status === "waiting" ? "league.after-season" : "league.season", { season });
}

function wordNextSeason({ status, startsAt, season, members }: LeagueView): Phrase {
  if (startsAt === null) return say("league.needs-members", { least: FEWEST_MEMBERS });
  return spaced([
    say(status === "waiting" ? "league.starts" : "league.starts-after", {
      season: season + 1,
      when: dateTime(startsAt),
    }),
    members < FEWEST_MEMBERS && say("league.if-members", { least: FEWEST_MEMBERS }),
  ]);
}

/** Explains only the marks that are shown. */
function fateKey(standings: readonly LeagueStanding[], over: boolean): Phrase | false {
  const shown = (["up", "down"] as const).filter((fate) => standings.some((row) => row.games > 0 && row.fate === fate));
  const key = dotted(shown.map((fate) => spaced([FATES[fate], say(`league.fate.${fate}`)])));
  return shown.length > 0 && small(spaced([!over && say("league.so-far"), key]));
}

function leagueLine(row: LeagueStanding, own: boolean): Phrase {
  const { exit, games, fate } = row;
  if (exit) return standingLine(row, own, spaced([FATES.out, say(`league.exit.${exit}`)]));
  return spaced([standingLine(row, own), games > 0 && FATES[fate]]);
}
