import { z } from "zod";
import { LEVELS } from "../src/ai/levels.ts";
import { askTable, askToCancel, askToResign } from "../src/discord/actions/game.ts";
import { joinLobby, leaveLobby, newGame, seatOpponent, startLobby } from "../src/discord/actions/lobby.ts";
import { type Action, action, type Command } from "../src/discord/command.ts";
import { readGuests } from "../src/discord/input/guests.ts";
import { HOUSE_RULE_OPTIONS, readHouseRules } from "../src/discord/input/house-rules.ts";
import { readMapId, suggestMapsOrRandom } from "../src/discord/input/maps.ts";
import { choice, flag, person, ranged, required, text, title } from "../src/discord/input/options.ts";
import { clock } from "../src/discord/input/time.ts";
import { panelScreen } from "../src/discord/panel/opening.ts";
import { gameHere, latestGameHere, venueOf } from "../src/discord/request.ts";
import { findScreen, queueFor } from "../src/discord/screens/find.ts";
import { animationScreen, exportScreen, logScreen, replayScreen } from "../src/discord/screens/history.ts";
import { reviewScreen } from "../src/discord/screens/review.ts";
import { shareScreen, withdrawLinkScreen } from "../src/discord/screens/sharing.ts";
import { requireRoomToPlay } from "../src/discord/threads.ts";
import { MODES } from "../src/engine/vocabulary.ts";
import { difficultySchema, INVITATION_LIFE, PACES, seatCountSchema, USUAL_DIFFICULTY } from "../src/games/index.ts";
import { Denial } from "../src/text/denial.ts";
import { wordDuration } from "../src/text/durations.ts";
import { timestamp } from "../src/text/mentions.ts";
import { allOf, say, spaced } from "../src/text/phrase.ts";

const create = action(
  {
    name: title,
    map: text(suggestMapsOrRandom),
    mode: choice(MODES, (mode) => `mode.${mode}`),
    clock,
    thread: flag,
    invite: text(),
    rated: flag,
    seats: ranged(seatCountSchema),
    reliable: flag,
    private: flag,
    ...HOUSE_RULE_OPTIONS,
  },
  async (request, given) => {
    const { name, map, mode, thread = false, invite, rated, seats, reliable } = given;
    const game = {
      name,
      mode,
      map: map && readMapId(request, map),
      clock: given.clock,
      rated,
      seats,
      reliable,
      houseRules: readHouseRules(given),
      invited: invite ? await readGuests(request, invite) : [],
    };
    if (!given.private) return newGame(request, game, thread);
    const unfit = Object.entries({ clock: game.clock, thread, invite, rated, seats, reliable }).filter(
      ([, value]) => value,
    );
    if (unfit.length > 0) throw new Denial(say("private.options", { options: allOf(unfit.map(([option]) => option)) }));
    return panelScreen(request, request.games.private.newPrivateGame(game).id);
  },
);

const resign: Action = action({}, (request) => {
  const game = gameHere(request);
  if (game.status === "lobby") return leaveLobby(request, game);
  return askToResign(request, game);
});

export const game: Command = {
  subcommands: {
    new: create,
    find: action(
      {
        players: ranged(seatCountSchema),
        pace: choice(PACES, (pace) => `pace.${pace}`),
        rated: flag,
        reliable: flag,
      },
      (request, wish) =>
        Object.values(wish).some((it) => it !== undefined) ? queueFor(request, wish) : findScreen(request),
    ),
    join: action({}, (request) => joinLobby(request, gameHere(request))),
    invite: action({ player: required(person) }, (request, { player }) => {
      request.games.lobby.invite(gameHere(request).id, player.userId);
      return { text: say("lobby.invite-sent", { time: wordDuration(INVITATION_LIFE) }) };
    }),
    leave: resign,
    start: action({}, (request) => startLobby(request, gameHere(request))),
    "add-ai": action(
      { level: choice(LEVELS, (level) => `ai.${level}`), difficulty: ranged(difficultySchema) },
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
      request.games.seats.offerSeat(id, (given.player ?? request).userId, given.with.userId);
      return { text: spaced([say("replace.offered"), rated && say("replace.offered-rated")]) };
    }),
    pause: action({}, (request) => askTable(request, gameHere(request), { kind: "pause" })),
    resume: action({}, async (request) => {
      if (!request.games.servers.strandedGame(request.channelId))
        return askTable(request, gameHere(request), { kind: "resume" });
      await requireRoomToPlay(request);
      request.games.servers.bringHere(venueOf(request));
      return { text: say("proposal.is-carried") };
    }),
    clock: action({ clock: required(clock) }, (request, given) =>
      askTable(request, gameHere(request), { kind: "clock", clock: given.clock }),
    ),
    nudge: action({}, (request) => {
      const at = request.games.clocks.nudge(gameHere(request).id);
      return { text: at > request.now() ? say("nudge.later", { when: timestamp(at) }) : say("nudge.sent") };
    }),
    log: action({}, (request) => logScreen(request, latestGameHere(request))),
    review: action({}, (request) => reviewScreen(request, latestGameHere(request))),
    export: action({}, (request) => exportScreen(request, latestGameHere(request))),
    share: action({ turn: ranged(z.int().min(0).max(9999)), withdraw: text() }, (request, { turn, withdraw }) =>
      withdraw
        ? withdrawLinkScreen(request, withdraw)
        : shareScreen(request, { kind: "game", id: latestGameHere(request).id, turn }),
    ),

    replay: action({ animated: flag }, (request, { animated }) =>
      (animated ? animationScreen : replayScreen)(request, latestGameHere(request)),
    ),
  },
};
