import { Denial } from "../../text/denial.ts";
import { wordSpan } from "../../text/durations.ts";
import { timestamp } from "../../text/mentions.ts";
import { say } from "../../text/phrase.ts";
import { DAY, HOUR, MINUTE } from "../../util/durations.ts";
import type { Request } from "../request.ts";
import { readStart, writeMoment } from "./moments.ts";
import { type Option, parsedText, type Suggest, type Suggestion } from "./options.ts";
import { readClock, readDuration, readSpan } from "./spans.ts";

type ReadMoment = (typed: string, now: number, zone: string) => number;

const suggestClocks = suggestSpans([2 * DAY, DAY, 3 * DAY, 12 * HOUR, 10 * MINUTE, 5 * MINUTE], true);

/** The time for a turn. Null stands for none. */
export const clock = parsedText(suggestClocks, readClock, (it) => (it === null ? say("time.none") : wordSpan(it)));

/** When something begins. */
export const start = parsedText(
  suggestMoments(readStart, [DAY, 3 * DAY, 7 * DAY]),
  (typed, request) => readStart(typed, request.now(), zoneOf(request)),
  (time, request) => say("typed.moment", { wait: timestamp(time), local: wordMoment(request, time) }),
);

/** A length of time. */
export function span(usual: readonly number[]): Option<number | undefined> {
  return parsedText(suggestSpans(usual), readSpan, wordSpan);
}

/** Offers some usual lengths of time, led by whatever has been typed if that is one. */
export function suggestSpans(usual: readonly number[], none = false): Suggest {
  return (_, typed) => {
    const own = readDuration(typed);
    return spanChoices([...new Set(own ? [own, ...usual] : usual)], none);
  };
}

/** Offers some usual waits, led by what has been typed: as the date that it was read as, or else as it stands. */
export function suggestMoments(read: ReadMoment, usual: readonly number[]): Suggest {
  return (request, typed) => {
    let label = typed;
    try {
      label = wordMoment(request, read(typed, request.now(), zoneOf(request)));
    } catch (error) {
      if (!(error instanceof Denial)) throw error;
    }
    return [...(typed === "" ? [] : [{ label, value: typed }]), ...spanChoices(usual, false)];
  };
}

export function spanChoices(spans: readonly number[], none: boolean): Suggestion[] {
  const choices = spans.map((it): Suggestion => ({ label: wordSpan(it), value: `${it / MINUTE}m` }));
  return none ? [...choices, { label: say("time.none"), value: "none" }] : choices;
}

export function zoneOf({ games }: Request): string {
  return games.people.personalSettings().zone;
}

/** In the zone of the person's settings, which may not be their device's. */
export function wordMoment(request: Request, time: number): string {
  return writeMoment(time, zoneOf(request), request.language);
}
