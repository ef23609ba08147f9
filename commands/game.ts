import { LEVELS } from "../src/ai/levels.ts";
import { type Action, action, type Command } from "../src/discord/command.ts";
import { control } from "../src/discord/controls.ts";
import { askTable, askToCancel } from "../src/discord/game-actions.ts";
import { joinLobby, leaveLobby, newGame, seatOpponent, startLobby } from "../src/discord/lobby-actions.ts";
import { choice, flag, integer, person, required, text, title } from "../src/discord/options.ts";
import { neededToPlay, requirePermissions } from "../src/discord/permissions.ts";
import { confirmScreen } from "../src/discord/screens/confirm.ts";
import { animationScreen, exportScreen, logScreen, replayScreen } from "../src/discord/screens/history.ts";
import { suggestMapsOrRandom } from "../src/discord/typed/maps.ts";
import { suggestClocks } from "../src/discord/typed/time.ts";
import { gameHere, latestGameHere } from "../src/discord/visit.ts";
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
  (visit, { name = null, map, mode = "standard", clock, thread = false, invite, rated }) => {
    const usual = visit.world.store.preferences.server(visit.guildId);
    const game = {
      name,
      mode,
      map: chooseMap(visit.world, visit.guildId, map),
      clock: clock ? readClock(clock) : usual.clock,
      rated: rated ?? usual.rated,
      invited: invite ? mentionedIn(invite).filter((userId) => userId !== visit.userId) : [],
    };
    return newGame(visit, game, thread);
  },
);

function mentionedIn(typed: string): string[] {
  const ids = new Set(typed.match(/(?<![&#\d])\d{17,20}/g));
  if (ids.size === 0) throw new Denial(say("lobby.invite-unclear"));
  return [...ids];
}

const resign: Action = action({}, (visit) => {
  const match = gameHere(visit);
  if (match.status === "lobby") return leaveLobby(visit, match);
  requireUnderWay(match);
  requireSeat(match, visit.userId);
  return confirmScreen(
    say(match.rated ? "resign.ask-rated" : "resign.ask"),
    say("button.resign"),
    control("resign", match),
  );
});

export const game: Command = {
  subcommands: {
    new: create,
    join: action({}, (visit) => joinLobby(visit, gameHere(visit))),
    leave: resign,
    start: action({}, (visit) => startLobby(visit, gameHere(visit))),
    "add-ai": action(
      { level: choice(LEVELS, (level) => `ai.${level}`), difficulty: integer(0, HARDEST_AUTOMA) },
      (visit, { level, difficulty }) =>
        seatOpponent(
          visit,
          gameHere(visit),
          level ?? (difficulty === undefined ? "normal" : "automa"),
          difficulty ?? USUAL_DIFFICULTY,
        ),
    ),
    cancel: action({}, (visit) => askToCancel(visit, gameHere(visit))),
    resign,
    replace: action({ with: required(person), player: person }, (visit, given) => {
      offerSeat(visit.world, gameHere(visit).id, visit, (given.player ?? visit).userId, given.with.userId);
      return { text: say("replace.offered") };
    }),
    pause: action({}, (visit) => askTable(visit, gameHere(visit), { kind: "pause" })),
    resume: action({}, (visit) => {
      const { world, userId, guildId, channelId } = visit;
      const stranded = !world.store.matches.openIn(channelId) && strandedGameOf(world, userId, guildId);
      if (!stranded) return askTable(visit, gameHere(visit), { kind: "resume" });
      checkVenue(world, visit);
      requirePermissions(visit.permissions, neededToPlay(visit.inThread));
      relocate(world, stranded.id, visit);
      return { text: say("proposal.is-carried") };
    }),
    clock: action({ clock: required(text(suggestClocks)) }, (visit, { clock }) =>
      askTable(visit, gameHere(visit), { kind: "clock", clock: readClock(clock) }),
    ),
    nudge: action({}, (visit) => {
      const at = nudge(visit.world, gameHere(visit).id, visit);
      return { text: at > visit.world.now() ? say("nudge.later", { when: timestamp(at) }) : say("nudge.sent") };
    }),
    log: action({}, (visit) => logScreen(visit, latestGameHere(visit))),
    export: action({}, (visit) => exportScreen(visit, latestGameHere(visit))),
    replay: action({ animated: flag }, (visit, { animated }) =>
      (animated ? animationScreen : replayScreen)(visit, latestGameHere(visit)),
    ),
  },
};
