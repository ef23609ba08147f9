import { LEVELS } from "../../ai/levels.ts";
import { count, range } from "../../engine/lists.ts";
import { FEWEST_SEATS, HARDEST_AUTOMA, MOST_SEATS } from "../../engine/numbers.ts";
import type { GameView } from "../../games/index.ts";
import { USUAL_DIFFICULTY } from "../../games/index.ts";
import { wordClock } from "../../text/durations.ts";
import { addressOf, gameTitle, nameOf } from "../../text/games.ts";
import { mapName } from "../../text/names.ts";
import type { Phrase } from "../../text/phrase.ts";
import { allOf, bold, bullet, dotted, lines, say, small, spaced } from "../../text/phrase.ts";
import { wordHouseRules } from "../../text/rules.ts";
import { control } from "../controls.ts";
import { wordPlayers } from "../input/maps.ts";
import type { Entry, Screen } from "../screen.ts";

export function lobbyPost(game: GameView): Screen {
  const { map, players, terms } = game;
  const most = terms.seats ?? MOST_SEATS;
  const withAi = players.some(({ level }) => level);
  const seats = players.map(({ userId, presence }, seat) =>
    bullet(
      spaced([
        addressOf(game, seat),
        userId === game.hostId && say("lobby.host"),
        presence === "invited" && say("lobby.invited"),
      ]),
    ),
  );
  return {
    text: lines([
      spaced(["🚂", bold(game.name ?? say("lobby.title"))]),
      dotted([
        mapName(map),
        terms.seats === null && wordPlayers(map),
        wordClock(game.clock),
        game.rated && say(withAi ? "lobby.unrated" : "lobby.rated"),
        terms.reliable && say("lobby.reliable"),
        wordHouseRules(terms.houseRules),
      ]),
      wordCards(game),
      ...seats,
      small(
        spaced([
          say("lobby.seats", { taken: players.length, most }),
          terms.seats !== null && say("lobby.starts-itself"),
        ]),
      ),
      small(say("lobby.newcomers")),
    ]),
    rows: [
      [
        { label: say("button.join"), style: "primary", action: control("join", game) },
        { label: say("button.leave"), action: control("leave", game) },
        { label: say("button.add-ai"), action: control("opponents", game), disabled: players.length >= most },
        {
          label: say("button.start"),
          style: "success",
          action: control("start", game),
          disabled: count(players, ({ presence }) => presence === "seated") < FEWEST_SEATS,
        },
        { label: say("button.manage"), action: control("seats", game) },
      ],
    ],
  };
}

export function opponentsScreen(game: GameView): Screen {
  const difficulties = range(HARDEST_AUTOMA + 1).map(
    (money): Entry => ({ label: say("ai.automa-at", { money }), action: control("add-ai", game, "automa", money) }),
  );
  return {
    text: say("lobby.opponents"),
    rows: [
      LEVELS.map((level) => ({
        label: say(`ai.${level}`),
        style: "primary",
        action: control("add-ai", game, level, USUAL_DIFFICULTY),
      })),
      { placeholder: say("lobby.difficulty"), entries: difficulties },
    ],
  };
}

/** A private game's lobby, which has no post. */
export function privateLobbyScreen(game: GameView): Screen {
  const { text, rows = [] } = opponentsScreen(game);
  const opponents = [...game.players.keys()].slice(1).map((seat) => nameOf(game, seat));
  return {
    text: lines([
      dotted([bold(gameTitle(game)), say("games.private"), wordHouseRules(game.terms.houseRules)]),
      wordCards(game),
      opponents.length > 0 ? say("private.against", { who: allOf(opponents) }) : say("private.choose"),
      text,
    ]),
    rows: [
      ...(game.players.length < MOST_SEATS ? rows : []),
      { placeholder: say("lobby.remove"), entries: seatEntries(game).slice(1) },
      [
        {
          label: say("button.start"),
          style: "success",
          action: control("start", game),
          disabled: opponents.length === 0,
        },
        { label: say("button.cancel-lobby"), action: control("cancel-lobby", game) },
      ],
    ],
  };
}

function wordCards({ terms: { ownCards, tooFewTiles } }: GameView): Phrase | undefined {
  return (
    (ownCards ?? tooFewTiles) &&
    small(spaced([ownCards && say("lobby.own-cards"), tooFewTiles && say("lobby.too-few-tiles")]))
  );
}

function seatEntries(game: GameView): Entry[] {
  return game.players.map(
    ({ userId, level, presence }, seat): Entry => ({
      label: presence === "invited" ? say("lobby.invitation", { number: seat + 1 }) : nameOf(game, seat),
      action: control("remove", game, seat, userId ?? level ?? ""),
    }),
  );
}

export function seatsScreen(game: GameView): Screen {
  return {
    text: say("lobby.manage"),
    rows: [
      { placeholder: say("lobby.remove"), entries: seatEntries(game) },
      [{ label: say("button.cancel-lobby"), style: "danger", action: control("ask-cancel", game) }],
    ],
  };
}
