import type { Event } from "../../engine/event.ts";
import { houseRulesIn } from "../../engine/house-rules.ts";
import { must, sum } from "../../engine/lists.ts";
import { pointsByRound } from "../../engine/moments.ts";
import { isSolo, makeRules } from "../../engine/rules.ts";
import { scoresOf } from "../../engine/score.ts";
import type { BoardView, GameView, ReminderNotice, ResultView, TurnNotice } from "../../games/index.ts";
import { isUnderWay } from "../../games/index.ts";
import { type BoardPicture, changedBy, citiesIn } from "../../render/picture.ts";
import { wordConclusion } from "../../text/conclusions.ts";
import { wordEvents } from "../../text/events.ts";
import { addressOf, castOf, nameOf } from "../../text/games.ts";
import { seatIcon } from "../../text/icons.ts";
import { dateTime, mention, timestamp } from "../../text/mentions.ts";
import { mapName } from "../../text/names.ts";
import { allOf, bold, dotted, joined, lines, type Phrase, say, small, spaced, type Text } from "../../text/phrase.ts";
import { asPlain } from "../../text/wording.ts";
import { control } from "../controls.ts";
import type { Doors } from "../doors.ts";
import type { Screen } from "../screen.ts";
import { lookingBack } from "./result.ts";
import { scoreLines } from "./scores.ts";

/** A solo round is ten actions. */
const MOST_LINES = 10;

/** Whether the game still stands where a turn's post would show it. */
export function isLatest(game: GameView, notice: TurnNotice): boolean {
  return isUnderWay(game) && (isSolo(game) ? game.round === notice.round : game.turn === notice.turn);
}

/** The one post for a turn. It leads with the mention, as that line is what a phone's notification shows,
 * where only Unicode emoji appear. */
export function turnPost(doors: Doors, game: GameView, notice: TurnNotice, deadline: number | null): Screen {
  const { round, seat, lastRound, turn } = notice;
  const solo = isSolo(game);
  const awayUntil = game.players[seat]?.awayUntil ?? null;
  const text = lines([
    dotted([
      solo
        ? say("post.solo")
        : spaced([asPlain(seatIcon(seat)), say("post.your-turn", { who: addressOf(game, seat) })]),
      say("round", { round }),
      deadline !== null && say("due", { when: timestamp(deadline) }),
    ]),
    awayUntil !== null && small(say("away.theirs", { who: nameOf(game, seat), when: dateTime(awayUntil) })),
    notice.planned && say("post.planned"),
    turn === 0 && (solo ? say("post.solo-opening") : opening(game)),
    whatHappened(game, eventsOf(doors, game, notice.from, notice.to)),
    lastRound && say("post.last-round"),
  ]);
  return {
    text,
    rows: [
      [
        { label: say("button.play"), emoji: "🚂", style: "primary", action: control("panel", game) },
        { label: say("button.hand"), action: control("hand", game) },
        { label: say("button.zoom"), action: control("zoom", game) },
        { label: say("button.scores"), action: control("scores", game) },
      ],
    ],
  };
}

/** For when Discord keeps refusing the whole post. */
export function plainTurnPost(game: GameView, { seat }: TurnNotice): Screen {
  const userId = game.players[seat]?.userId;
  return {
    text: userId ? say("post.your-turn", { who: mention(userId) }) : say("post.solo"),
    rows: [[{ label: say("button.play"), style: "primary", action: control("panel", game) }]],
  };
}

export function postPicture({ game, position }: BoardView, events: readonly Event[]): BoardPicture {
  return {
    kind: "board",
    view: position,
    names: castOf(game).names,
    marks: { changed: changedBy(events) },
    named: citiesIn(events.toReversed()),
  };
}

export function eventsOf({ games }: Doors, { id }: GameView, from: number, to?: number): Event[] {
  return games.looking.log(id, from, to).map(({ event }) => event);
}

export function resultPost(doors: Doors, game: GameView, from: number): Screen {
  const result = doors.games.looking.result(game.id);
  const events = eventsOf(doors, game, from);
  const board = {
    ...postPicture(result, events),
    winners: isSolo(game) ? [] : result.placing.winners,
  };
  const { names } = board;
  const ratings = result.results.flatMap(({ name, ratingBefore, ratingAfter }) =>
    name !== "" && ratingBefore !== null && ratingAfter !== null
      ? [say("post.rating", { name, rating: ratingAfter, change: ratingAfter - ratingBefore })]
      : [],
  );
  return {
    text: lines([
      isSolo(game) ? soloVerdict(result) : verdict(result),

      "",
      scoreLines(result),
      ratings.length > 0 && say("post.ratings", { changes: dotted(ratings) }),
      ratings.length > 0 && result.placing.unearned && result.placing.winners.length > 0 && small(say("post.unearned")),
      // Last, so that the score is never what a long message loses.
      events.length > 0 && lines(["", bold(say("post.last-turns")), whatHappened(game, events)]),
    ]),
    pictures: [board, { kind: "chart", names, points: pointsByRound(doors.games.looking.record(game.id)) }],
    rows: [
      [
        game.selfGoverned && {
          label: say("button.rematch"),
          emoji: "🔁",
          style: "primary",
          action: control("rematch", game),
        },
        ...lookingBack(game),
      ],
    ],
  };
}

export function reminderText(game: GameView, reason: ReminderNotice["reason"], where: Text | null): Phrase {
  const deadline = game.deadline;
  const who = addressOf(game, game.mover);
  return dotted([
    say(`reminder.${reason}`, { who }),
    where,
    deadline ? say("due", { when: timestamp(deadline) }) : false,
  ]);
}

function opening(game: GameView): Phrase {
  const order = game.players.map((_, seat) => spaced([seatIcon(seat), addressOf(game, seat)]));
  const headStarts = game.rules.headStart?.map((points, seat) => spaced([seatIcon(seat), say("points", { points })]));
  return lines([
    say("post.opening", { order: dotted(order), contracts: game.rules.contractsToEnd }),
    houseRulesIn(game.rules).includes("short") &&
      say("post.short", { contracts: makeRules(game.rules.seats).contractsToEnd }),
    headStarts && say("post.fair-start", { points: dotted(headStarts) }),
  ]);
}

function whatHappened(game: GameView, events: readonly Event[]): Phrase | false {
  const runs = wordEvents(events, castOf(game));
  return runs.length > 0 && lines(runs.slice(-MOST_LINES));
}

function verdict({ game, placing: { winners }, conclusion }: ResultView): Phrase {
  const { headline, reason } = wordConclusion(must(conclusion), (seat) =>
    spaced([seatIcon(seat), addressOf(game, seat)]),
  );
  const others = game.players.flatMap(({ userId, presence }, seat) =>
    userId && presence === "seated" && !winners.includes(seat) ? [mention(userId)] : [],
  );
  return spaced([
    winners.length > 0 ? spaced(["🏆", bold(joined([headline, "!"], ""))]) : bold(joined([headline, "."], "")),
    reason,
    others.length > 0 && say("post.thanks", { who: allOf(others) }),
  ]);
}

function soloVerdict({ position, earlierBest: best }: ResultView): Phrase {
  const points = sum(scoresOf(position), ({ total }) => total);
  return best !== null && best >= points
    ? say("post.solo-result", { points, best })
    : say("post.solo-best", { points, map: mapName(position.map) });
}
