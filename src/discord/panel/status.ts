import type { Event } from "../../engine/event.ts";
import { companyOf } from "../../engine/game.ts";
import { count, must, sum } from "../../engine/lists.ts";
import { contractsToEnd, SOLO_ROUNDS } from "../../engine/numbers.ts";
import { isSolo } from "../../engine/rules.ts";
import { scoresOf } from "../../engine/score.ts";
import { isLastRound } from "../../engine/turn.ts";
import type { PlayerView } from "../../games/index.ts";
import { wordDuration } from "../../text/durations.ts";
import { wordEvents } from "../../text/events.ts";
import { castOf } from "../../text/games.ts";
import { seatIcon } from "../../text/icons.ts";
import { timestamp } from "../../text/mentions.ts";
import { seatName } from "../../text/names.ts";
import { bold, dotted, lines, type Phrase, say, small, spaced } from "../../text/phrase.ts";

const MOST_RECAP_LINES = 4;

/** Whose turn it is, and how the player stands. */
export function statusLines(player: PlayerView): Phrase {
  const { game, view, onTurn } = player;
  const { money, fulfilled } = companyOf(view, view.seat);
  const { round } = view.turn;
  const solo = isSolo(view);
  const deadline = game.deadline;
  return lines([
    dotted([
      bold(headline(player)),
      onTurn && !solo && !view.turn.bonus && say("panel.actions", { actions: view.turn.actionsLeft }),
      isLastRound(view)
        ? bold(say("panel.last-round"))
        : solo
          ? say("panel.solo-round", { round, rounds: SOLO_ROUNDS })
          : say("round", { round }),
      onTurn && deadline ? say("due", { when: timestamp(deadline) }) : false,
    ]),
    dotted([
      spaced([seatIcon(view.seat), bold(say("money", { money }))]),
      say("points", { points: must(scoresOf(view)[view.seat]).total }),
      !solo && say("panel.progress", { done: fulfilled.length, target: contractsToEnd(view.companies.length) }),
      game.name,
    ]),
    solo && say("panel.bag", { tokens: spaced(view.bag.map(seatIcon)) }),
    player.timeLeft !== null && timeLeft(player.timeLeft),
  ]);
}

/** What the rivals did since the player's last turn, and what that meant for them. */
export function recapLines({ game, view }: PlayerView, missed: readonly Event[]): Phrase | false {
  const cast = castOf(game);
  if (missed.length === 0) return false;
  const { seat } = view;
  const paid = sum(missed, (event) => (event.did === "fulfil" ? (event.bill.seats[seat] ?? 0) : 0));
  const taken = sum(missed, (event) => (event.did === "draw" ? count(event.takenFrom, (it) => it === seat) : 0));
  const lent = missed.filter(
    (event, n) => event.did === "turn-up" && event.lender === seat && missed[n + 1]?.did === "fulfil",
  );
  const runs = wordEvents(missed, cast);
  return lines([
    bold(say("recap.title")),
    runs.length > MOST_RECAP_LINES && small(say("recap.more")),
    ...runs.slice(-MOST_RECAP_LINES),
    paid > 0 && say("recap.paid", { money: paid }),
    taken + lent.length > 0 && say("recap.taken", { cards: taken + lent.length }),
  ]);
}

function headline({ game, view, onTurn }: PlayerView): Phrase {
  const cast = castOf(game);
  if (game.status === "paused") return say("panel.paused");
  if (isSolo(view)) return say("panel.company", { company: seatName(cast, view.seat) });
  return onTurn ? say("panel.your-turn") : say("panel.waiting", { who: seatName(cast, game.mover) });
}

function timeLeft(left: number): Phrase {
  return small(say(left >= 0 ? "panel.time-left" : "panel.time-over", { time: wordDuration(Math.abs(left)) }));
}
