import { action } from "../src/discord/command.ts";
import { control } from "../src/discord/controls.ts";
import { person } from "../src/discord/input/options.ts";
import { blocksScreen } from "../src/discord/screens/people/blocks.ts";
import { hasChannel } from "../src/games/index.ts";
import { gameTitle } from "../src/text/games.ts";
import { channelLink } from "../src/text/mentions.ts";
import { allOf, lines, say } from "../src/text/phrase.ts";

/** One row of buttons. */
const MOST_OFFERED = 5;

export const block = action({ player: person }, (request, { player }) => {
  if (!player) return blocksScreen(request, 0);
  const { mark, shared, sharedElsewhere } = request.games.people.block(player);
  const lobbies = shared.slice(0, MOST_OFFERED);
  const where = allOf(lobbies.map((game) => (hasChannel(game) ? channelLink(game.channelId) : gameTitle(game))));
  return {
    text: lines([
      say("block.done", { who: player.name }),
      lobbies.length > 0 && say("block.shared", { where }),
      sharedElsewhere > 0 && say("block.shared-elsewhere", { lobbies: sharedElsewhere }),
    ]),
    rows: [
      lobbies.map((game) => ({
        label: say("block.leave", { game: gameTitle(game) }),
        style: "primary",
        action: control("leave", game),
      })),
      [
        { label: say("button.unblock"), action: control("unblock", null, mark) },
        { label: say("button.blocks"), action: control("blocks") },
      ],
    ],
  };
});
