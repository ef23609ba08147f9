import type { QuietHours } from "../../../games/index.ts";
import { Denial } from "../../../text/denial.ts";
import { wordSpan } from "../../../text/durations.ts";
import { CATALOGUES, isLanguage, type Language, languageOf } from "../../../text/languages.ts";
import { say, type Text } from "../../../text/phrase.ts";
import { DAY, HOUR } from "../../../util/durations.ts";
import { type Control, control } from "../../controls.ts";
import { LANGUAGE_CHOICES } from "../../input/options.ts";
import { readQuietHours, wordQuietHours } from "../../input/quiet-hours.ts";
import { readClock } from "../../input/spans.ts";
import { spanChoices } from "../../input/time.ts";
import { COMMON_ZONES, sureZone, wordZone, zonesFor } from "../../input/zones.ts";
import type { Request } from "../../request.ts";
import { type Entry, type Screen, withNote } from "../../screen.ts";
import { withOperator } from "../operator.ts";

export const USUAL_REMINDERS = [4 * HOUR, 8 * HOUR, 12 * HOUR, DAY];

const USUAL_QUIET_HOURS: readonly QuietHours[] = [
  { from: 21, to: 6 },
  { from: 22, to: 7 },
  { from: 23, to: 8 },
  { from: 0, to: 9 },
  { from: 2, to: 11 },
];

/** Changes to a person's settings, named as the options of `/settings` are. */
export interface Wishes {
  readonly timezone?: string;
  readonly quiet?: string;
  readonly reminders?: string;
  readonly pings?: string;
  readonly named?: boolean;
  readonly language?: Language | null;
}

export function changeSettings(
  request: Request,
  { timezone, quiet, reminders, pings, named, language }: Wishes,
): Screen {
  const zones = timezone ? zonesFor(timezone, request.now()) : [];
  if (timezone && zones.length === 0) throw new Denial(say("typed.unknown-zone", { typed: timezone }));
  const zone = timezone && sureZone(timezone, request.now());
  const changes = {
    ...(zone && { zone }),
    ...(quiet && { quiet: readQuietHours(quiet) }),
    ...(reminders && { reminders: readClock(reminders) }),
    ...(pings && { dm: pings === "dm" }),
    ...(named !== undefined && { named }),
    ...(language !== undefined && { language }),
  };
  request.games.people.changePerson(changes);
  if (!timezone || zone) return withOperator(request, settingsScreen(request));
  const question = whichZoneScreen(request, timezone, zones);
  return withNote(question, Object.keys(changes).length > 0 && settingsScreen(request).text);
}

function whichZoneScreen({ now }: Request, typed: string, zones: readonly string[]): Screen {
  const entries = zones.map((zone) => ({
    label: wordZone(zone, now()),
    action: control("settings", null, "timezone", zone),
  }));
  return { text: say("typed.which-zone", { typed }), rows: [{ placeholder: say("settings.choose-zone"), entries }] };
}

/** A tap carries an option of `/settings`, and what one could have typed there. */
export function tapSetting(request: Request, { args: [option = "", ...parts] }: Control): Screen {
  // An offset such as UTC+5:30 holds the separator of a control's arguments.
  const value = parts.join(":");
  if (option === "named") return changeSettings(request, { named: value === "yes" });
  return changeSettings(
    request,
    option === "language" ? { language: isLanguage(value) ? value : null } : { [option]: value },
  );
}

function settingsScreen({ games, now, touchBoard }: Request): Screen {
  const { zone, quiet, reminders, dm, named, language } = games.people.personalSettings();
  const offer = (option: keyof Wishes, value: string, label: Text): Entry => ({
    label,
    action: control("settings", null, option, value),
  });
  const none = say("time.none");
  return {
    text: say("settings.person", {
      zone: wordZone(zone, now()),
      quiet: quiet ? wordQuietHours(quiet) : none,
      reminders: reminders === null ? none : say("settings.reminders", { time: wordSpan(reminders) }),
      pings: say(dm ? "pings.dm" : "pings.channel"),
      language: wordLanguage(language),
      shown: say(named ? "settings.named" : "settings.unnamed"),
    }),
    rows: [
      {
        placeholder: say("settings.choose-zone"),
        entries: COMMON_ZONES.map((it) => offer("timezone", it, wordZone(it, now()))),
      },
      {
        placeholder: say("settings.choose-quiet"),
        entries: [
          ...USUAL_QUIET_HOURS.map((it) => offer("quiet", `${it.from}-${it.to}`, wordQuietHours(it))),
          offer("quiet", "none", none),
        ],
      },
      {
        placeholder: say("settings.choose-reminders"),
        entries: spanChoices(USUAL_REMINDERS, true).map(({ value, label }) => offer("reminders", value, label)),
      },
      {
        placeholder: say("settings.choose-language"),
        entries: LANGUAGE_CHOICES.map(({ value, label }) => offer("language", value, label)),
      },
      [
        offer("pings", dm ? "channel" : "dm", say(dm ? "button.no-dm" : "button.dm")),
        offer("named", named ? "no" : "yes", say(named ? "button.hide-name" : "button.show-name")),
        touchBoard && { label: say("button.end-sessions"), action: control("end-sessions") },
        { label: say("button.my-data"), action: control("my-data") },
        { label: say("button.erase"), style: "danger", action: control("ask-erase") },
      ],
    ],
  };
}

export function dataScreen({ games }: Request): Screen {
  const content = `${JSON.stringify(games.people.personalData(), null, 2)}\n`;
  return { text: say("settings.data"), download: { name: "my-steam-power-data.json", content } };
}

export function wordLanguage(language: string | null): Text {
  return language ? CATALOGUES[languageOf(language)]["language.name"] : say("language.auto");
}
