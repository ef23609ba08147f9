import { trainsLeft } from "../../engine/actions/track.ts";
import { boardOf } from "../../engine/board.ts";
import { count, sum } from "../../engine/lists.ts";
import { isLinked } from "../../engine/network.ts";
import { isSolo } from "../../engine/rules.ts";
import type { SeatView } from "../../engine/view.ts";
import { GOODS } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/index.ts";
import { factoriesLeft, pointsWaiting, purpleShareFor, suppliesOf } from "../../planning/effects.ts";
import { changedBy } from "../../render/picture.ts";
import { runsOf, wordEvents } from "../../text/events.ts";
import { castOf } from "../../text/games.ts";
import { iconOf, seatIcon } from "../../text/icons.ts";
import { colourName, hexName } from "../../text/names.ts";
import type { Phrase } from "../../text/phrase.ts";
import { bold, dotted, lines, say, small, spaced } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import type { Block, Button, Screen } from "../screen.ts";
import { pageButtons, pageNote, pageOf } from "../screen.ts";
import { daysButton } from "../screens/puzzles.ts";
import { shareGameButton } from "../screens/sharing.ts";
import { backButton, touchBoardButton } from "./buttons.ts";
import { compactCards } from "./cards.ts";
import { unseenButton } from "./hand.ts";
import { cropOf, networkHexes, networkPicture } from "./pictures.ts";
import { contextLines, statusLines, tollLine } from "./status.ts";

// What a good player would otherwise keep in their head, and the tools that are seldom needed.

const SOURCES_PER_COLOUR = 2;
const UNSEEN_PER_PAGE = 24;
const TURNS_PER_PAGE = 2;

export function moreScreen(request: Request, player: PlayerView): Screen {
  const { game, view, mayHint } = player;
  const { seat } = view;
  const purples = boardOf(view.map)
    .cities.map(({ hex }) => hex)
    .filter((hex) => view.tiles[hex] === "purple" && isLinked(view, hex, seat));
  const shares = purples.map((city) =>
    spaced([iconOf("purple"), hexName(view.map, city), say("points", { points: purpleShareFor(view, seat, city) })]),
  );
  const tool = (name: "zoom" | "scores" | "log" | "note" | "help" | "settings" | "hint"): Button => ({
    label: say(`button.${name}`),
    action: control(name, game),
  });
  return {
    text: lines([
      statusLines(player),
      contextLines(player),
      dotted([trainsLine(view), factoriesLine(view)]),
      shares.length > 0 && say("more.purple", { shares: dotted(shares) }),
    ]),
    pictures: [networkPicture(player, purples)],
    rows: [
      [mayHint && tool("hint"), tool("zoom"), tool("scores"), tool("log"), tool("note")],
      [
        { label: say("button.supplies"), action: control("goods", game) },
        unseenButton(player),
        player.missed.length > 0 && { label: say("button.recap"), action: control("recap", game) },
        shareGameButton(request, game),
      ],
      game.purpose?.kind === "puzzle" && [daysButton()],
      game.purpose !== null &&
        game.purpose.kind !== "puzzle" && [
          { label: say("button.resign"), style: "danger", action: control("ask-resign", game) },
          { label: say("button.export"), action: control("export", game), disabled: true },
          !isSolo(game) &&
            game.purpose.kind !== "lesson" && {
              label: say("button.review"),
              action: control("review", game),
              disabled: true,
            },
        ],
      [tool("help"), tool("settings"), touchBoardButton(request, game), backButton(player)],
    ],
  };
}

export function trainsLine(view: SeatView): Phrase {
  return say("stock.trains", { trains: trainsLeft(view, view.seat) });
}

export function factoriesLine(view: SeatView): Phrase {
  const points = pointsWaiting(view, view.seat);
  return dotted([
    say("stock.factories", { factories: factoriesLeft(view, view.seat) }),
    points > 0 && say("stock.waiting", { points }),
  ]);
}

/** Where each colour of goods is, how many there are, and what one costs the player. */
export function suppliesScreen(player: PlayerView): Screen {
  const { game, view } = player;
  const supplies = suppliesOf(view).map((supply) => ({
    ...supply,
    shown: supply.sources.slice(0, SOURCES_PER_COLOUR),
  }));
  const blocks = supplies.map(({ good, sources, shown, beyondReach }): Block => {
    const wanted = count(
      view.hand.flatMap(({ goods }) => goods),
      (it) => it === good,
    );
    const places = shown.map(({ factory, price }) =>
      say("supply.source", {
        owner: seatIcon(factory.seat),
        city: hexName(view.map, factory.city),
        goods: factory.goods,
        money: price,
      }),
    );
    const further = sum(sources.slice(shown.length), ({ factory }) => factory.goods);
    const away = sum(beyondReach, ({ goods }) => goods);
    return {
      text: lines([
        dotted([spaced([iconOf(good), bold(colourName(good))]), say("supply.wanted", { goods: wanted })]),
        small(
          dotted([
            ...(places.length > 0 ? places : [say("supply.only-bank", { money: view.rules.bankPrice })]),
            further > 0 && say("supply.further", { goods: further }),
            away > 0 && say("supply.beyond", { goods: away }),
          ]),
        ),
      ]),
    };
  });
  const cities = supplies.flatMap(({ shown }) => shown.map(({ factory }) => factory.city));
  return {
    text: bold(say("supply.title")),
    blocks,
    pictures: [cropOf(view, [...cities, ...networkHexes(view, view.seat), ...view.factories.map(({ city }) => city)])],
    rows: [[{ label: say("button.hand"), action: control("hand", game) }, backButton(player)]],
  };
}

export function unseenScreen(player: PlayerView, wanted: number): Screen {
  const { game, view } = player;
  const cards = player.unseen;
  const page = pageOf(cards, UNSEEN_PER_PAGE, wanted);
  const asked = cards.flatMap(({ goods }) => goods);
  const demand = GOODS.map((good) => spaced([iconOf(good), count(asked, (it) => it === good)]));
  return {
    text: lines([
      say("unseen.title", { cards: cards.length, deck: view.deckSize }),
      say("unseen.demand", { demand: dotted(demand) }),
      compactCards(page.items.map((contract) => ({ contract, note: contract.bonus && "🎁" }))),
      pageNote(page),
    ]),
    rows: [[...pageButtons(page, (to) => control("unseen", game, to)), backButton(player)]],
  };
}

/** The rivals' turns since the player's last, in words and on the map. */
export function recapScreen(player: PlayerView, wanted: number): Screen {
  const { game, view, missed } = player;
  const page = pageOf(runsOf(missed), TURNS_PER_PAGE, wanted);
  const events = page.items.flat();
  const changed = changedBy(events);
  return {
    text: lines([bold(say("recap.title")), ...wordEvents(events, castOf(game)), tollLine(player), pageNote(page)]),
    pictures: [cropOf(view, changed.length > 0 ? changed : networkHexes(view, view.seat), { changed })],
    rows: [[...pageButtons(page, (to) => control("recap", game, to)), backButton(player)]],
  };
}
