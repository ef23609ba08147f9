import { companyOf } from "../../engine/game.ts";
import { count, must, sum } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import { scoresOf } from "../../engine/score.ts";
import { isLastRound } from "../../engine/turn.ts";
import type { PlayerView } from "../../games/index.ts";
import type { Effects } from "../../planning/effects.ts";
import { wordDuration } from "../../text/durations.ts";
import { gameTitle, nameOf } from "../../text/games.ts";
import { seatIcon } from "../../text/icons.ts";
import { dateTime, timestamp } from "../../text/mentions.ts";
import { seatColour } from "../../text/names.ts";
import type { Phrase } from "../../text/phrase.ts";
import { bold, dotted, heading, lines, say, small, spaced } from "../../text/phrase.ts";
import { closeToEnding } from "../posts/summary.ts";

/** Whose turn it is, and how the player stands. */
export function statusLines(player: PlayerView): Phrase {
  const { game, view, onTurn } = player;
  const { money, fulfilled } = companyOf(view, view.seat);
  const solo = isSolo(view);
  const lastTurn = onTurn && !solo && isLastRound(view);
  // If a later seat starts the last round, the round does not come back to this one.
  const threat = onTurn && !lastTurn && closeToEnding(game, view, (seat) => seat > view.seat);
  return lines([
    lastTurn && game.purpose?.kind !== "puzzle" && heading(say("panel.last-turn")),
    threat && lines([threat, say("panel.maybe-last-turn")]),
    dotted([
      spaced([seatIcon(onTurn || solo ? view.seat : game.mover), bold(headline(player))]),
      onTurn && !solo && !view.turn.bonus && say("panel.actions", { actions: view.turn.actionsLeft }),
      isLastRound(view) && !lastTurn && bold(spaced(["🏁", say("panel.last-round")])),
    ]),
    dotted([
      spaced([!onTurn && !solo && seatIcon(view.seat), bold(say("money", { money }))]),
      say("points", { points: must(scoresOf(view)[view.seat]).total }),
      // The lesson ends by the round.
      !solo &&
        game.purpose?.kind !== "lesson" &&
        say("panel.progress", { done: fulfilled.length, target: view.rules.contractsToEnd }),
    ]),
  ]);
}

/** Which game and round it is, and what the clocks say. */
export function contextLines(player: PlayerView): Phrase {
  const { game, view, onTurn, timeLeft } = player;
  const solo = isSolo(view);
  return lines([
    small(
      dotted([
        solo
          ? say("panel.solo-round", { round: view.turn.round, rounds: view.rules.soloRounds })
          : say("round", { round: view.turn.round }),
        onTurn && game.deadline !== null && say("due", { when: timestamp(game.deadline) }),
        solo ? gameTitle(game) : say("panel.you-are", { colour: seatColour(view.seat), game: gameTitle(game) }),
      ]),
    ),
    holidayLine(player),
    solo && view.bag.length > 0 && small(say("panel.bag", { tokens: spaced(view.bag.map(seatIcon)) })),
    timeLeft !== null &&
      small(say(timeLeft >= 0 ? "panel.time-left" : "panel.time-over", { time: wordDuration(Math.abs(timeLeft)) })),
  ]);
}

/** What the rivals' turns meant for the player. */
export function tollLine({ view: { seat }, missed }: PlayerView): Phrase | false {
  const paid = sum(missed, (event) => (event.did === "fulfil" ? (event.bill.seats[seat] ?? 0) : 0));
  const drawn = sum(missed, (event) => (event.did === "draw" ? count(event.takenFrom, (it) => it === seat) : 0));
  const lent = missed.filter(
    (event, n) => event.did === "turn-up" && event.lender === seat && missed[n + 1]?.did === "fulfil",
  );
  const taken = drawn + lent.length;
  return (
    paid + taken > 0 &&
    spaced([paid > 0 && say("recap.paid", { money: paid }), taken > 0 && say("recap.taken", { cards: taken })])
  );
}

/** What a route or a factory would do to the player's hand and score. */
export function wordEffects({ savings, purple }: Effects, most: number): Phrase | false {
  const shown = savings.slice(0, most).map(({ contract, money }) => say("effect.saving", { id: contract.id, money }));
  const parts = [...(purple > 0 ? [say("effect.purple", { points: purple })] : []), ...shown];
  return (
    parts.length > 0 &&
    dotted([...parts, savings.length > most && say("effect.more", { cards: savings.length - most })])
  );
}

function headline({ game, view, onTurn }: PlayerView): Phrase {
  if (game.status === "paused") return say("panel.paused");
  if (isSolo(view)) return say("panel.company", { company: seatColour(view.seat) });
  return onTurn ? say("panel.your-turn") : say("panel.waiting", { who: nameOf(game, game.mover) });
}

function holidayLine({ game, onTurn }: PlayerView): Phrase | false {
  const until = game.players[game.mover]?.awayUntil ?? null;
  if (until === null) return false;
  const when = dateTime(until);
  return small(onTurn ? say("away.own", { when }) : say("away.theirs", { who: nameOf(game, game.mover), when }));
}
