import { batch, signal } from "@preact/signals";
import type { Event } from "../../../engine/event.ts";
import type { Timeline } from "./timeline.ts";

const PACE: Readonly<Record<Event["did"], number>> = {
  track: 1000,
  factory: 1000,
  fulfil: 1700,
  draw: 650,
  money: 650,
  skip: 400,
  "turn-up": 500,
};
const LEAD_IN = 350;
/** The most events that are played by themselves. */
const LONGEST = 24;

/** Which past moment the map shows, moved by hand or by the clock. */
export class Playback {
  /** The number of events shown, or null for the present. */
  readonly at = signal<number | null>(null);
  readonly playing = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly timeline: () => Timeline) {}

  /** Plays what the person has not seen. Events that arrive meanwhile join the end. */
  catchUp(from: number): void {
    const { events, views } = this.timeline();
    if (this.at.value !== null || from >= events.length || views.length <= events.length) return;
    this.play(Math.max(from, events.length - LONGEST));
  }

  play(from: number): void {
    this.show(from, true);
    this.timer = setTimeout(() => this.advance(), LEAD_IN);
  }

  show(at: number | null, playing = false): void {
    clearTimeout(this.timer);
    batch(() => {
      this.at.value = at;
      this.playing.value = playing;
    });
  }

  private advance(): void {
    const at = this.at.value ?? Infinity;
    const { events, views } = this.timeline();
    const event = events[at];
    if (!event || !views[at + 1]) return this.show(null);
    this.show(at + 1, true);
    this.timer = setTimeout(() => this.advance(), PACE[event.did]);
  }
}
