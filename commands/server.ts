import { PermissionFlagsBits } from "discord.js";
import { action, type Command } from "../src/discord/command.ts";
import { readMapId, suggestMapsOrRandom } from "../src/discord/input/maps.ts";
import { channel, choice, flag, integer, language, role, text, textChannel } from "../src/discord/input/options.ts";
import { readClock, suggestClocks } from "../src/discord/input/time.ts";
import { serverScreen } from "../src/discord/screens/server.ts";

const configure = action(
  {
    map: text(suggestMapsOrRandom),
    clock: text(suggestClocks),
    language,
    rated: flag,
    "keep-boards": flag,
    "add-channel": channel,
    "remove-channel": channel,
    "games-per-person": integer(1, 1000),
    "games-per-server": integer(1, 100_000),
    "organiser-role": role,
    "challenge-channel": textChannel,
    reset: choice(["channels", "organiser-role", "challenge-channel"], (setting) => `reset.${setting}`),
  },
  (request, given) => {
    const old = request.games.serverSettings();
    const channels = new Set([...(given.reset === "channels" ? [] : old.channels), given["add-channel"]]);
    request.games.changeServer({
      ...(given.map && { map: readMapId(request, given.map) }),
      ...(given.clock && { clock: readClock(given.clock) }),
      ...(given.language !== undefined && { language: given.language }),
      keepBoards: given["keep-boards"] ?? old.keepBoards,
      rated: given.rated ?? old.rated,
      channels: [...channels].filter((id) => id !== undefined).filter((id) => id !== given["remove-channel"]),
      gamesPerPerson: given["games-per-person"] ?? old.gamesPerPerson,
      gamesPerServer: given["games-per-server"] ?? old.gamesPerServer,
      organiserRole: given["organiser-role"] ?? (given.reset === "organiser-role" ? null : old.organiserRole),
      challengeChannel:
        given["challenge-channel"] ?? (given.reset === "challenge-channel" ? null : old.challengeChannel),
    });
    return serverScreen(request);
  },
);

export const server: Command = { ...configure, permission: PermissionFlagsBits.ManageGuild };
