import { LEVELS } from "../src/ai/levels.ts";
import { type Action, action, type Command } from "../src/discord/command.ts";
import { control } from "../src/discord/controls.ts";
import { askTable, askToCancel, resignQuestion } from "../src/discord/game-actions.ts";
import { readGuests } from "../src/discord/input/guests.ts";
import { readMapId, suggestMapsOrRandom } from "../src/discord/input/maps.ts";
import { choice, flag, integer, person, required, text, title } from "../src/discord/input/options.ts";
import { readClock, suggestClocks } from "../src/discord/input/time.ts";
import { joinLobby, leaveLobby, newGame, seatOpponent, startLobby } from "../src/discord/lobby-actions.ts";
import { neededToPlay, requirePermissions } from "../src/discord/permissions.ts";
import { gameHere, latestGameHere, venueOf } from "../src/discord/request.ts";
import { confirmScreen } from "../src/discord/screens/confirm.ts";
import { animationScreen, exportScreen, logScreen, replayScreen } from "../src/discord/screens/history.ts";
import { HARDEST_AUTOMA } from "../src/engine/numbers.ts";
import { MODES } from "../src/engine/vocabulary.ts";
import { USUAL_DIFFICULTY } from "../src/games/index.ts";
import { timestamp } from "../src/text/mentions.ts";
import { say, spaced } from "../src/text/phrase.ts";

const create = action(
  {
    name: title,
    map: text(suggestMapsOrRandom),
    mode: choice(MODES, (mode) => `mode.${mode}`),
    clock: text(suggestClocks),
    thread: flag,
    invite: text(),
    rated: flag,
  },
  async (request, { name, map, mode, clock, thread = false, invite, rated }) => {
    const game = {
      name,
      mode,
      map: map && readMapId(request, map),
      clock: clock ? readClock(clock) : undefined,
      rated,
      invited: invite ? await readGuests(request, invite) : [],
    };
    return newGame(request, game, thread);
  },
);

const resign: Action = action({}, (request) => {
  const game = gameHere(request);
  if (game.status === "lobby") return leaveLobby(request, game);
  return confirmScreen(resignQuestion(request, game), say("button.resign"), control("resign", game));
});

export const game: Command = {
  subcommands: {
    new: create,
    join: action({}, (request) => joinLobby(request, gameHere(request))),
    invite: action({ player: required(person) }, (request, { player }) => {
      request.games.invite(gameHere(request).id, player.userId);
      return { text: say("lobby.invite-sent") };
    }),
    leave: resign,
    start: action({}, (request) => startLobby(request, gameHere(request))),
    "add-ai": action(
      { level: choice(LEVELS, (level) => `ai.${level}`), difficulty: integer(0, HARDEST_AUTOMA) },
      (request, { level, difficulty }) =>
        seatOpponent(
          request,
          gameHere(request),
          level ?? (difficulty === undefined ? "normal" : "automa"),
          difficulty ?? USUAL_DIFFICULTY,
        ),
    ),
    cancel: action({}, (request) => askToCancel(request, gameHere(request))),
    resign,
    replace: action({ with: required(person), player: person }, (request, given) => {
      const { id, rated } = gameHere(request);
      request.games.offerSeat(id, (given.player ?? request).userId, given.with.userId);
      return { text: spaced([say("replace.offered"), rated && say("replace.offered-rated")]) };
    }),
    pause: action({}, (request) => askTable(request, gameHere(request), { kind: "pause" })),
    resume: action({}, (request) => {
      if (!request.games.strandedGame(request.channelId))
        return askTable(request, gameHere(request), { kind: "resume" });
      requirePermissions(request.permissions, neededToPlay(request.inThread));
      request.games.bringHere(venueOf(request));
      return { text: say("proposal.is-carried") };
    }),
    clock: action({ clock: required(text(suggestClocks)) }, (request, { clock }) =>
      askTable(request, gameHere(request), { kind: "clock", clock: readClock(clock) }),
    ),
    nudge: action({}, (request) => {
      const at = request.games.nudge(gameHere(request).id);
      return { text: at > request.now() ? say("nudge.later", { when: timestamp(at) }) : say("nudge.sent") };
    }),
    log: action({}, (request) => logScreen(request, latestGameHere(request))),
    export: action({}, (request) => exportScreen(request, latestGameHere(request))),
    replay: action({ animated: flag }, (request, { animated }) =>
      (animated ? animationScreen : replayScreen)(request, latestGameHere(request)),
    ),
  },
};
