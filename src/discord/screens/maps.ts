import type { GameMap } from "../../engine/vocabulary.ts";
import { isKey } from "../../text/languages.ts";
import { mapName } from "../../text/names.ts";
import { bold, bullet, dotted, lines, type Phrase, say, small } from "../../text/phrase.ts";
import { asPlain } from "../../text/wording.ts";
import { control } from "../controls.ts";
import { wordPlayers } from "../input/maps.ts";
import type { Request } from "../request.ts";
import { type Menu, pageButtons, pageNote, pageOf, type Screen } from "../screen.ts";

const MAPS_PER_PAGE = 6;
const MOST_PROBLEMS_SHOWN = 10;

export function mapsScreen(request: Request, wanted: number): Screen {
  const page = pageOf(request.games.servers.maps(), MAPS_PER_PAGE, wanted);
  return {
    text: lines([...page.items.map(wordMap), pageNote(page)]),
    rows: [mapMenu(request), pageButtons(page, (to) => control("maps", null, to))],
  };
}

export function mapScreen(request: Request, map: GameMap): Screen {
  return {
    text: lines([wordMap(map), map.credits && small(map.credits)]),
    pictures: [{ kind: "map", map }],
    rows: [mapMenu(request)],
  };
}

/** Every mistake at once: what does not fit in the message comes as a file. */
export function problemsScreen({ language }: Request, problems: readonly Phrase[]): Screen {
  const many = problems.length > MOST_PROBLEMS_SHOWN;
  return {
    text: lines([
      say("map.refused", { problems: problems.length }),
      ...problems.slice(0, MOST_PROBLEMS_SHOWN).map(bullet),
    ]),
    download: many ? { name: "problems.txt", content: asPlain(lines(problems), language) } : undefined,
  };
}

function wordMap(map: GameMap): Phrase {
  const about = `about.${map.id}`;
  // The maps that come with the bot are described in every language; no other map can have their ids.
  return lines([dotted([bold(mapName(map)), wordPlayers(map)]), isKey(about) ? { key: about, facts: {} } : map.about]);
}

function mapMenu({ games }: Request): Menu {
  return {
    placeholder: say("map.show"),
    entries: games.servers.maps().map((map) => ({
      label: mapName(map),
      details: wordPlayers(map),
      action: control("map", null, map.id),
    })),
  };
}
