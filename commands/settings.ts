import { action } from "../src/discord/command.ts";
import { choice, language, text } from "../src/discord/options.ts";
import { settingsScreen } from "../src/discord/screens/settings.ts";
import { findZone, readQuietHours, suggestSpans, suggestZones } from "../src/discord/typed/time.ts";
import { readSpan } from "../src/games/clocks.ts";
import { DAY, HOUR, meansNone } from "../src/text/durations.ts";

export const settings = action(
  {
    timezone: text(suggestZones),
    quiet: text(),
    reminders: text(suggestSpans([4 * HOUR, 8 * HOUR, 12 * HOUR, DAY], true)),
    pings: choice(["channel", "dm"], (where) => `pings.${where}`),
    language,
  },
  (visit, given) => {
    const { preferences } = visit.world.store;
    const changes = {
      ...(given.timezone && { zone: findZone(given.timezone) }),
      ...(given.quiet && { quiet: readQuietHours(given.quiet) }),
      ...(given.reminders && {
        reminders: meansNone(given.reminders) ? null : readSpan(given.reminders, HOUR, 7 * DAY),
      }),
      ...(given.pings && { dm: given.pings === "dm" }),
      ...(given.language !== undefined && { language: given.language }),
    };
    if (Object.keys(changes).length > 0) preferences.savePerson({ ...preferences.person(visit.userId), ...changes });
    return settingsScreen(visit);
  },
);
