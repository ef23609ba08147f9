import { action } from "../src/discord/command.ts";
import { choice, flag, language, text } from "../src/discord/input/options.ts";
import { suggestSpans } from "../src/discord/input/time.ts";
import { suggestZones } from "../src/discord/input/zones.ts";
import { changeSettings, USUAL_REMINDERS } from "../src/discord/screens/people/settings.ts";

export const settings = action(
  {
    timezone: text(suggestZones),
    quiet: text(),
    reminders: text(suggestSpans(USUAL_REMINDERS, true)),
    pings: choice(["channel", "dm"], (where) => `pings.${where}`),
    language,
    named: flag,
  },
  changeSettings,
);
