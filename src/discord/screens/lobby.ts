import { LEVELS } from "../../ai/levels.ts";
import { count, range } from "../../engine/lists.ts";
import { FEWEST_SEATS, HARDEST_AUTOMA, MOST_SEATS } from "../../engine/numbers.ts";
import type { GameView } from "../../games/index.ts";
import { USUAL_DIFFICULTY } from "../../games/index.ts";
import { wordClock } from "../../text/durations.ts";
import { addressOf, nameOf } from "../../text/games.ts";
import { mapName } from "../../text/names.ts";
import { bold, bullet, dotted, lines, say, small, spaced } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { wordPlayers } from "../input/maps.ts";
import type { Entry, Screen } from "../screen.ts";

export function lobbyPost(game: GameView): Screen {
  const { map, players } = game;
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
        wordPlayers(map),
        wordClock(game.clock),
        game.rated && say(withAi ? "lobby.unrated" : "lobby.rated"),
      ]),
      ...seats,
      small(say("lobby.seats", { taken: players.length, most: MOST_SEATS })),
    ]),
    rows: [
      [
        { label: say("button.join"), style: "primary", action: control("join", game) },
        { label: say("button.leave"), action: control("leave", game) },
        { label: say("button.add-ai"), action: control("opponents", game), disabled: players.length >= MOST_SEATS },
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

export function seatsScreen(game: GameView): Screen {
  const entries = game.players.map(
    ({ userId, level, presence }, seat): Entry => ({
      label: presence === "invited" ? say("lobby.invitation", { number: seat + 1 }) : nameOf(game, seat),
      action: control("remove", game, seat, userId ?? level ?? ""),
    }),
  );
  return {
    text: say("lobby.manage"),
    rows: [
      { placeholder: say("lobby.remove"), entries },
      [{ label: say("button.cancel-lobby"), style: "danger", action: control("ask-cancel", game) }],
    ],
  };
}
