import { isLinked } from "../../engine/network.ts";
import { MONEY_PER_ACTION } from "../../engine/numbers.ts";
import { isSolo } from "../../engine/rules.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/index.ts";
import { isLastAction } from "../../planning/endings.ts";
import type { Quote } from "../../planning/options.ts";
import { cardsToDraw, isPossible } from "../../planning/options.ts";
import { destinations, rankedQuotes, rankedSites } from "../../planning/rankings.ts";
import type { Route } from "../../planning/routes.ts";
import { wordDeeds, wordEvents } from "../../text/events.ts";
import { castOf } from "../../text/games.ts";
import { hexName } from "../../text/names.ts";
import type { Phrase, Text } from "../../text/phrase.ts";
import { joined, lines, say, small } from "../../text/phrase.ts";
import type { Control } from "../controls.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import type { Block, Button, Row, Screen } from "../screen.ts";
import { withNote } from "../screen.ts";
import { drawScreen } from "./asks.ts";
import { moreButton, touchBoardButton } from "./buttons.ts";
import { cardBlock, compactCards } from "./cards.ts";
import { lessonOffer, withCue } from "./cues.ts";
import { siteControl, sitesScreen } from "./factory.ts";
import { networkPicture } from "./pictures.ts";
import { statusLines, tollLine } from "./status.ts";
import { tipBlock } from "./tips.ts";
import { affordable, continueButton, routeControl, routeName, startOf, tracksScreen } from "./track.ts";

const CARDS_WITH_BUTTONS = 3;
const MOST_COMPACT_CARDS = 8;
const SUGGESTED_ROUTES = 2;
const SUGGESTED_SITES = 2;
/** More are left to the recap. */
const MOST_TURNS_TOLD = 2;

/** The panel's first screen. `report` is what has just happened; without one it recalls the turn so far. */
export function homeScreen(request: Request, player: PlayerView, report: Text | false = turnSoFar(player)): Screen {
  return withCue(firstScreen(request, player, report), player, true);
}

function firstScreen(request: Request, player: PlayerView, report: Text | false): Screen {
  const { game, view, onTurn } = player;
  const bonus = onTurn ? view.turn.bonus : null;
  if (bonus === "track") return withNote(tracksScreen(request, player), report);
  if (bonus === "factory") return withNote(sitesScreen(request, player), report);
  if (bonus === "draw") return withNote(drawScreen(player), report);

  const quotes = rankedQuotes(view);
  const ready = quotes.filter(({ lacks }) => !lacks).slice(0, CARDS_WITH_BUTTONS);
  const { buttons, cities } = shortcuts(player);
  return {
    text: lines([report, statusLines(player)]),
    pictures: [networkPicture(player, cities)],
    blocks: [
      ...ready.map((quote, n) => ({ ...cardBlock(player, quote), spare: n > 0 ? n - 3 : undefined })),
      otherCards(quotes.slice(ready.length), ready.length > 0),
      onTurn && tipBlock(request, isSolo(view) ? "solo" : "turn"),
      game.purpose?.kind !== "lesson" && lessonOffer(request),
    ],
    rows: [buttons, actionRow(player), toolRow(request, player)],
  };
}

export function turnSoFar(player: PlayerView): Phrase | false {
  const { game, deeds, missed } = player;
  const cast = castOf(game);
  if (deeds.length > 0) return say("panel.so-far", { deeds: joined(wordDeeds(deeds, cast), "; ") });
  // A private game has no post to tell of the rivals' turns.
  const turns = game.purpose && !isSolo(game) ? wordEvents(missed, cast) : [];
  return turns.length > 0 && turns.length <= MOST_TURNS_TOLD ? lines(turns.map(small)) : tollLine(player);
}

function otherCards(quotes: readonly Quote[], besidesReady: boolean): Block | false {
  if (quotes.length === 0) return !besidesReady && { text: small(say("hand.empty")) };
  const unlinked = quotes.every(({ lacks }) => lacks === "link");
  const cards = quotes.slice(0, MOST_COMPACT_CARDS).map(({ contract, bill }) => ({
    contract,
    note: unlinked ? undefined : say("quote.brief", { money: bill.total }),
  }));
  const text = lines([
    small(say(unlinked ? "hand.unlinked" : besidesReady ? "hand.others" : "hand.too-dear")),
    compactCards(cards),
    quotes.length > cards.length && small(say("effect.more", { cards: quotes.length - cards.length })),
  ]);
  return { text, spare: 0 };
}

/** The likeliest next steps, one tap each: the way that track is heading, the nearest cities, and sites at home. */
function shortcuts(player: PlayerView): { buttons: Button[]; cities: Hex[] } {
  const { view } = player;
  if (!player.onTurn || player.cue) return { buttons: [], cities: [] };
  const onward = continueButton(player);
  const routes = affordable(view, destinations(view))
    .filter(isNotMirrored)
    .slice(0, onward ? 0 : SUGGESTED_ROUTES);
  const sites = rankedSites(view)
    .filter((city) => isLinked(view, city, view.seat))
    .slice(0, SUGGESTED_SITES);
  const buttons = [
    ...routes.map(
      (route, n): Button => ({
        label: routeName(view, route),
        emoji: "🛤️",
        action: routeControl(player, { to: route.to, preference: "cheapest", draft: [] }),
        spare: 1 + 2 * n,
      }),
    ),
    ...sites.map(
      (city, n): Button => ({
        label: hexName(view.map, city),
        emoji: "🏭",
        action: siteControl(player, city),
        spare: 2 + 2 * n,
      }),
    ),
  ];
  const heading = onward && player.heading ? [player.heading.to] : [];
  return {
    buttons: onward ? [onward, ...buttons] : buttons,
    cities: [...heading, ...routes.map(({ to }) => to), ...sites],
  };
}

/** Off turn, the first two still open as previews. */
function actionRow(player: PlayerView): Row {
  const { game, view, onTurn } = player;
  const style = onTurn ? "primary" : undefined;
  const button = (label: Text, action: Control, enabled: boolean): Button => ({
    label,
    style,
    action,
    disabled: !enabled,
  });
  return [
    button(say("button.track"), control("tracks", game), !onTurn || isPossible(view, "track")),
    button(say("button.factory"), control("sites", game), isPossible(view, "factory")),
    button(say("button.draw"), control("ask", game, "draw"), onTurn && cardsToDraw(view) > 0),
    button(
      say("button.money", { money: MONEY_PER_ACTION }),
      isLastAction(view) ? control("ask", game, "money") : control("money", game),
      onTurn,
    ),
  ];
}

function toolRow(request: Request, player: PlayerView): Row {
  const { game, onTurn, mayUndo, deeds, missed } = player;
  return [
    mayUndo && { label: say("button.undo"), action: control("undo", game) },
    !onTurn && { label: say("button.refresh"), action: control("panel", game) },
    deeds.length === 0 && missed.length > 0 && { label: say("button.recap"), action: control("recap", game) },
    { label: say("button.hand"), action: control("hand", game) },
    touchBoardButton(request, game, say("button.board")),
    moreButton(player),
  ];
}

/** A first link is offered from either end, and one of the two will do. */
function isNotMirrored(route: Route, index: number, routes: readonly Route[]): boolean {
  return !routes.slice(0, index).some((earlier) => earlier.to === startOf(route) && startOf(earlier) === route.to);
}
