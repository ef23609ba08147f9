import { LEVELS } from "../src/ai/levels.ts";
import { type Action, action, type Command } from "../src/discord/command.ts";
import { control } from "../src/discord/controls.ts";
import { askTable, askToCancel } from "../src/discord/game-actions.ts";
import { suggestMapsOrRandom } from "../src/discord/input/maps.ts";
import { suggestClocks } from "../src/discord/input/time.ts";
import { joinLobby, leaveLobby, newGame, seatOpponent, startLobby } from "../src/discord/lobby-actions.ts";
import { choice, flag, integer, person, required, text, title } from "../src/discord/options.ts";
import { neededToPlay, requirePermissions } from "../src/discord/permissions.ts";
import { gameHere, latestGameHere } from "../src/discord/request.ts";
import { confirmScreen } from "../src/discord/screens/confirm.ts";
import { animationScreen, exportScreen, logScreen, replayScreen } from "../src/discord/screens/history.ts";
import { HARDEST_AUTOMA } from "../src/engine/numbers.ts";
import { MODES } from "../src/engine/vocabulary.ts";
import { nudge, readClock } from "../src/games/clocks.ts";
import { checkVenue, USUAL_DIFFICULTY } from "../src/games/lobby.ts";
import { chooseMap } from "../src/games/maps.ts";
import { requireSeat } from "../src/games/players.ts";
import { offerSeat } from "../src/games/proposals.ts";
import { relocate, strandedGameOf } from "../src/games/servers.ts";
import { requireUnderWay } from "../src/games/world.ts";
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
  (request, { name = null, map, mode = "standard", clock, thread = false, invite, rated }) => {
    const usual = request.world.store.preferences.server(request.guildId);
    const game = {
      name,
      mode,
      map: chooseMap(request.world, request.guildId, map),
      clock: clock ? readClock(clock) : usual.clock,
      rated: rated ?? usual.rated,
      invited: invite ? mentionedIn(invite).filter((userId) => userId !== request.userId) : [],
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
  const match = gameHere(request);
  if (match.status === "lobby") return leaveLobby(request, match);
  requireUnderWay(match);
  requireSeat(match, request.userId);
  return confirmScreen(
    say(match.rated ? "resign.ask-rated" : "resign.ask"),
    say("button.resign"),
    control("resign", match),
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
      offerSeat(request.world, gameHere(request).id, request, (given.player ?? request).userId, given.with.userId);
      return { text: say("replace.offered") };
    }),
    pause: action({}, (request) => askTable(request, gameHere(request), { kind: "pause" })),
    resume: action({}, (request) => {
      const { world, userId, guildId, channelId } = request;
      const stranded = !world.store.matches.openIn(channelId) && strandedGameOf(world, userId, guildId);
      if (!stranded) return askTable(request, gameHere(request), { kind: "resume" });
      checkVenue(world, request);
      requirePermissions(request.permissions, neededToPlay(request.inThread));
      relocate(world, stranded.id, request);
      return { text: say("proposal.is-carried") };
    }),
    clock: action({ clock: required(text(suggestClocks)) }, (request, { clock }) =>
      askTable(request, gameHere(request), { kind: "clock", clock: readClock(clock) }),
    ),
    nudge: action({}, (request) => {
      const at = nudge(request.world, gameHere(request).id, request);
      return { text: at > request.world.now() ? say("nudge.later", { when: timestamp(at) }) : say("nudge.sent") };
    }),
    log: action({}, (request) => logScreen(request, latestGameHere(request))),
    export: action({}, (request) => exportScreen(request, latestGameHere(request))),
    replay: action({ animated: flag }, (request, { animated }) =>
      (animated ? animationScreen : replayScreen)(request, latestGameHere(request)),
    ),
  },
};
