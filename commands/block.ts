import { action } from "../src/discord/command.ts";
import { control } from "../src/discord/controls.ts";
import { person } from "../src/discord/input/options.ts";
import { blocksScreen } from "../src/discord/screens/blocks.ts";
import { say } from "../src/text/phrase.ts";

export const block = action({ player: person }, (request, { player }) => {
  if (!player) return blocksScreen(request, 0);
  const mark = request.games.people.block(player);
  return {
    text: say("block.done", { who: player.name }),
    rows: [
      [
        { label: say("button.unblock"), action: control("unblock", null, mark) },
        { label: say("button.blocks"), action: control("blocks") },
      ],
    ],
  };
});
