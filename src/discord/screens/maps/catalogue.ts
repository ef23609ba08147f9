// The maps that a server can choose from.
import type { GameMap } from "../../../engine/vocabulary.ts";
import { writeMap } from "../../../formats/map.ts";
import { stampOf } from "../../../games/index.ts";
import { isKey } from "../../../text/languages.ts";
import { mapName } from "../../../text/names.ts";
import { bold, dotted, lines, type Phrase, say, small, spaced } from "../../../text/phrase.ts";
import { control } from "../../controls.ts";
import { wordPlayers } from "../../input/maps.ts";
import type { Request } from "../../request.ts";
import { type Download, type Menu, pageButtons, pageNote, pageOf, type Screen } from "../../screen.ts";
import { confirmScreen } from "../confirm.ts";

const MAPS_PER_PAGE = 6;

export function mapsScreen(request: Request, wanted: number): Screen {
  const page = pageOf(request.games.maps.list(), MAPS_PER_PAGE, wanted);
  const offers = request.games.maps.offers().length;
  return {
    text: lines([...page.items.map(wordMap), pageNote(page)]),
    rows: [
      mapMenu(request),
      [
        ...pageButtons(page, (to) => control("maps", null, to)),
        { label: say("button.drafts"), action: control("drafts") },
        offers > 0 && { label: say("button.offers", { offers }), style: "primary", action: control("offers") },
      ],
    ],
  };
}

export function mapScreen(request: Request, map: GameMap): Screen {
  const author = request.games.maps.author(map.id);
  const credits = [author !== null && say("map.by", { who: author }), map.credits].filter(Boolean);
  return {
    text: lines([wordMap(map), credits.length > 0 && small(spaced(credits))]),
    pictures: [{ kind: "map", map }],
    download: fileOf(map),
    rows: [mapMenu(request), [{ label: say("button.copy-map"), action: control("copy-map", null, map.id) }]],
  };
}

export function askToRemove({ games }: Request, map: GameMap): Screen {
  const isUsual = games.servers.serverSettings().map === map.id;
  return confirmScreen(
    lines([say("map.ask-remove", { map: map.name }), isUsual && say("map.is-usual")]),
    say("button.remove-map"),
    control("remove-map", null, map.id, stampOf(map)),
  );
}

export function fileOf(map: GameMap): Download {
  return { name: `${map.id}.json`, content: writeMap(map) };
}

export function wordMap(map: GameMap): Phrase {
  const about = `about.${map.id}`;
  // The maps that come with the bot are described in every language.
  const isOurs = typeof mapName(map) !== "string" && isKey(about);
  return lines([dotted([bold(mapName(map)), wordPlayers(map)]), isOurs ? { key: about, facts: {} } : map.about]);
}

function mapMenu({ games }: Request): Menu {
  return {
    placeholder: say("map.show"),
    entries: games.maps.list().map((map) => ({
      label: mapName(map),
      details: wordPlayers(map),
      action: control("map", null, map.id),
    })),
  };
}
