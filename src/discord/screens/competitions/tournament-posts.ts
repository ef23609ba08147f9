import type { Standing, TableView, TournamentView } from "../../../competitions/index.ts";
import { isSigningUp, WINNER_POINTS } from "../../../competitions/index.ts";
import { count } from "../../../engine/lists.ts";
import { wordClock, wordSpan } from "../../../text/durations.ts";
import type { Language } from "../../../text/languages.ts";
import { dateTime, mention, timestamp } from "../../../text/mentions.ts";
import { mapName } from "../../../text/names.ts";
import { allOf, bold, dotted, joined, lines, type Phrase, say, small, spaced } from "../../../text/phrase.ts";
import { wordHouseRules } from "../../../text/rules.ts";
import { entrantName, tableName } from "../../../text/tournaments.ts";
import { control } from "../../controls.ts";
import type { Doors } from "../../doors.ts";
import { withAsManyAsFit } from "../../fit.ts";
import type { Button, Screen } from "../../screen.ts";
import { hasDroppedOut, orderNote, rankingPicture, standingLine } from "./tournaments.ts";

const MOST_NAMES = 20;
const TOP = 10;

export function signUpPost({ tournaments }: Doors, tournament: TournamentView, language: Language): Screen {
  const { name, rules, startsAt, status } = tournament;
  const entrants = tournaments.entrants(tournament.id);
  const checkingIn = status === "check-in";
  const names = entrants
    .slice(0, MOST_NAMES)
    .map((entrant) => spaced([entrantName(entrant), checkingIn && entrant.checkedIn && "✓"]));
  const open = isSigningUp(tournament);
  const post = (shown: readonly Phrase[]): Screen => ({
    text: lines([
      dotted([spaced(["🏆", bold(name)]), say(status === "running" ? "sign-up.closed" : `status.${status}`)]),
      dotted([
        rules.format === "swiss"
          ? say(rules.final ? "format.swiss-final" : "format.swiss-rounds", { rounds: rules.rounds })
          : say("format.knockout"),
        say("sign-up.tables", { size: rules.tableSize }),
        joined(tournament.maps.map(mapName), ", "),
      ]),
      dotted([
        wordClock(rules.clock),
        say("sign-up.round-time", { time: wordSpan(rules.roundTime) }),
        wordHouseRules(rules.houseRules),
      ]),
      open && (startsAt === null ? say("sign-up.starts-later") : say("sign-up.starts", { when: dateTime(startsAt) })),
      open && rules.checkIn && say("sign-up.check-in", { done: count(entrants, ({ checkedIn }) => checkedIn) }),
      small(say("sign-up.scoring", { points: WINNER_POINTS })),
      spaced([
        say("sign-up.entrants", { entrants: entrants.length, cap: rules.cap }),
        joined(shown, ", "),
        entrants.length > shown.length && "…",
      ]),
    ]),
    rows: [
      open
        ? [
            {
              label: say(checkingIn ? "button.check-in" : "button.join"),
              style: "primary",
              action: control("enter", tournament),
            },
            { label: say("button.leave"), action: control("ask-withdraw", tournament) },
            { label: say("button.entrants"), action: control("standings", tournament) },
          ]
        : status !== "cancelled" && standingsButtons(tournament),
    ],
  });
  return withAsManyAsFit(names, post, { language });
}

export function checkInPost(tournament: TournamentView, people: readonly string[]): Screen {
  const facts = { name: tournament.name, when: timestamp(tournament.startsAt ?? 0) };
  return {
    text: lines([say("sign-up.call", facts), small(spaced(people.map(mention)))]),
    rows: [[{ label: say("button.check-in"), style: "primary", action: control("enter", tournament) }]],
  };
}

/** The message that a table's thread hangs from. The ping comes inside the thread. */
export function tablePost(tournament: TournamentView, table: TableView): Screen {
  return { text: lines([bold(tableName(tournament, table)), allOf(table.entrants.map(entrantName))]) };
}

export function standingsPost(
  { tournaments }: Doors,
  tournament: TournamentView,
  round: number,
  language: Language,
): { screen: Screen; ping: string[] } {
  const rows = tournaments.standings(tournament.id, round);
  const last = tournament.status === "over" && round === tournament.round;
  const champions = rows.filter(({ entrant }) => last && entrant.champion).map(({ entrant }) => entrant);
  const who = allOf(champions.map((entrant) => (entrant.userId ? mention(entrant.userId) : entrantName(entrant))));
  const subtitle = last ? say("standings.final") : say("standings.after", { round });
  const top = rows.slice(0, TOP);
  const picture = last
    ? rankingPicture(
        "podium",
        tournament,
        tournament.final ? say("standings.decided") : subtitle,
        top.filter((row) => !hasDroppedOut(row)),
      )
    : rankingPicture("standings", tournament, subtitle, top);
  const post = (shown: readonly Standing[]): Screen => ({
    text: lines([
      champions.length > 0 && say("standings.champion", { who, name: tournament.name, winners: champions.length }),
      dotted([bold(tournament.name), subtitle]),
      ...shown.map((row) => standingLine(row, false)),
      orderNote(tournament, rows, last),
      small(say("standings.key")),
    ]),
    pictures: [picture],
    rows: [standingsButtons(tournament)],
  });
  const screen = withAsManyAsFit(top, post, { language, people: champions });
  return { screen, ping: champions.flatMap(({ userId }) => userId ?? []) };
}

function standingsButtons(tournament: TournamentView): Button[] {
  return [
    { label: say("button.standings"), action: control("standings", tournament) },
    { label: say("button.tables"), action: control("tables", tournament) },
  ];
}
