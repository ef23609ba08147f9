import assert from "node:assert/strict";
import { normalChoice } from "../../../src/ai/normal.ts";
import { goesOn } from "../../../src/competitions/index.ts";
import { range } from "../../../src/engine/lists.ts";
import { rehearse } from "../../../src/planning/rehearsal.ts";
import { DAY, HOUR } from "../../../src/util/durations.ts";
import { granted } from "../service.ts";
import { calling, emptyReservations } from "./access.ts";
import { at, CLOCKS, houseRules, onGame, onLeague, onLobby, SPANS } from "./picking.ts";

/** Finding games, what people do between turns, and leagues. */
export const COMMUNITY_STEPS = {
  openLobby: [
    3,
    (run, a, b, c) => {
      const host = run.person(a);
      const invited = range(at([0, 0, 1, 2], a >> 3)).map((n) => run.person((c >> 3) + n).userId);
      const terms = { seats: at([2, 3, 3, null], b), reliable: c % 3 === 0, rated: b % 3 > 0, map: "ireland", invited };
      const venue = run.venue(b >> 4, [host, ...run.some(c >> 4)]);
      calling(run, host, invited, () =>
        run.service.games.lobby.newGame(host, venue, { ...terms, houseRules: houseRules(a >> 5) }),
      );
    },
  ],
  joinLobby: [
    7,
    onLobby((run, lobby, b) => {
      const actor = run.person(b);
      const listed = granted(run.service.games.finding.openTables(actor)).lobbies.some(({ id }) => id === lobby.id);
      const { ok, refusal } = run.service.games.lobby.join(actor, lobby.id);
      if (emptyReservations(run, lobby).length > 0)
        return assert.notEqual(refusal?.code, "lobby.full", "a reservation across a block holds a seat");
      const invited = lobby.players.some(({ userId }) => userId === actor.userId);
      if (invited || run.privateThreads.has(lobby.channelId) || refusal?.code === "lobby.personal-limit") return;
      assert.equal(ok, listed, "the list of open tables differs from what can be joined");
    }),
  ],
  block: [
    5,
    (run, a, b, c) => {
      const [actor, other] = [run.person(a), run.person(b)];
      const mark = run.service.games.people.block(actor, other).value?.mark;
      if (mark) run.blocks.add(`${actor.userId}:${other.userId}`);
      if (!mark || c % 3 > 0) return;
      granted(run.service.games.people.unblock(actor, mark));
      run.blocks.delete(`${actor.userId}:${other.userId}`);
    },
  ],
  queue: [
    7,
    (run, a, b, c) => {
      const wish = {
        players: at([null, 2, 3], b),
        pace: at(["daily", "daily", "live"], b >> 2),
        rated: true,
        reliable: c % 5 === 0,
      };
      if (c % 9 === 1) run.service.games.finding.leaveQueue(run.person(a));
      else run.service.games.finding.joinQueue(run.person(a), run.queueVenue, wish);
    },
  ],
  plan: [
    12,
    onGame((run, game, b, c) => {
      const actor = run.sitter(game, b);
      const player = run.service.games.play.watch(actor, game.id).value;
      if (!player?.plan) return;
      const orders = plannedOrders(player.view, c % 5);
      granted(
        run.service.games.plans.savePlan(
          actor,
          { id: game.id, version: player.plan.stamp },
          orders.map((order) => ({ order })),
        ),
      );
      run.notePlan(game, player.view.seat, actor, orders);
    }),
  ],
  note: [2, onGame((run, game, b) => run.service.games.plans.saveNote(run.sitter(game, b), game.id, `Note ${b}`))],
  away: [
    5,
    (run, a, b, c) => {
      const { waitsFor } = at(run.openGames(), c) ?? {};
      const actor = waitsFor && a % 2 === 0 ? run.actor(waitsFor) : run.person(a >> 1);
      run.service.games.clocks.goAway(actor, run.service.now + at(SPANS, b));
    },
  ],
  comeBack: [1, (run, a) => run.service.games.clocks.comeBack(run.person(a))],
  playPrivately: [
    2,
    (run, a, b) => {
      const { games } = run.service;
      const actor = run.person(a);
      const open = granted(games.looking.agenda(actor)).games.find(({ purpose }) => purpose);
      if (!open) games.private.newPrivateGame(actor, { map: "ireland", opponents: [{ level: "easy", difficulty: 0 }] });
      else if (b % 3 === 0) games.seats.resign(actor, open.id);
      else games.play.act(actor, open, { order: { seat: open.seat, do: "money" } });
    },
  ],
  newLeague: [
    1,
    (run, a, b, c) => {
      const { leagues, now } = run.service;
      if (run.leagues.some(goesOn)) return;
      const rules = {
        houseRules: houseRules(a >> 3),
        games: 1 + (b % 2),
        tableSize: 2 + ((b >> 1) % 3),
        seasonLength: at([3 * DAY, 30 * DAY], c),
        clock: at(CLOCKS, c >> 1),
      };
      const draft = { ...rules, name: `League ${run.service.channels}`, maps: ["ireland"], startsAt: now + HOUR };
      const id = granted(leagues.create(run.organiser(a), run.service.venue(), draft));
      for (const n of range(3 + (c % 4))) granted(leagues.join(run.person(a + n), id));
    },
  ],
  joinLeague: [2, onLeague((run, id, b) => run.service.leagues.join(run.person(b), id))],
  leaveLeague: [1, onLeague((run, id, b) => run.service.leagues.leave(run.person(b), id))],
};

/** What `normal` would do if its turn came now, up to so many moves. */
export function plannedOrders(view, most) {
  const orders = [];
  for (let ahead = rehearse(view, orders); orders.length < most && !ahead.complete; ahead = rehearse(view, orders)) {
    orders.push(normalChoice(ahead.view).order);
  }
  return orders;
}
