import { writeDeckTable } from "../../../formats/deck-table.ts";
import { stampOf } from "../../../games/index.ts";
import { Denial } from "../../../text/denial.ts";
import { findMap } from "../../../text/maps.ts";
import { mapName } from "../../../text/names.ts";
import { say } from "../../../text/phrase.ts";
import { control, type Intent, numberIn } from "../../controls.ts";
import { panelScreen } from "../../panel/opening.ts";
import type { Tap } from "../../panel/taps.ts";
import { withNote } from "../../screen.ts";
import { cardsScreen, pastedScreen, readTiles } from "./cards.ts";
import { askToRemove, fileOf, mapScreen, mapsScreen } from "./catalogue.ts";
import {
  askToDiscard,
  askToOffer,
  copyScreen,
  draftScreen,
  draftsScreen,
  placeScreen,
  playtestScreen,
} from "./drafts.ts";
import { accept, offerScreen, offersScreen, requireFreeName } from "./offers.ts";

const showCards: Tap = ({ games }) => cardsScreen(games.maps.cards("used"));

export const MAP_TAPS = {
  maps: (request, { args: [page] }) => mapsScreen(request, numberIn(page)),
  map: (request, { args: [id = ""] }) => mapScreen(request, findMap(request.games.maps.list(), id)),
  "remove-map": (request, { args: [id = "", stamp] }) => {
    const { maps } = request.games;
    const map = maps.own().find((it) => it.id === id);
    if (!map) throw new Denial(say("map.withdrawn"));
    if (stamp !== stampOf(map)) return withNote(askToRemove(request, map), stamp !== undefined && say("map.changed"));
    const wasUsual = request.games.servers.serverSettings().map === id;
    const removed = { text: say("map.removed", { map: maps.remove(id, stamp).name }) };
    return withNote(removed, wasUsual && say("map.usual-now", { map: mapName(maps.choose()) }));
  },

  place: (request, { args: [key = "", players] }) => placeScreen(request, key, numberIn(players) || undefined),
  "copy-map": (request, { args: [copyOf = ""] }) => copyScreen(request, copyOf),
  drafts: draftsScreen,
  draft: (request, { id }) => draftScreen(request, request.games.maps.draft(id)),
  "draft-file": ({ games }, { id }) => ({
    text: say("drafts.file"),
    download: fileOf(games.maps.draft(id).map),
    rows: [[{ label: say("button.back"), action: control("draft", { id }) }]],
  }),
  playtest: (request, { id }) => playtestScreen(request, id),
  "play-draft": (request, { id }) => panelScreen(request, request.games.maps.play(id).id),
  "ask-offer": (request, { id }) => askToOffer(request, request.games.maps.draft(id)),
  offer: (request, { id, args: [named] }) => {
    const { maps } = request.games;
    requireFreeName(request, maps.draft(id).map);
    const draft = maps.offer(id, named === "named");
    return request.manager ? offersScreen(request) : draftScreen(request, draft, say("offer.made"));
  },
  "withdraw-offer": (request, { id }) => draftScreen(request, request.games.maps.withdraw(id)),
  "ask-discard": ({ games }, { id }) => askToDiscard(games.maps.draft(id)),
  discard: (request, { id }) => {
    request.games.maps.discard(id);
    return draftsScreen(request);
  },

  offers: offersScreen,
  offered: (request, { id }) => offerScreen(request, request.games.maps.offered(id)),
  accept: (request, { id, args: [replacing] }) => accept(request, id, replacing),
  decline: (request, { id }) => {
    const { name } = request.games.maps.decline(id);
    const note = say("offer.declined", { map: name });
    return request.games.maps.offers().length > 0 ? withNote(offersScreen(request), note) : { text: note };
  },

  cards: showCards,
  // These two open forms, and come here only to be refused.
  "paste-cards": showCards,
  "tile-mix": showCards,
  "cards-file": ({ games }) => ({
    text: say("cards.file"),
    download: { name: "deck.csv", content: writeDeckTable(games.maps.cards("used").deck) },
    rows: [[{ label: say("button.back"), action: control("cards") }]],
  }),
  "read-cards": (request, { args }) => pastedScreen(request, args),
  "read-tiles": ({ games }, { args: [after, ...typed] }) =>
    cardsScreen(games.maps.proposeCards({ tiles: readTiles(typed) }, after)),
  "reset-cards": ({ games }) => cardsScreen(games.maps.proposeCards({ deck: null, tiles: null })),
  "use-cards": ({ games }, { args: [stamp = ""] }) =>
    withNote(cardsScreen(games.maps.confirmCards(stamp)), say("cards.used")),
} satisfies Partial<Record<Intent, Tap>>;
