import { CALL_INTERVAL, RANDOM_MAP } from "../../games/index.ts";
import { wordClock, wordDuration } from "../../text/durations.ts";
import { channelLink, roleMention } from "../../text/mentions.ts";
import { mapName } from "../../text/names.ts";
import type { Text } from "../../text/phrase.ts";
import { allOf, lines, say } from "../../text/phrase.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";
import { wordLanguage } from "./people/settings.ts";

export function serverScreen({ games }: Request): Screen {
  const server = games.servers.serverSettings();
  return {
    text: lines([
      say("settings.server", {
        map: server.map === RANDOM_MAP ? say("map.random") : mapName(games.maps.choose()),
        clock: wordClock(server.clock),
        language: wordLanguage(server.language),
        rated: say(server.rated ? "yes" : "no"),
        boards: say(server.keepBoards ? "yes" : "no"),
        channels: server.channels.length > 0 ? allOf(server.channels.map(channelLink)) : say("settings.anywhere"),
        person: server.gamesPerPerson,
        server: server.gamesPerServer,
        organisers: server.organiserRole ? roleMention(server.organiserRole) : say("settings.managers"),
      }),
      say("settings.challenge-channel", { where: placeOf(server.challengeChannel) }),
      say("settings.daily-puzzle", { where: placeOf(server.postsPuzzle ? server.challengeChannel : null) }),
      say("settings.list-channel", { where: placeOf(server.listChannel) }),
      server.pingRole
        ? say("settings.ping-role", { who: roleMention(server.pingRole), time: wordDuration(CALL_INTERVAL) })
        : say("settings.no-ping-role"),
    ]),
  };
}

function placeOf(channelId: string | null): Text {
  return channelId ? channelLink(channelId) : say("settings.nowhere");
}
