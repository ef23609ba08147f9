import { batch, signal } from "@preact/signals";
import type { Event } from "../../../engine/event.ts";
import type { SeatView } from "../../../engine/view.ts";
import type { GameMap, Seat } from "../../../engine/vocabulary.ts";
import type { Attempt, LessonView, ReviewView } from "../../../games/index.ts";
import type { Reply } from "../../protocol.ts";

const POLL_INTERVAL = 1500;
/** In milliseconds, for each move of a line that is played out. */
const BEAT = 1300;

export type ShownReview = Omit<ReviewView, "mistakes">;

/** Moves that are played out on the map in place of the game: a lesson's turn, or a puzzle's solution. */
export interface ShownLine {
  readonly view: SeatView;
  readonly events: readonly Event[];
  /** How many of them have been made. */
  readonly made: number;
}

/** What the page has been told about a finished game: its review, or a challenge's ranking. */
export class Coach {
  readonly review = signal<ShownReview | null>(null);
  readonly ranking = signal<readonly Attempt[] | null>(null);
  /** Whose story is told, if not the reader's own. */
  readonly seat = signal<Seat | null>(null);
  readonly lesson = signal<LessonView | null>(null);
  readonly side = signal<"played" | "better">("played");
  readonly line = signal<ShownLine | null>(null);
  private polling: ReturnType<typeof setInterval> | undefined;
  private playing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly map: GameMap,
    private readonly askForReview: () => void,
    private readonly animates: () => boolean,
  ) {}

  receive({ review, lessons }: Extract<Reply, { to: "review" }>): void {
    const { map } = this;
    this.review.value = { ...review, lessons: lessons.map((it) => ({ ...it, view: { ...it.view, map } })) };
    this.stopPolling();
    if (review.status === "waiting") this.polling = setInterval(this.askForReview, POLL_INTERVAL);
  }

  showLesson(lesson: LessonView | null, side: "played" | "better" = "played"): void {
    batch(() => {
      this.lesson.value = lesson;
      this.side.value = side;
      this.playOut(lesson && { view: lesson.view, events: [...lesson[side].own, ...lesson[side].replies] });
    });
  }

  playOut(line: Omit<ShownLine, "made"> | null, made = this.animates() ? 1 : Infinity): void {
    clearTimeout(this.playing);
    this.line.value = line && { ...line, made: Math.min(made, line.events.length) };
    if (line && made < line.events.length) this.playing = setTimeout(() => this.playOut(line, made + 1), BEAT);
  }

  stopPolling(): void {
    clearInterval(this.polling);
  }

  close(): void {
    this.stopPolling();
    batch(() => {
      this.review.value = null;
      this.ranking.value = null;
      this.showLesson(null);
    });
  }
}
