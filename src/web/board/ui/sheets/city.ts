import { boardOf, cellAt } from "../../../../engine/board.ts";
import { factoryAt, type Position } from "../../../../engine/game.ts";
import { purpleShare } from "../../../../engine/score.ts";
import type { Hex } from "../../../../engine/vocabulary.ts";
import type { Effects } from "../../../../planning/effects.ts";
import { iconOf } from "../../../../text/icons.ts";
import { type Cast, hexName, seatName } from "../../../../text/names.ts";
import { allOf, joined, type Parts, type Phrase, say, spaced } from "../../../../text/phrase.ts";

/** A city's name after its colour, or the coordinate of any other hex. */
export function hexLabel({ map, tiles }: Position, hex: Hex): Phrase {
  const colour = tiles[hex];
  return spaced([colour && iconOf(colour), hexName(map, hex)]);
}

/** What stands on a hex. */
export function hexFacts(position: Position, cast: Cast, hex: Hex): Phrase {
  const colour = position.tiles[hex];
  const factory = factoryAt(position, hex);
  if (colour === "purple") return say("board.city.purple", { points: purpleShare(position, 1) });
  if (factory) return say("board.city.factory", { who: seatName(cast, factory.seat), goods: factory.goods });
  if (colour) return say("board.city.free");
  const lines = [...position.links, ...position.companies.map(({ unfinished }, seat) => ({ seat, tiles: unfinished }))];
  const owners = lines.filter(({ tiles }) => tiles.some((it) => it.hex === hex)).map((it) => seatName(cast, it.seat));
  const { terrain } = cellAt(boardOf(position.map), hex);
  const tracks = owners.length > 0 && say("board.tracks", { who: allOf(owners) });
  return joined([say("board.terrain", { terrain }), tracks], ", ");
}

export function wordEffects({ purple, savings }: Effects): Parts {
  return [
    purple > 0 && say("board.gain.purple", { points: purple }),
    savings.length > 0 && say("board.gain.cheaper", { cards: savings.length }),
  ];
}
