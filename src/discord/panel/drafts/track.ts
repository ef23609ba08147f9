import { must } from "../../../engine/lists.ts";
import { hexOfPlacement } from "../../../engine/move.ts";
import type { PlayerView } from "../../../games/index.ts";
import { previewTrack, type TrackPreview } from "../../../planning/drafts/preview.ts";
import {
  bestOffers,
  isUnbegun,
  otherRoute,
  otherStarts,
  type RouteDraft,
  routeOffers,
  startOf,
} from "../../../planning/drafts/routes.ts";
import { byHand, extentOf, priceOf, type TrackDraft } from "../../../planning/drafts/track.ts";
import { iconOf } from "../../../text/icons.ts";
import { hexName, linkName } from "../../../text/names.ts";
import { allOf, bold, dotted, lines, type Phrase, say, small, spaced } from "../../../text/phrase.ts";
import { type Control, control } from "../../controls.ts";
import type { Request } from "../../request.ts";
import { type Button, type Entry, type Menu, pagedMenu, type Screen } from "../../screen.ts";
import { backButton, confirmButton } from "../buttons.ts";
import { cropOf } from "../pictures.ts";
import { wordEffects } from "../status.ts";
import { tipBlock } from "../tips.ts";
import { confirmNote, moneyOf } from "../turn.ts";
import { layControl, routeControl } from "./controls.ts";
import { destinationMenu, padButton, routeBlock, wordCity, wordCost, wordExtent, wordLifts } from "./routes.ts";

const SECOND_TILE_BUTTONS = 2;

/** The way to one city, drawn, with this action's part of it ready to confirm. */
export function routeScreen(request: Request, player: PlayerView, draft: RouteDraft, page: number): Screen {
  const { game, view } = player;
  const { route } = draft;
  const preview = previewTrack(view, draft);
  const { now, rest, mayAdd } = preview;
  const here = (turn: number): Control => routeControl(player, route, turn);
  const onward = mayAdd ? routeOffers(view, draft) : [];
  const next = bestOffers(onward, SECOND_TILE_BUTTONS);
  const changed = now.map(hexOfPlacement);
  const focus = [...changed, startOf(draft), ...rest.map(hexOfPlacement), route.to, ...next.map(({ to }) => to)];
  const other = otherRouteButton(player, draft);
  const pad = padButton(player, mayAdd ? byHand(now) : route.after);
  const effects = wordEffects(preview.effects, 3);
  return {
    text: lines([
      dotted([
        spaced([iconOf(must(view.tiles[route.to])), bold(say("track.to", { city: hexName(view.map, route.to) }))]),
        wordCost(preview.extent),
      ]),
      now.length > 0 ? wordTrack(preview, onward.length > 0) : say("track.cannot-afford", { money: moneyOf(player) }),
      effects && small(effects),
      confirmNote(player, preview),
    ]),
    pictures: [cropOf(preview.after, focus, { changed, plan: { seat: view.seat, steps: rest } })],
    blocks: [
      ...next.map((offer, n) => ({ ...routeBlock(player, offer), dropOrder: n })),
      tipBlock(request, game, "route"),
    ],
    rows: [
      destinationMenu(player, draft, onward, page, here),
      route.after.steps.length === 0 && isUnbegun(view) && startMenu(player, draft, page, here),
      other && [other, pad],
      [
        layButton(player, preview),
        !other && pad,
        backButton(player, view.turn.bonus ? control("panel", game) : control("tracks", game)),
      ],
    ],
  };
}

/** Track that was typed or hinted, drawn and ready to confirm. */
export function draftScreen(player: PlayerView, draft: TrackDraft): Screen {
  const { view } = player;
  const preview = previewTrack(view, draft);
  const { now, rest } = preview;
  const changed = now.map(hexOfPlacement);
  const to = draft.route?.to;
  const effects = wordEffects(preview.effects, 3);
  const marks = { changed, plan: { seat: view.seat, steps: rest } };
  return {
    text: lines([
      to && dotted([bold(say("track.to", { city: hexName(view.map, to) })), wordCost(preview.extent)]),
      wordTrack(preview),
      effects && small(effects),
      confirmNote(player, preview),
    ]),
    pictures: [cropOf(preview.after, [...draft.steps.map(hexOfPlacement), ...(to ? [to] : [])], marks)],
    rows: [[layButton(player, preview), preview.unused && padButton(player, byHand(now)), backButton(player)]],
  };
}

export function layButton(player: PlayerView, preview: TrackPreview): Button {
  return confirmButton(player, layControl(player, preview.decision), preview);
}

/** What an action would place, and what it would lose. With `offered`, the screen has uses for a second tile. */
export function wordTrack(
  { after, now, price, finished, lifted, unused, short }: TrackPreview,
  offered = false,
): Phrase {
  const placements = now.map((step) =>
    say("lay" in step ? "draft.lay" : "swap" in step ? "draft.swap" : "draft.lift", { hex: hexOfPlacement(step) }),
  );
  // "Lift I3 and a tile on G6" would read as two lifts.
  const inOrder = now.every((step) => "lay" in step)
    ? allOf(placements)
    : placements.reduce((first, next) => say("draft.then", { first, next }));
  const links = finished.map((link) => linkName(after.map, link));
  return lines([
    dotted([
      say("draft.now", { placements: inOrder }),
      say("price", { money: price }),
      links.length > 0 && say("draft.links", { links: allOf(links) }),
    ]),
    lifted.length > 0 && bold(say("draft.lifts", { tiles: lifted.length })),
    unused && say(offered ? "track.second-tile" : "draft.one-tile"),
    short && say("track.short-later"),
  ]);
}

function otherRouteButton(player: PlayerView, draft: RouteDraft): Button | undefined {
  const { view } = player;
  const other = otherRoute(view, draft);
  if (!other) return undefined;
  const { tiles, lifts, price } = extentOf(view, other.steps, priceOf(view, other));
  return {
    label: dotted([say(`button.${other.route.preference}`, { tiles, money: price }), wordLifts(lifts)]),
    action: routeControl(player, other.route),
  };
}

/** A first link may start anywhere, and where it does matters as much as where it goes. */
function startMenu(player: PlayerView, { route }: RouteDraft, page: number, turnTo: (page: number) => Control): Menu {
  const { view } = player;
  const entries = otherStarts(view, route).map(
    ({ from, extent }): Entry => ({
      label: hexName(view.map, from),
      emoji: iconOf(must(view.tiles[from])),
      details: dotted([wordCity(view, from), wordExtent(extent)]),
      action: routeControl(player, { ...route, from }),
    }),
  );
  return pagedMenu(say("track.start-elsewhere"), entries, page, turnTo);
}
