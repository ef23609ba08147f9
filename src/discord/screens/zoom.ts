import { boardOf, isLand } from "../../engine/board.ts";
import { must } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import type { PublicView } from "../../engine/view.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { GameView } from "../../games/index.ts";
import { isUnderWay } from "../../games/index.ts";
import { changedBy, type Picture } from "../../render/picture.ts";
import { castOf } from "../../text/games.ts";
import { iconOf } from "../../text/icons.ts";
import { CATALOGUES } from "../../text/languages.ts";
import { withoutDetails } from "../../text/matching.ts";
import { hexName, mapName } from "../../text/names.ts";
import { bold, dotted, say } from "../../text/phrase.ts";
import { fold } from "../../util/strings.ts";
import { control } from "../controls.ts";
import { findHex } from "../input/cities.ts";
import { touchBoardButton } from "../panel/buttons.ts";
import { cropOf, networkHexes } from "../panel/pictures.ts";
import type { Request } from "../request.ts";
import { type Button, pagedMenu, type Screen } from "../screen.ts";

/** Where each region's centre lies, as shares of the map's width and height. */
const REGIONS = {
  northwest: [0.25, 0.2],
  north: [0.5, 0.2],
  northeast: [0.75, 0.2],
  west: [0.25, 0.5],
  centre: [0.5, 0.5],
  east: [0.75, 0.5],
  southwest: [0.25, 0.8],
  south: [0.5, 0.8],
  southeast: [0.75, 0.8],
} as const;

export const AREAS = [
  "all",
  "network",
  "northwest",
  "north",
  "northeast",
  "west",
  "centre",
  "east",
  "southwest",
  "south",
  "southeast",
] as const;
type Area = (typeof AREAS)[number];

const MOST_NAMED = 8;

export function areaNames(area: Area): string[] {
  return [area, ...Object.values(CATALOGUES).map((words) => words[`area.${area}`])];
}

/** `near` is an area, a city or a hex, as typed or tapped. */
export function zoomScreen(request: Request, game: GameView, near: string, page = 0): Screen {
  const { position: view, lastTurn } = request.games.looking.board(game.id);
  const { map } = view;
  const typed = fold(withoutDetails(near));
  const area = AREAS.find((it) => areaNames(it).some((name) => fold(name) === typed));
  const hex = area ? undefined : findHex(map, near);
  const seat = isSolo(game) ? view.turn.seat : game.seat;
  const focus = hex ? [hex] : hexesOf(view, must(area), seat);

  const marks = { changed: changedBy(lastTurn) };
  const picture: Picture =
    focus.length > 0
      ? { ...cropOf(view, focus, marks, "tall"), named: focus.filter((it) => view.tiles[it]).slice(0, MOST_NAMED) }
      : { kind: "board", view, names: castOf(game).names, marks, squarish: true };
  const areas = AREAS.filter((it) => it === "all" || hexesOf(view, it, seat).length > 0);
  const cities = Object.keys(map.cities)
    .map((city) => ({
      label: hexName(map, city),
      emoji: iconOf(must(view.tiles[city])),
      action: control("zoom", game, city, page),
    }))
    .toSorted((a, b) => a.label.localeCompare(b.label));
  const title = hex ? hexName(map, hex) : say(`area.${focus.length > 0 ? must(area) : "all"}`);
  return {
    text: dotted([bold(title), mapName(map), say("round", { round: view.turn.round })]),
    pictures: [picture],
    rows: [
      {
        placeholder: say("zoom.area"),
        entries: areas.map((it) => ({ label: say(`area.${it}`), action: control("zoom", game, it) })),
      },
      pagedMenu(say("zoom.city"), cities, page, (to) => control("zoom", game, hex ?? area, to)),
      [touchBoardButton(request, game), backToPanel(game)],
    ],
  };
}

export function backToPanel(game: GameView): Button | false {
  if (game.purpose && game.status === "over") return { label: say("button.result"), action: control("result", game) };
  return isUnderWay(game) && game.seat !== null && { label: say("button.panel"), action: control("panel", game) };
}

/** None stands for the whole board. */
function hexesOf(view: PublicView, area: Area, seat: number | null | undefined): Hex[] {
  if (area === "all") return [];
  if (area === "network") return networkHexes(view, seat ?? -1);
  const { cells, columns, rows } = boardOf(view.map);
  const [across, down] = REGIONS[area];
  const within = (at: number, size: number, centre: number): boolean => Math.abs((at + 0.5) / size - centre) <= 0.21;
  return cells
    .filter((cell) => isLand(cell) && within(cell.column, columns, across) && within(cell.row, rows, down))
    .map(({ hex }) => hex);
}
