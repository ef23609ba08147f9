import { must } from "../../engine/lists.ts";
import type { Order } from "../../engine/order.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import type { GameView, ReviewProgress } from "../../games/index.ts";
import { showMove } from "../../render/move-marks.ts";
import type { ComparisonPicture } from "../../render/picture.ts";
import { wordMistake, wordProgress } from "../../text/advice.ts";
import { castOf, nameOf } from "../../text/games.ts";
import { seatIcon } from "../../text/icons.ts";
import { seatName } from "../../text/names.ts";
import type { Text } from "../../text/phrase.ts";
import { bold, lines, say, small, spaced } from "../../text/phrase.ts";
import { SECOND } from "../../util/durations.ts";
import { control } from "../controls.ts";
import { cropOf, networkHexes } from "../panel/pictures.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";

/** The least time between two reports of progress. */
const REPORT_INTERVAL = 3 * SECOND;
const BAR = 10;

/** Everyone's chances, and one seat's costliest moves: usually the reader's own. */
export function reviewScreen(request: Request, game: GameView, wanted?: Seat): Screen {
  const review = request.games.reviews.review(game.id, { retry: true });
  if (review.status !== "ready") return progressScreen(request, game, review, wanted);
  const cast = castOf(game);
  const seats = [...game.players.keys()].filter((seat) => game.players[seat]?.level !== "automa");
  const seat =
    [wanted, seatHeldBy(game, request.userId)].find((it) => it !== undefined && seats.includes(it)) ?? must(seats[0]);
  const mistakes = review.mistakes.filter((it) => it.seat === seat);
  const pins = mistakes.map(({ view }) => ({ seat, step: view.turn.number + 1 }));
  const points = review.chances.map((row) => row.map((chance) => chance * 100));
  return {
    text: say(mistakes.length > 0 ? "review.costliest" : "review.flawless", { who: seatName(cast, seat) }),
    pictures: [{ kind: "chart", subject: "chances", names: cast.names, points, pins }],
    blocks: mistakes.map((mistake, n) => {
      const { title, played } = wordMistake(cast, mistake);
      return {
        text: lines([spaced([bold(n + 1), "·", title]), small(played)]),
        button: { label: say("button.view"), style: "primary", action: control("mistake", game, mistake.move) },
      };
    }),
    rows: [
      {
        placeholder: say("review.other-seat"),
        entries: seats
          .filter((other) => other !== seat)
          .map((other) => ({
            label: nameOf(game, other),
            emoji: seatIcon(other),
            action: control("review", game, other),
          })),
      },
      [{ label: say("button.result"), action: control("result", game) }],
    ],
  };
}

export function mistakeScreen(request: Request, game: GameView, move: number): Screen {
  const { mistakes } = request.games.reviews.review(game.id);
  const mistake = mistakes.find((it) => it.move === move);
  if (!mistake) return reviewScreen(request, game);
  const { seat, view } = mistake;
  const own = mistakes.filter((it) => it.seat === seat);
  const next = own[own.indexOf(mistake) + 1];
  const { title, played, better, reasons } = wordMistake(castOf(game), mistake);
  // A move that does nothing on the map is shown where the other is.
  const either = [mistake.played, mistake.better].flatMap((order) => showMove(view, order).focus);
  const elsewhere = either.length > 0 ? either : networkHexes(view, seat);
  const side = (caption: Text, order: Order): ComparisonPicture["sides"][number] => {
    const { position, marks, focus } = showMove(view, order);
    const crop = cropOf(position, focus.length > 0 ? focus : elsewhere, marks);
    return { caption, crop: { ...crop, named: focus.filter((hex) => view.tiles[hex]) } };
  };
  return {
    text: lines([bold(title), played, bold(better), ...reasons.map(small)]),
    pictures: [{ kind: "comparison", sides: [side(played, mistake.played), side(better, mistake.better)] }],
    rows: [
      [
        { label: say("button.try"), style: "primary", action: control("try", game, move) },
        next && { label: say("button.next"), action: control("mistake", game, next.move) },
        { label: say("button.back"), action: control("review", game, seat) },
      ],
    ],
  };
}

function progressScreen(request: Request, game: GameView, shown: ReviewProgress, seat: Seat | undefined): Screen {
  const { games, now } = request;
  const since = now();
  const filled = Math.floor((shown.progress * BAR) / 100);
  const failed = shown.status === "failed";
  const when = (): boolean =>
    games.reviews.reviewProgress(game.id).status !== "waiting" || now() - since >= REPORT_INTERVAL;
  const screen = (): Screen => {
    const progress = games.reviews.reviewProgress(game.id);
    return progress.status === "failed"
      ? progressScreen(request, game, progress, seat)
      : reviewScreen(request, game, seat);
  };
  return {
    text: lines([
      wordProgress(shown),
      !failed && "▰".repeat(filled).padEnd(BAR, "▱"),
      !failed && small(say("review.kept")),
    ]),
    rows: [[{ label: say("button.refresh"), action: control("review", game, seat) }]],
    sequel: failed ? undefined : { gameId: game.id, when, screen },
  };
}

/** Also a seat that they gave up. */
function seatHeldBy({ players }: GameView, userId: string): Seat {
  return players.findIndex((player) => player.userId === userId);
}
