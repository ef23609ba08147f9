import { DAY, HOUR, MINUTE } from "../util/durations.ts";
import { type Phrase, say, spaced } from "./phrase.ts";

/** To the minute, for a length of time that someone chose. `readDuration` reads it back. */
export function wordSpan(milliseconds: number): Phrase {
  const total = Math.max(0, Math.round(milliseconds / MINUTE));
  const [days, hours, minutes] = [Math.floor(total / 1440), Math.floor(total / 60) % 24, total % 60];
  return spaced([
    days > 0 && say("time.days", { days }),
    hours > 0 && say("time.hours", { hours }),
    (minutes > 0 || total === 0) && say("time.minutes", { minutes }),
  ]);
}

/** In at most two units. */
export function wordDuration(milliseconds: number): Phrase {
  const rounded = Math.round(milliseconds / MINUTE) * MINUTE;
  return wordSpan(rounded < DAY ? rounded : rounded - (rounded % HOUR));
}

export function wordClock(clock: number | null): Phrase {
  return clock === null ? say("clock.none") : say("clock.per-turn", { time: wordSpan(clock) });
}
