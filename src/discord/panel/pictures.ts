import { withoutHand } from "../../engine/view.ts";
import type { PlayerView } from "../../games/index.ts";
import type { BoardPicture } from "../../render/picture.ts";
import { changedBy } from "../../render/picture.ts";
import { castOf } from "../../text/games.ts";

/** The whole board, marked with all that changed since the player's last turn. Screens share it, so it is drawn once. */
export function boardPicture(player: PlayerView): BoardPicture {
  const changed = changedBy([...player.missed, ...player.deeds]);
  return { kind: "board", view: withoutHand(player.view), names: castOf(player.game).names, marks: { changed } };
}
