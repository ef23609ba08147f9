import { LEVELS } from "../../ai/levels.ts";
import { count, range } from "../../engine/lists.ts";
import { FEWEST_SEATS, HARDEST_AUTOMA, MOST_SEATS } from "../../engine/numbers.ts";
import { requireHost, requireLobby, USUAL_DIFFICULTY } from "../../games/lobby.ts";
import { addressOf, nameOf } from "../../games/players.ts";
import type { World } from "../../games/world.ts";
import type { Match } from "../../store/match.ts";
import { wordClock } from "../../text/durations.ts";
import { mapName } from "../../text/names.ts";
import { bold, bullet, dotted, lines, say, small, spaced } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { wordPlayers } from "../input/maps.ts";
import type { Request } from "../request.ts";
import type { Entry, Screen } from "../screen.ts";

export function lobbyPost({ store }: World, match: Match): Screen {
  const map = store.maps.get(match.board);
  const { players } = match;
  const withAi = players.some(({ level }) => level);
  const seats = players.map(({ userId, presence }, seat) =>
    bullet(
      spaced([
        addressOf(match, seat),
        userId === match.hostId && say("lobby.host"),
        presence === "invited" && say("lobby.invited"),
      ]),
    ),
  );
  return {
    text: lines([
      spaced(["🚂", bold(match.name ?? say("lobby.title"))]),
      dotted([
        mapName(map),
        wordPlayers(map),
        wordClock(match.clock),
        match.rated && say(withAi ? "lobby.unrated" : "lobby.rated"),
      ]),
      ...seats,
      small(say("lobby.seats", { taken: players.length, most: MOST_SEATS })),
    ]),
    rows: [
      [
        { label: say("button.join"), style: "primary", action: control("join", match) },
        { label: say("button.leave"), action: control("leave", match) },
        { label: say("button.add-ai"), action: control("opponents", match), disabled: players.length >= MOST_SEATS },
        {
          label: say("button.start"),
          style: "success",
          action: control("start", match),
          disabled: count(players, ({ presence }) => presence === "seated") < FEWEST_SEATS,
        },
        { label: say("button.manage"), action: control("seats", match) },
      ],
    ],
  };
}

export function opponentsScreen(request: Request, match: Match): Screen {
  requireLobby(match);
  requireHost(match, request);
  const difficulties = range(HARDEST_AUTOMA + 1).map(
    (money): Entry => ({ label: say("ai.automa-at", { money }), action: control("add-ai", match, "automa", money) }),
  );
  return {
    text: say("lobby.opponents"),
    rows: [
      LEVELS.map((level) => ({
        label: say(`ai.${level}`),
        style: "primary",
        action: control("add-ai", match, level, USUAL_DIFFICULTY),
      })),
      { placeholder: say("lobby.difficulty"), entries: difficulties },
    ],
  };
}

export function seatsScreen(request: Request, match: Match): Screen {
  requireLobby(match);
  requireHost(match, request);
  const entries = match.players.map(
    ({ userId, level, presence }, seat): Entry => ({
      label: presence === "invited" ? say("lobby.invitation", { number: seat + 1 }) : nameOf(match, seat),
      action: control("remove", match, seat, userId ?? level ?? ""),
    }),
  );
  return {
    text: say("lobby.manage"),
    rows: [
      { placeholder: say("lobby.remove"), entries },
      [{ label: say("button.cancel-lobby"), style: "danger", action: control("ask-cancel", match) }],
    ],
  };
}
