import { action } from "../src/discord/command.ts";
import type { Suggest } from "../src/discord/input/options.ts";
import { text } from "../src/discord/input/options.ts";
import { readReturn, spanChoices } from "../src/discord/input/time.ts";
import { comeBackScreen, holidayScreen } from "../src/discord/screens/holiday.ts";
import { meansNone } from "../src/text/durations.ts";
import { DAY } from "../src/util/durations.ts";

const suggestReturns: Suggest = (_, typed) => {
  const usual = spanChoices([3 * DAY, 7 * DAY, 14 * DAY], false);
  return typed === "" ? usual : [{ label: typed, value: typed }, ...usual];
};

export const away = action({ until: text(suggestReturns) }, (request, { until }) => {
  const { games, now } = request;
  if (until === undefined) return holidayScreen(games.holiday());
  if (meansNone(until)) return comeBackScreen(request);
  return holidayScreen(games.goAway(readReturn(until, now(), games.personalSettings().zone)));
});
