import { mapsOn, meansRandom } from "../../games/maps.ts";
import { personalData } from "../../games/privacy.ts";
import { wordClock, wordDuration } from "../../text/durations.ts";
import { CATALOGUES, type Language } from "../../text/languages.ts";
import { channelLink, roleMention } from "../../text/mentions.ts";
import { mapName } from "../../text/names.ts";
import { allOf, say, type Text } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Screen } from "../screen.ts";
import { wordQuietHours } from "../typed/time.ts";
import type { Visit } from "../visit.ts";

export function settingsScreen({ world, userId }: Visit): Screen {
  const { zone, quiet, reminders, dm, language } = world.store.preferences.person(userId);
  return {
    text: say("settings.person", {
      zone,
      quiet: quiet ? wordQuietHours(quiet) : say("time.none"),
      reminders: reminders === null ? say("time.none") : say("settings.reminders", { time: wordDuration(reminders) }),
      pings: say(dm ? "pings.dm" : "pings.channel"),
      language: wordLanguage(language),
    }),
    rows: [
      [
        { label: say("button.my-data"), action: control("my-data") },
        { label: say("button.erase"), style: "danger", action: control("ask-erase") },
      ],
    ],
  };
}

export function dataScreen({ world, userId }: Visit): Screen {
  const content = `${JSON.stringify(personalData(world, userId), null, 2)}\n`;
  return { text: say("settings.data"), download: { name: "my-steam-power-data.json", content } };
}

export function serverScreen({ world, guildId }: Visit): Screen {
  const server = world.store.preferences.server(guildId);
  const map = mapsOn(world, guildId).find(({ id }) => id === server.map);
  return {
    text: say("settings.server", {
      map: meansRandom(server.map) ? say("map.random") : map ? mapName(map) : server.map,
      clock: wordClock(server.clock),
      language: wordLanguage(server.language),
      rated: say(server.rated ? "yes" : "no"),
      channels: server.channels.length > 0 ? allOf(server.channels.map(channelLink)) : say("settings.anywhere"),
      person: server.gamesPerPerson,
      server: server.gamesPerServer,
      organisers: server.organiserRole ? roleMention(server.organiserRole) : say("settings.managers"),
    }),
  };
}

function wordLanguage(language: Language | null): Text {
  return language ? CATALOGUES[language]["language.name"] : say("language.auto");
}
