import { PermissionFlagsBits } from "discord.js";
import { action, type Command } from "../src/discord/command.ts";
import { readMapId, suggestMapsOrRandom } from "../src/discord/input/maps.ts";
import { channel, choice, flag, language, ranged, role, text, textChannel } from "../src/discord/input/options.ts";
import { requireUsableChannel, requireUsableRole } from "../src/discord/input/server-settings.ts";
import { clock } from "../src/discord/input/time.ts";
import { NEEDED_FOR_TABLES, neededToPlay } from "../src/discord/permissions.ts";
import { checkChampionRole } from "../src/discord/roles.ts";
import { needsRolesScreen, serverScreen } from "../src/discord/screens/server.ts";
import { serverChangesSchema } from "../src/games/index.ts";
import { Denial } from "../src/text/denial.ts";
import { say } from "../src/text/phrase.ts";

const configure = action(
  {
    map: text(suggestMapsOrRandom),
    clock,
    language,
    rated: flag,
    "keep-boards": flag,
    "add-channel": channel,
    "remove-channel": channel,
    "games-per-person": ranged(serverChangesSchema.shape.gamesPerPerson),
    "games-per-server": ranged(serverChangesSchema.shape.gamesPerServer),
    "organiser-role": role,
    "challenge-channel": textChannel,
    "daily-puzzle": flag,
    "list-channel": textChannel,
    "ping-role": role,
    sharing: flag,
    "champion-role": role,
    reset: choice(
      ["channels", "organiser-role", "challenge-channel", "list-channel", "ping-role", "champion-role"],
      (setting) => `reset.${setting}`,
    ),
  },
  (request, given) => {
    requireUsableChannel(request, given["add-channel"], neededToPlay(false));
    requireUsableChannel(request, given["challenge-channel"], ["ViewChannel", "SendMessages"]);
    requireUsableChannel(request, given["list-channel"], NEEDED_FOR_TABLES);
    requireUsableRole(request, given["organiser-role"], "held");
    requireUsableRole(request, given["ping-role"], "pinged");
    const old = request.games.servers.serverSettings();
    if (given["daily-puzzle"] ?? (old.postsPuzzle && given["challenge-channel"] !== undefined)) {
      const where = given["challenge-channel"] ?? old.challengeChannel;
      if (where === null) throw new Denial(say("puzzle.needs-channel"));
      requireUsableChannel(request, where, neededToPlay(false));
    }
    const channels = new Set([...(given.reset === "channels" ? [] : old.channels), given["add-channel"]]);
    const resettable = (
      name: Exclude<NonNullable<typeof given.reset>, "channels">,
      was: string | null,
    ): string | null => given[name] ?? (given.reset === name ? null : was);
    const organiserRole = resettable("organiser-role", old.organiserRole);
    const champions = given["champion-role"];
    if (champions && request.manager && !checkChampionRole(request, champions, organiserRole))
      return needsRolesScreen(request);
    if (
      given["organiser-role"] &&
      !champions &&
      given.reset !== "champion-role" &&
      organiserRole === request.tournaments.championRole()?.roleId
    )
      throw new Denial(say("role.for-champions"));
    request.games.servers.changeServer({
      sharing: given.sharing ?? old.sharing,
      ...(given.map && { map: readMapId(request, given.map) }),
      ...(given.clock !== undefined && { clock: given.clock }),
      ...(given.language !== undefined && { language: given.language }),
      keepBoards: given["keep-boards"] ?? old.keepBoards,
      postsPuzzle: given["daily-puzzle"] ?? old.postsPuzzle,
      rated: given.rated ?? old.rated,
      channels: [...channels].filter((id) => id !== undefined).filter((id) => id !== given["remove-channel"]),
      gamesPerPerson: given["games-per-person"] ?? old.gamesPerPerson,
      gamesPerServer: given["games-per-server"] ?? old.gamesPerServer,
      organiserRole,
      challengeChannel: resettable("challenge-channel", old.challengeChannel),
      listChannel: resettable("list-channel", old.listChannel),
      pingRole: resettable("ping-role", old.pingRole),
    });
    if (champions || given.reset === "champion-role")
      request.tournaments.setChampionRole(champions ?? null, request.channelId);
    return serverScreen(request);
  },
);

export const server: Command = { ...configure, permission: PermissionFlagsBits.ManageGuild };
