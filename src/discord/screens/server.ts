import { must } from "../../engine/lists.ts";
import { CALL_INTERVAL, RANDOM_MAP } from "../../games/index.ts";
import { wordClock, wordDuration } from "../../text/durations.ts";
import { channelLink, roleMention } from "../../text/mentions.ts";
import { mapName } from "../../text/names.ts";
import type { Text } from "../../text/phrase.ts";
import { allOf, lines, say, small, spaced } from "../../text/phrase.ts";
import { inviteLink } from "../permissions.ts";
import type { Request } from "../request.ts";
import type { Screen } from "../screen.ts";
import { wordLanguage } from "./people/settings.ts";

export function serverScreen({ games, tournaments }: Request): Screen {
  const { roleId, trouble } = tournaments.championRole() ?? {};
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
      say(server.sharing ? "settings.sharing-on" : "settings.sharing-off"),
      roleId ? say("settings.champion-role", { who: roleMention(roleId) }) : say("settings.no-champion-role"),
      trouble && spaced(["⚠️", say(`role.trouble.${trouble}`)]),
      small(say("settings.server-how")),
    ]),
  };
}

/** Manage Roles is not in the usual invite, so this is where it is asked for. */
export function needsRolesScreen({ guildOf, guildId }: Request): Screen {
  const link = `${inviteLink(must(guildOf(guildId)).client.application.id, "ManageRoles")}&guild_id=${guildId}`;
  return { text: say("role.needs-permission"), rows: [[{ label: say("button.allow-roles"), action: link }]] };
}

function placeOf(channelId: string | null): Text {
  return channelId ? channelLink(channelId) : say("settings.nowhere");
}
