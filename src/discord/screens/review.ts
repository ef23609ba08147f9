import { must } from "../../engine/lists.ts";
import type { Seat } from "../../engine/vocabulary.ts";
import type { GameView, ReviewProgress } from "../../games/index.ts";
import { showEvents } from "../../render/move-marks.ts";
import { castOf, nameOf } from "../../text/games.ts";
import { seatIcon } from "../../text/icons.ts";
import { seatName } from "../../text/names.ts";
import { bold, dotted, lines, say, small } from "../../text/phrase.ts";
import { wordBestTurn, wordLesson, wordProgress, wordStory } from "../../text/reviews.ts";
import { SECOND } from "../../util/durations.ts";
import { control } from "../controls.ts";
import { cropOf, networkHexes } from "../panel/pictures.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";

/** The least time between two reports of progress. */
const REPORT_INTERVAL = 3 * SECOND;
const BAR = 10;
const MOST_NAMED = 4;

/** One seat's story under everyone's chances: usually the reader's own. */
export function reviewScreen(request: Request, game: GameView, wanted?: Seat): Screen {
  const review = request.games.reviews.review(game.id, { retry: true });
  if (review.status !== "ready") return progressScreen(request, game, review, wanted);

  const cast = castOf(game);
  const { stories } = review;
  const story =
    [wanted, seatHeldBy(game, request.userId)].flatMap((it) => stories.filter(({ seat }) => seat === it))[0] ??
    must(stories[0]);
  const { seat } = story;
  const lessons = review.lessons.filter((it) => it.seat === seat);
  const pins = lessons.map(({ turn }) => ({ seat, step: turn + 1 }));
  const points = review.chances.map((row) => row.map((chance) => chance * 100));
  const best = wordBestTurn(cast, story);
  const sentences = wordStory(cast, story);
  return {
    text: "",
    pictures: [{ kind: "chart", subject: "chances", names: cast.names, points, pins }],
    blocks: [
      // On a small screen the second cause gives way.
      ...sentences.map((text, n) => ({
        text: small(text),
        dropOrder: n === 2 && story.causes.length > 1 ? 1 : undefined,
      })),
      best && { text: small(best) },
      lessons.length === 0 && { text: say("review.flawless", { who: seatName(cast, seat) }) },
    ],
    rows: [
      lessons.map((lesson, n) => ({
        label: dotted([n + 1, wordLesson(cast, lesson).title]),
        style: "primary",
        action: control("mistake", game, lesson.move),
      })),
      {
        placeholder: say("review.other-seat"),
        entries: [
          ...stories
            .filter((other) => other !== story)
            .map((other) => ({
              label: nameOf(game, other.seat),
              emoji: seatIcon(other.seat),
              action: control("review", game, other.seat),
            })),
          { label: say("button.result"), emoji: "🏁", action: control("result", game) },
        ],
      },
    ],
  };
}

/** The lesson of the turn that a move is in. */
export function lessonScreen(request: Request, game: GameView, move: number): Screen {
  const { lessons } = request.games.reviews.review(game.id);
  const lesson = lessons.find((it) => it.move <= move && move < it.move + it.played.own.length);
  if (!lesson) return reviewScreen(request, game);
  const { seat, view } = lesson;
  const own = lessons.filter((it) => it.seat === seat);
  const next = own[own.indexOf(lesson) + 1];
  const { title, chances, played, followed, better, wouldFollow, reasons } = wordLesson(castOf(game), lesson);

  // A rival's factory is drawn too, as the reply that most often tells.
  const shown = [lesson.played, lesson.better].map(({ own: events, replies }) =>
    showEvents(view, [...events, ...replies.slice(0, replies.findIndex(({ did }) => did === "factory") + 1)]),
  );
  const either = shown.flatMap(({ focus }) => focus);
  const sides = shown.map(({ position, marks, focus }, n) => {
    // A turn that does nothing on the map is shown where the other is.
    const crop = cropOf(position, [focus, either, networkHexes(view, seat)].find((it) => it.length > 0) ?? [], marks);
    const caption = say(n === 0 ? "review.as-played" : "review.as-better");
    return {
      caption,
      crop: { ...crop, named: [...new Set(focus)].filter((hex) => view.tiles[hex]).slice(0, MOST_NAMED) },
    };
  });
  return {
    text: lines([bold(title), played, followed && small(followed), bold(better)]),
    pictures: [{ kind: "comparison", sides }],
    blocks: [
      ...reasons.map((reason, n) => ({ text: small(reason), dropOrder: n > 0 ? n + 1 : undefined })),
      wouldFollow && { text: small(wouldFollow), dropOrder: 4 },
      { text: small(chances), dropOrder: 1 },
    ],
    rows: [
      [
        { label: say("button.try"), style: "primary", action: control("try", game, lesson.differsAt) },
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
