// `/map deck`: a server's own cards and tile mix.

import type { GameMap } from "../../../engine/vocabulary.ts";
import { COLOURS, type TileMix } from "../../../engine/vocabulary.ts";
import { readDeckTable, runsOf, writeDeckTable } from "../../../formats/deck-table.ts";
import { deckWarnings, tileCount } from "../../../formats/map-warnings.ts";
import { tileMixSchema } from "../../../formats/schemas.ts";
import type { CardsView } from "../../../games/index.ts";
import { Denial } from "../../../text/denial.ts";
import { iconOf } from "../../../text/icons.ts";
import { someOf } from "../../../text/map-reports.ts";
import { colourName, mapName } from "../../../text/names.ts";
import type { Phrase } from "../../../text/phrase.ts";
import { allOf, dotted, lines, say, small, spaced } from "../../../text/phrase.ts";
import { plainText } from "../../../util/strings.ts";
import { type Control, control } from "../../controls.ts";
import { reasonFor } from "../../doors.ts";
import type { Request } from "../../request.ts";
import { type Form, type Screen, withNote } from "../../screen.ts";
import { problemsScreen, wordFindings } from "./findings.ts";

const LONGEST_PASTE = 4000;
const MOST_MAPS_NAMED = 4;

export function cardsScreen({ deck, tiles, own, tooLarge, tooSmall, isProposed, stamp }: CardsView): Screen {
  const mix = spaced(COLOURS.map((colour) => spaced([iconOf(colour), tiles[colour]])));
  const named = (maps: readonly GameMap[]): Phrase => someOf(maps.map(mapName), MOST_MAPS_NAMED);
  const isReset = isProposed && !own.deck && !own.tiles;
  const after = isProposed ? stamp : undefined;
  return {
    text: lines([
      say(isReset ? "cards.ask-reset" : isProposed ? "cards.check" : "cards.title"),
      say(own.deck ? "cards.own" : "cards.standard", { cards: deck.length }),
      dotted([say("cards.tiles", { tiles: tileCount(tiles) }), mix]),
      tooLarge.length > 0 && say("cards.too-few-tiles", { maps: named(tooLarge) }),
      tooSmall.length > 0 && say("cards.many-spare", { maps: named(tooSmall) }),
      ...wordFindings({ problems: [], warnings: deckWarnings(deck) }),
      small(say(isProposed ? "cards.not-yet" : "cards.how")),
    ]),
    pictures: [{ kind: "deck", cards: runsOf(deck) }],
    rows: [
      isProposed && [
        { label: say("button.use-cards"), style: "success", action: control("use-cards", null, stamp) },
        { label: say("button.keep"), action: control("cards") },
      ],
      [
        { label: say("button.paste-cards"), action: control("paste-cards", null, after) },
        { label: say("button.tile-mix"), action: control("tile-mix", null, after) },
        !isProposed && { label: say("button.file"), action: control("cards-file") },
        !isProposed && (own.deck || own.tiles) && { label: say("button.reset-cards"), action: control("reset-cards") },
      ],
    ],
  };
}

/** `after` stamps the unconfirmed cards that these go with. */
export function deckScreen(request: Request, bytes: Uint8Array, after?: string): Screen {
  const table = readDeckTable(bytes);
  if (!table.ok) {
    const refusal = problemsScreen(request, say("cards.refused", { problems: table.problems.length }), table.problems);
    return { ...refusal, rows: [[{ label: say("button.back"), action: control("cards") }]] };
  }
  const { deck, warnings } = table.value;
  const ofFile = warnings.filter(({ code }) => code === "deck.unknown-column");
  return withNote(
    cardsScreen(request.games.maps.proposeCards({ deck }, after)),
    ...wordFindings({ problems: [], warnings: ofFile }),
  );
}

/** Whatever is wrong with it, the form offers it again. */
export function pastedScreen(request: Request, [after, text = ""]: Control["args"]): Screen {
  if (text.trim() !== "") request.games.maps.keepPasted(text);
  const again = [
    [{ label: say("button.mend-cards"), style: "primary", action: control("paste-cards", null, after) } as const],
  ];
  try {
    const screen = deckScreen(request, Buffer.from(text), after);
    return screen.pictures ? screen : { ...screen, rows: again };
  } catch (error) {
    return { text: reasonFor(error), rows: again };
  }
}

export function pasteForm({ games }: Request, { args: [after = ""] }: Control): Form {
  const { deck, own, pasted } = games.maps.cards(after ? "proposed" : "used");
  const table = pasted ?? writeDeckTable(own.deck ? deck : []);
  const value = table.length <= LONGEST_PASTE ? table : null;
  return {
    title: say("button.paste-cards"),
    fields: [{ label: say("cards.paste-label"), value, longest: LONGEST_PASTE, lines: "many" }],
    action: control("read-cards", null, after),
  };
}

export function tilesForm({ games }: Request, { args: [after = ""] }: Control): Form {
  const { tiles } = games.maps.cards(after ? "proposed" : "used");
  return {
    title: say("button.tile-mix"),
    fields: COLOURS.map((colour) => ({
      label: colourName(colour),
      value: String(tiles[colour]),
      longest: 4,
      lines: "one",
    })),
    action: control("read-tiles", null, after),
  };
}

export function readTiles(typed: readonly string[]): TileMix {
  const counts = COLOURS.map((colour, n) => [colour, Number(/^\d+$/.exec(plainText(typed[n] ?? ""))?.[0])]);
  const { data, error } = tileMixSchema.safeParse(Object.fromEntries(counts));
  if (data) return data;
  const colours = COLOURS.filter((colour) => error.issues.some(({ path }) => path[0] === colour));
  throw new Denial(say("cards.bad-tiles", { colours: allOf(colours.map(colourName)) }));
}
