import { action } from "../src/discord/command.ts";
import { readReturn } from "../src/discord/input/moments.ts";
import { parsedText } from "../src/discord/input/options.ts";
import { meansNone } from "../src/discord/input/spans.ts";
import { suggestMoments, wordMoment, zoneOf } from "../src/discord/input/time.ts";
import { comeBackScreen, holidayScreen } from "../src/discord/screens/people/holiday.ts";
import { DAY } from "../src/util/durations.ts";

/** Null stands for being back now. */
const end = parsedText(
  suggestMoments(readReturn, [3 * DAY, 7 * DAY, 14 * DAY]),
  (typed, request) => (meansNone(typed) ? null : readReturn(typed, request.now(), zoneOf(request))),
  (time, request) => (time === null ? undefined : wordMoment(request, time)),
);

export const away = action({ until: end }, (request, { until }) => {
  if (until === undefined) return holidayScreen(request.games.clocks.holiday());
  return until === null ? comeBackScreen(request) : holidayScreen(request.games.clocks.goAway(until));
});
