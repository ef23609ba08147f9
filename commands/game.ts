import { LEVELS } from "../src/ai/levels.ts";
import { type Action, action, type Command } from "../src/discord/command.ts";
import { control } from "../src/discord/controls.ts";
import { askTable, askToCancel } from "../src/discord/game-actions.ts";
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
import { Denial } from "../src/text/denial.ts";
import { timestamp } from "../src/text/mentions.ts";
import { say } from "../src/text/phrase.ts";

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
  (request, { name, map, mode, clock, thread = false, invite, rated }) => {
    const game = {
      name,
      mode,
      map: map && readMapId(request, map),
      clock: clock ? readClock(clock) : undefined,
      rated,
      invited: invite ? mentionedIn(invite) : [],
    };
    return newGame(request, game, thread);
  },
);

function mentionedIn(typed: string): string[] {
  const ids = new Set(typed.match(/(?<![&#\d])\d{17,20}/g));
  if (ids.size === 0) throw new Denial(say("lobby.invite-unclear"));
  return [...ids];
}

const resign: Action = action({}, (request) => {
  const game = gameHere(request);
  if (game.status === "lobby") return leaveLobby(request, game);
  request.games.checkResignation(game.id);
  return confirmScreen(
    say(game.rated ? "resign.ask-rated" : "resign.ask"),
    say("button.resign"),
    control("resign", game),
  );
});

export const game: Command = {
  subcommands: {
    new: create,
    join: action({}, (request) => joinLobby(request, gameHere(request))),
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
      request.games.offerSeat(gameHere(request).id, (given.player ?? request).userId, given.with.userId);
      return { text: say("replace.offered") };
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
