import fc from "fast-check";
import { plainOrder } from "../../../src/ai/choose.ts";
import { range } from "../../../src/engine/lists.ts";
import { DAY, HOUR, MINUTE } from "../../../src/util/durations.ts";
import { GUILD, granted } from "../service.ts";
import { calling } from "./access.ts";
import { ACCESS_STEPS } from "./access-steps.ts";
import { COMMUNITY_STEPS } from "./community-steps.ts";
import { CORRECTION_STEPS } from "./corrections.ts";
import { at, CLOCKS, houseRules, onGame, onTournament, SPANS } from "./picking.ts";

// Everything that people and time can do. A step picks its game, person and values from a few random numbers, so that
// it applies in any state and shrinks well. A refusal is a legal outcome of any step.

/** Each has a weight, and what it does. */
export const STEPS = {
  ...COMMUNITY_STEPS,
  ...ACCESS_STEPS,
  ...CORRECTION_STEPS,
  newGame: [
    5,
    (run, a, b, c) => {
      const [host, ...guests] = range(2 + (b % 3)).map((n) => run.person(a + n));
      const { games } = run.service;
      const game = games.lobby.newGame(host, run.venue(b >> 2, [host, ...guests]), {
        houseRules: houseRules(a >> 3),
        rated: c % 5 > 0,
        clock: at(CLOCKS, c >> 3),
        map: "ireland",
      }).value;
      if (!game) return;
      for (const guest of guests) games.lobby.join(guest, game.id);
      if (c % 11 === 0) games.lobby.addOpponent(host, game.id, "easy", 0);
      games.lobby.start(host, game.id);
    },
  ],
  newTournament: [
    3,
    (run, a, b, c) => {
      const { tournaments } = run.service;
      const organiser = run.organiser(a);
      const id = tournaments.create(organiser, run.service.venue(), {
        name: `Cup ${run.service.channels}`,
        format: at(["swiss", "knockout"], b),
        rounds: 1 + ((b >> 1) % 2),
        final: (b >> 2) % 2 === 0,
        tableSize: 2 + ((b >> 3) % 3),
        clock: at(CLOCKS, c),
        roundTime: at([2 * DAY, 21 * DAY], c >> 2),
        cap: 6,
        houseRules: houseRules(a >> 3),
        maps: ["ireland"],
      }).value;
      for (const n of range(4 + (c % 3))) tournaments.enter(run.person(a + n), id);
      granted(tournaments.start(organiser, id));
    },
  ],
  action: [5, onGame((run, game) => game.waitsFor && run.act(game, plainOrder))],
  turns: [
    14,
    onGame(async (run, game, b) => {
      for (let turns = 1 + (b % 6); turns > 0 && run.service.game(game.id).waitsFor; turns--) await run.turn(game.id);
    }),
  ],
  playOut: [
    3,
    onGame(async (run, game) => {
      while (run.service.game(game.id).waitsFor) await run.turn(game.id);
    }),
  ],
  undo: [1, onGame((run, game, b) => run.service.games.play.undo(run.sitter(game, b), { id: game.id }))],
  turnUp: [4, onGame((run, game, b) => run.service.games.play.sit(run.sitter(game, b), { id: game.id }))],
  resign: [4, onGame((run, game, b) => run.service.games.seats.resign(run.sitter(game, b), game.id))],
  nudge: [
    2,
    onGame((run, game, b, c) => {
      const actor = c % 3 === 0 ? run.organiser(b) : run.sitter(game, b);
      const mover = run.actor(game.waitsFor);
      if (c % 2 === 0 && run.service.games.people.block(mover, actor).ok)
        run.blocks.add(`${mover.userId}:${actor.userId}`);
      calling(run, actor, [game.waitsFor], () => run.service.games.clocks.nudge(actor, game.id));
    }),
  ],
  propose: [
    9,
    onGame((run, game, b, c) => {
      const actor = c % 5 === 0 ? run.organiser(b) : c % 5 === 1 ? run.person(b) : run.sitter(game, b);
      const motion = at(
        [
          { kind: "cancel" },
          { kind: "cancel" },
          { kind: "pause" },
          { kind: "resume" },
          { kind: "clock", clock: at(CLOCKS, c >> 6) },
        ],
        c >> 3,
      );
      run.consents(game.id, actor, motion, run.service.games.seats.propose(actor, game.id, motion));
    }),
  ],
  offerSeat: [
    7,
    onGame((run, game, b, c) => {
      const holder = b % 2 === 0 && game.waitsFor ? run.actor(game.waitsFor) : run.sitter(game, b >> 1);
      const actor = at([holder, holder, holder, run.organiser(c >> 3), run.sitter(game, c >> 3)], c);
      offerSeat(run, actor, game.id, holder, run.person(c >> 5));
    }),
  ],
  handOver: [
    4,
    onGame(async (run, { id, waitsFor }, b) => {
      const [holder, friend] = [run.actor(waitsFor), run.person(b)];
      await run.service.pass(MINUTE);
      offerSeat(run, holder, id, holder, friend);
      const offer = granted(run.service.games.looking.agenda(friend)).questions.findLast(
        ({ motion }) => motion.kind === "replace",
      );
      if (offer) run.service.games.seats.answer(friend, offer.matchId, offer.id, true);
    }),
  ],
  answer: [
    14,
    (run, a, b, c) => {
      const proposal = at(
        run.everyone.flatMap((actor) => granted(run.service.games.looking.agenda(actor)).questions),
        a,
      );
      if (!proposal) return;
      const actor = b % 8 === 0 ? run.person(b >> 3) : run.actor(at(proposal.awaited, b >> 3));
      const answer = run.service.games.seats.answer(actor, proposal.matchId, proposal.id, c % 6 > 0);
      if (c % 6 > 0) run.consents(proposal.matchId, actor, proposal.motion, answer);
    },
  ],
  leaveServer: [1, onGame((run, { id, turn }) => run.service.platform.moverLeft({ matchId: id, turn }))],
  erase: [
    1,
    (run, a) => {
      const actor = run.person(a);
      granted(run.service.games.people.erasePerson(actor));
      run.erased = actor.userId;
      for (const block of run.blocks) if (block.startsWith(actor.userId)) run.blocks.delete(block);
    },
  ],
  quietHours: [
    1,
    (run, a, b) => run.service.games.people.changePerson(run.person(a), { quiet: { from: b % 24, to: (b + 8) % 24 } }),
  ],
  rename: [1, (run, a, b) => Object.assign(run.person(a), { name: `Name ${b}` })],
  leaveTournament: [2, onTournament((run, id, b) => run.service.tournaments.leave(run.person(b), id))],
  replace: [
    4,
    onTournament((run, id, b, c) =>
      run.service.tournaments.replace(run.organiser(c), id, run.person(b).userId, run.person(c >> 1)),
    ),
  ],
  extend: [1, onTournament((run, id, b) => run.service.tournaments.extend(run.organiser(b), id, DAY))],
  cancelTournament: [
    1,
    onTournament((run, id, b) => {
      run.overruledBy = run.organiser(b);
      run.service.tournaments.cancel(run.overruledBy, id);
    }),
  ],
  loseChannel: [
    1,
    (run, a, b) => {
      const places = [
        ...run.openGames(),
        ...(b % 4 === 0 ? [...run.tournaments.values(), ...run.leagues, run.queueVenue] : []),
      ];
      if (places.length > 0) run.service.deleteChannel(at(places, a).channelId, (b >> 2) % 3 > 0);
      if (run.service.discord.isGone(run.queueVenue.channelId)) run.queueVenue = run.service.venue();
    },
  ],
  bringHere: [2, (run, a, b) => run.service.games.servers.bringHere(run.person(a), run.venue(b, [run.person(a)]))],
  timeOut: [9, onGame((run, { deadline }) => deadline && run.service.pass(Math.max(0, deadline - run.service.now)))],
  pass: [6, (run, a) => run.service.pass(at(SPANS, a))],
  blockPosts: [2, (run, a) => Object.assign(run.service, { silent: a % 3 === 0 })],
  restart: [
    3,
    (run, a) => run.freezing(() => run.service.restart(at([0, HOUR, 9 * DAY, 365 * DAY, -HOUR, -365 * DAY], a))),
  ],
  serverOutage: [
    1,
    (run, a, b) =>
      run.freezing(async () => {
        run.service.platform.serverUnavailable(GUILD);
        await run.service.pass(at(SPANS, a));
        if (b % 2 === 0) await run.service.restart(DAY);
        run.service.platform.serverPresent(GUILD, "en-US");
      }),
  ],
};

/** An offer by the host or a moderator lets someone back in who was removed from the lobby. */
function offerSeat(run, actor, id, holder, { userId }) {
  const { hostId } = run.service.store.matches.get(id);
  const offer = calling(run, actor, [userId], () =>
    run.service.games.seats.offerSeat(actor, id, holder.userId, userId),
  );
  if (offer.ok && (actor.moderator || actor.userId === hostId)) run.removed.delete(`game:${id}:${userId}`);
}

const number = fc.noBias(fc.nat(4095));

/** fast-check's commands, each as often as its weight says. */
export const COMMANDS = Object.entries(STEPS).flatMap(([name, [weight]]) =>
  range(weight).map(() =>
    fc.tuple(number, number, number).map((numbers) => ({
      check: () => true,
      run: (run) => run.step(name, numbers),
      toString: () => `${name}(${numbers.join()})`,
    })),
  ),
);
