import { sum } from "../../engine/lists.ts";
import { contractsToEnd } from "../../engine/numbers.ts";
import { isSolo } from "../../engine/rules.ts";
import { scoresOf } from "../../engine/score.ts";
import type { PublicView } from "../../engine/view.ts";
import { pointsByRound, recordOf } from "../../games/history.ts";
import { addressOf, castOf } from "../../games/players.ts";
import { wordMotion } from "../../games/proposals.ts";
import { tableView } from "../../games/sitting.ts";
import type { World } from "../../games/world.ts";
import { type BoardPicture, changedBy } from "../../render/picture.ts";
import type { Match, Proposal } from "../../store/match.ts";
import type { ReminderNotice, TurnNotice } from "../../store/outbox.ts";
import { wordEvents } from "../../text/events.ts";
import { mention, timestamp } from "../../text/mentions.ts";
import { mapName, seatEmoji } from "../../text/names.ts";
import { allOf, dotted, lines, type Phrase, say, small, spaced, type Text } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Screen } from "../screen.ts";
import { placesShown, scoreLines } from "./scores.ts";

/** A solo round is ten actions. */
const MOST_LINES = 10;

/** Whether the game still stands where a turn's post would show it. */
export function isLatest({ status, rules, progress }: Match, notice: TurnNotice): boolean {
  const waiting = status === "playing" || status === "paused";
  return waiting && (isSolo({ rules }) ? progress.round === notice.round : progress.turn === notice.turn);
}

/** The one post for a turn. It leads with the mention, as that line is what a phone's notification shows. */
export function turnPost(world: World, match: Match, notice: TurnNotice, deadline: number | null): Screen {
  const { round, seat, lastRound, turn } = notice;
  const solo = isSolo(match);
  const text = lines([
    dotted([
      solo ? say("post.solo") : spaced([seatEmoji(seat), say("post.your-turn", { who: addressOf(match, seat) })]),
      say("round", { round }),
      deadline !== null && say("due", { when: timestamp(deadline) }),
    ]),
    turn === 0 && (solo ? say("post.solo-opening") : opening(match)),
    whatHappened(world, match, notice.from, notice.to),
    lastRound && say("post.last-round"),
  ]);
  return {
    text,
    rows: [
      [
        { label: say("button.play"), emoji: "🚂", style: "primary", action: control("panel", match) },
        { label: say("button.hand"), action: control("hand", match) },
        { label: say("button.zoom"), action: control("zoom", match) },
        { label: say("button.scores"), action: control("scores", match) },
      ],
    ],
  };
}

export function postPicture(world: World, match: Match, from: number, to: number): BoardPicture {
  const changed = changedBy(world.store.states.events(match, from, to));
  return { kind: "board", view: tableView(world, match), names: castOf(world, match).names, marks: { changed } };
}

export function resultPost(world: World, match: Match, from: number): Screen {
  const { moves, turnBegan } = match.progress;
  const board = postPicture(world, match, Math.max(from, turnBegan - MOST_LINES), moves);
  const { view, names } = board;
  const ratings = world.store.results
    .ofMatch(match.id)
    .flatMap(({ name, ratingBefore, ratingAfter }) =>
      name !== "" && ratingBefore !== null && ratingAfter !== null
        ? [say("post.rating", { name, rating: ratingAfter, change: ratingAfter - ratingBefore })]
        : [],
    );
  return {
    text: lines([
      isSolo(match) ? soloVerdict(world, match, view) : verdict(match, view),
      whatHappened(world, match, from, moves, 2),
      view.cutOff !== null && small(say("post.ended-early")),
      "",
      scoreLines(world, match, view),
      ratings.length > 0 && say("post.ratings", { changes: dotted(ratings) }),
    ]),
    pictures: [board, { kind: "chart", names, points: pointsByRound(recordOf(world, match)) }],
    rows: [
      [
        !match.tournament && {
          label: say("button.rematch"),
          emoji: "🔁",
          style: "primary",
          action: control("rematch", match),
        },
        { label: say("button.replay"), action: control("replay", match) },
        { label: say("button.log"), action: control("log", match) },
        { label: say("button.export"), action: control("export", match) },
      ],
    ],
  };
}

export function proposalPost(match: Match, { id, proposerId, motion, awaited }: Proposal): Screen {
  const facts = { who: allOf(awaited.map(mention)), by: mention(proposerId), what: wordMotion(match, motion) };
  return {
    text: say(motion.kind === "replace" ? "post.offer" : "post.proposal", facts),
    rows: [
      [
        { label: say("button.agree"), style: "success", action: control("agree", match, id) },
        { label: say("button.refuse"), action: control("refuse", match, id) },
      ],
    ],
  };
}

export function reminderText(match: Match, reason: ReminderNotice["reason"], where: Text | null): Phrase {
  const deadline = match.timer?.deadline;
  const who = addressOf(match, match.progress.seat);
  return dotted([
    say(`reminder.${reason}`, { who }),
    where,
    deadline ? say("due", { when: timestamp(deadline) }) : false,
  ]);
}

function opening(match: Match): Phrase {
  const order = match.players.map((_, seat) => spaced([seatEmoji(seat), addressOf(match, seat)]));
  return say("post.opening", { order: dotted(order), contracts: contractsToEnd(order.length) });
}

function whatHappened(world: World, match: Match, from: number, to: number, most = MOST_LINES): Phrase | false {
  const runs = wordEvents(world.store.states.events(match, from, to), castOf(world, match));
  return runs.length > 0 && lines(runs.slice(-most));
}

function verdict(match: Match, view: PublicView): Phrase {
  const winners = placesShown(match, view).flatMap((place, seat) => (place === 1 ? [seat] : []));
  if (winners.length === 0) return say("post.no-winner");
  const who = allOf(winners.map((seat) => spaced([seatEmoji(seat), addressOf(match, seat)])));
  const others = match.players.flatMap(({ userId, presence }, seat) =>
    userId && presence === "seated" && !winners.includes(seat) ? [mention(userId)] : [],
  );
  return spaced([
    say("post.winner", { who, winners: winners.length }),
    others.length > 0 && say("post.thanks", { who: allOf(others) }),
  ]);
}

function soloVerdict({ store }: World, match: Match, view: PublicView): Phrase {
  const points = sum(scoresOf(view), ({ total }) => total);
  const [own] = store.results.ofMatch(match.id);
  const best =
    own && store.results.soloBests(own.userId, match.guildId, own.sequence).find(({ mapId }) => mapId === view.map.id);
  return best && best.score >= points
    ? say("post.solo-result", { points, best: best.score })
    : say("post.solo-best", { points, map: mapName(view.map) });
}
