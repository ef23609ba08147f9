import type { Position } from "../../engine/game.ts";
import type { PublicView } from "../../engine/view.ts";
import type { Hex, Seat } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/index.ts";
import type { Marks } from "../../render/marks.ts";
import type { CropPicture } from "../../render/picture.ts";
import { changedBy } from "../../render/picture.ts";

/** A part of the board. The cities that its screen names are labelled or pointed to when the screen is fitted. */
export function cropOf(
  view: PublicView,
  focus: readonly Hex[],
  marks: Marks = {},
  shape: CropPicture["shape"] = "wide",
): CropPicture {
  const { rules, map, tiles, spare, links, factories, automa } = view;
  // What a crop does not show is left out, so that taking money or drawing cards draws no new one.
  const shown: PublicView = {
    rules,
    map,
    tiles,
    spare,
    links,
    factories,
    automa,
    companies: view.companies.map(({ unfinished }) => ({ unfinished, money: 0, fulfilled: [] })),
    turn: { number: 0, round: 0, seat: null, actionsLeft: 0, bonus: null },
    over: false,
    cutOff: null,
    bag: [],
    handSizes: [],
    deckSize: 0,
  };
  return { kind: "crop", view: shown, marks, focus: [...new Set(focus)], named: [], shape };
}

/** A seat's track and cities, the newest first. */
export function networkHexes({ links, companies }: Position, seat: Seat): Hex[] {
  const tiles = [
    ...links.filter((link) => link.seat === seat).flatMap((link) => link.tiles),
    ...(companies[seat]?.unfinished ?? []),
  ];
  return [...new Set(tiles.toReversed().flatMap(({ from, to }) => [to, from]))];
}

/** The player's network and some cities, marked with what they did this turn or else what they missed. */
export function networkPicture({ view, deeds, missed }: PlayerView, cities: readonly Hex[]): CropPicture {
  const own = changedBy(deeds);
  const changed = own.length > 0 ? own : changedBy(missed);
  const focus = [...own, ...cities, ...networkHexes(view, view.seat)];
  return { ...cropOf(view, focus.length > 0 ? focus : changed, { changed }), overview: true };
}
