import { batch, computed, signal } from "@preact/signals";
import type { Event } from "../../../engine/event.ts";
import type { Timeline } from "./timeline.ts";

/** In milliseconds, how long a train runs and how long a coin flies. */
export const TRIP = 1700;
export const FLIGHT = 800;

const PACE: Readonly<Record<Event["did"], number>> = {
  track: 1000,
  factory: 1000,
  fulfil: TRIP + 500,
  draw: 650,
  money: FLIGHT,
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
  private readonly start = signal(0);
  /** The index of the event that is being played out, if one is. */
  readonly step = computed(() => {
    const at = this.at.value;
    return this.playing.value && at !== null && at > this.start.value ? at - 1 : null;
  });
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly timeline: () => Timeline) {}

  /** Plays what the person has not seen. Events that arrive meanwhile join the end. */
  catchUp(from: number): void {
    const { events, views } = this.timeline();
    if (this.at.value !== null || from >= events.length || views.length <= events.length) return;
    this.play(Math.max(from, events.length - LONGEST));
  }

  play(from: number): void {
    batch(() => {
      this.start.value = from;
      this.show(from, true);
    });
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
