import { count } from "../../engine/lists.ts";
import { isLinked } from "../../engine/network.ts";
import { isSolo } from "../../engine/rules.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/index.ts";
import { bestOffers, routeOffers } from "../../planning/drafts/routes.ts";
import { NO_TRACK } from "../../planning/drafts/track.ts";
import type { Quote } from "../../planning/options.ts";
import { rankedQuotes, rankedSites } from "../../planning/rankings.ts";
import { wordDeeds } from "../../text/events.ts";
import { castOf } from "../../text/games.ts";
import { hexName } from "../../text/names.ts";
import type { Phrase, Text } from "../../text/phrase.ts";
import { dotted, joined, lines, say, small } from "../../text/phrase.ts";
import { orderPhrase } from "../../text/reasons.ts";
import { control } from "../controls.ts";
import { unlessRefused } from "../doors.ts";
import { summaryLines } from "../posts/summary.ts";
import type { Request } from "../request.ts";
import type { Block, Button, Row, Screen } from "../screen.ts";
import { buttonsIn, withNote } from "../screen.ts";
import { taskLines } from "../screens/puzzles.ts";
import { actionRow, moreButton, touchBoardButton } from "./buttons.ts";
import { cardBlock, compactCards } from "./cards.ts";
import { lessonOffer, withCue } from "./cues.ts";
import { routeControl } from "./drafts/controls.ts";
import { siteControl, sitesScreen } from "./drafts/factory.ts";
import { citiesNaming, continueButton, routeName, tracksScreen, wordLifts } from "./drafts/routes.ts";
import { drawScreen } from "./drafts/simple.ts";
import { noteBlock } from "./note.ts";
import { networkPicture } from "./pictures.ts";
import { planOutcomeLine, planScreen } from "./plan.ts";
import { contextLines, statusLines, tollLine } from "./status.ts";
import { tipBlock } from "./tips.ts";
import { aheadOf } from "./turn.ts";

const CARDS_WITH_BUTTONS = 3;
const MOST_COMPACT_CARDS = 8;
const SUGGESTED_ROUTES = 2;
const SUGGESTED_SITES = 2;
/** Besides the contracts' own. The shortcuts get what the others leave. */
const MOST_BUTTONS = 10;
/** With more rivals than this, each gets one row instead of two. */
const FEW_RIVALS = 2;

/** The panel's first screen. `report` is what has just happened; without one it recalls the turn so far. */
export function homeScreen(
  request: Request,
  player: PlayerView,
  report: Text | false = recentNews(request, player),
): Screen {
  return withCue(firstScreen(request, player, report), player, true);
}

function firstScreen(request: Request, player: PlayerView, report: Text | false): Screen {
  const { game, view, onTurn } = player;
  if (player.plan?.steps.length) return withNote(planScreen(player), report);
  const bonus = onTurn ? view.turn.bonus : null;
  if (bonus === "track") return withNote(tracksScreen(request, player), report);
  if (bonus === "factory") return withNote(sitesScreen(request, player), report);
  if (bonus === "draw") return withNote(drawScreen(player), report);

  const quotes = rankedQuotes(view);
  const ready = quotes.filter(({ lacks }) => !lacks).slice(0, CARDS_WITH_BUTTONS);
  const board = { text: contextLines(player), button: boardButton(request, player) };
  const note = noteBlock(player);
  const { purpose } = game;
  const puzzle = purpose?.kind === "puzzle" && unlessRefused(() => request.games.puzzles.puzzle(purpose.date));
  const lesson =
    purpose?.kind === "trial" ? trialBlock(player) : purpose?.kind !== "lesson" && !puzzle && lessonOffer(request);
  const rows = [actionRow(aheadOf(player)), toolRow(player)];
  const taken = count([board, note, lesson], Boolean) + rows.flatMap(buttonsIn).length;
  const offered = shortcuts(player, MOST_BUTTONS - taken);
  return {
    text: lines([puzzle && taskLines(puzzle), report, statusLines(player)]),
    pictures: [
      networkPicture(
        player,
        offered.flatMap(({ cities }) => cities),
      ),
    ],
    blocks: [
      board,
      note,
      ...ready.map((quote, n) => ({ ...cardBlock(player, quote), dropOrder: n > 0 ? n - 3 : undefined })),
      otherCards(quotes.slice(ready.length), ready.length > 0),
      onTurn && !puzzle && tipBlock(request, game, isSolo(view) ? "solo" : "turn"),
      lesson,
    ],
    rows: [offered.map(({ button }) => button), ...rows],
  };
}

/** In Try it: the way to the better move while there is one, and otherwise back to the review. */
export function trialBlock({ game, view, suggestion }: PlayerView): Block | false {
  if (game.purpose?.kind !== "trial") return false;
  const review = { label: say("button.review"), action: control("review", { id: game.purpose.of }, view.seat) };
  if (!suggestion) return { text: small(say("trial.of")), button: review };
  const text = small(say("review.better", { move: orderPhrase(view, suggestion.order, suggestion.heading) }));
  return { text, button: { label: say("button.show-me"), action: control("suggestion", game) } };
}

/** The touch board, or where the host serves none, a picture of the whole map. */
function boardButton(request: Request, { game }: PlayerView): Button {
  const whole = { label: say("button.map"), action: control("zoom", game, "all") };
  return { ...(touchBoardButton(request, game, say("button.board")) ?? whole), emoji: "🗺️" };
}

function recentNews(request: Request, player: PlayerView): Phrase | false {
  const news = [planOutcomeLine(player), turnSoFar(request, player)];
  return news.some(Boolean) && lines(news);
}

function turnSoFar({ language }: Request, player: PlayerView): Phrase | false {
  const { game, deeds, missed } = player;
  const cast = castOf(game);
  if (deeds.length > 0) return say("panel.so-far", { deeds: joined(wordDeeds(deeds, cast), "; ") });
  // A private game has no post to tell of the rivals' turns.
  const room = { rows: game.players.length - 1 > FEW_RIVALS ? 1 : 2, small: true };
  const turns = game.purpose && !isSolo(game) ? summaryLines(game, missed, room, { language }) : [];
  const news = [...turns, tollLine(player)];
  return news.some(Boolean) && lines(news);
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
  return { text, dropOrder: 0 };
}

interface Shortcut {
  readonly button: Button;
  /** What the picture should show for it. */
  readonly cities: readonly Hex[];
}

/** The likeliest next steps, one tap each: the way that track is heading or the nearest cities, and sites at home. */
function shortcuts(player: PlayerView, most: number): Shortcut[] {
  const { view } = player;
  if (!player.onTurn || player.cue) return [];
  const onward = continueButton(player);
  const routes: Shortcut[] = onward
    ? [{ button: onward, cities: player.heading ? [player.heading.to] : [] }]
    : bestOffers(routeOffers(view, NO_TRACK), SUGGESTED_ROUTES).map((route, n) => ({
        button: {
          label: dotted([routeName(view, route), wordLifts(route.extent.lifts)]),
          emoji: "🛤️",
          action: routeControl(player, route.draft.route),
          dropOrder: 1 + 2 * n,
        },
        cities: citiesNaming(view, route),
      }));
  const sites = rankedSites(view)
    .filter((city) => isLinked(view, city, view.seat))
    .slice(0, SUGGESTED_SITES)
    .map((city, n) => ({
      button: { label: hexName(view.map, city), emoji: "🏭", action: siteControl(player, city), dropOrder: 2 + 2 * n },
      cities: [city],
    }));
  const all = [...routes, ...sites];
  const kept = all.toSorted((a, b) => (a.button.dropOrder ?? 0) - (b.button.dropOrder ?? 0)).slice(0, most);
  return all.filter((shortcut) => kept.includes(shortcut));
}

function toolRow(player: PlayerView): Row {
  const { game, onTurn, mayUndo } = player;
  return [
    mayUndo && { label: say("button.undo"), action: control("undo", game) },
    !onTurn && { label: say("button.refresh"), action: control("panel", game) },
    { label: say("button.hand"), action: control("hand", game) },
    moreButton(player),
  ];
}
