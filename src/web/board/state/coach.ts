import { batch, signal } from "@preact/signals";
import type { GameMap, Seat } from "../../../engine/vocabulary.ts";
import type { Attempt, MistakeView, ReviewView } from "../../../games/index.ts";
import type { Reply } from "../../protocol.ts";

const POLL_INTERVAL = 1500;

export interface ShownMistake {
  readonly mistake: MistakeView;
  /** The map shows the better move, and not the one that was played. */
  readonly better: boolean;
}

/** What the page has been told about a finished game: its review, or a challenge's ranking. */
export class Coach {
  readonly review = signal<ReviewView | null>(null);
  readonly ranking = signal<readonly Attempt[] | null>(null);
  /** Whose mistakes are listed, if not the reader's own. */
  readonly seat = signal<Seat | null>(null);
  readonly shown = signal<ShownMistake | null>(null);
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly map: GameMap,
    private readonly askForReview: () => void,
  ) {}

  receive({ review, mistakes }: Extract<Reply, { to: "review" }>): void {
    const { map } = this;
    this.review.value = { ...review, mistakes: mistakes.map((it) => ({ ...it, view: { ...it.view, map } })) };
    this.stopPolling();
    if (review.status === "waiting") this.timer = setInterval(this.askForReview, POLL_INTERVAL);
  }

  stopPolling(): void {
    clearInterval(this.timer);
  }

  close(): void {
    this.stopPolling();
    batch(() => {
      this.review.value = null;
      this.ranking.value = null;
      this.shown.value = null;
    });
  }
}
