import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { count } from "../../../src/engine/lists.ts";
import { hasChannel, isUnderWay } from "../../../src/games/index.ts";
import { DAY, HOUR } from "../../../src/util/durations.ts";
import { GUILD, granted, WATCHER } from "../service.ts";
import { noticesOf } from "./invariants.ts";

export function checkLobby({ service }, game) {
  const seated = game.players.filter(({ presence }) => presence === "seated");
  assert.ok(!hasChannel(game) || seated.length !== game.terms.seats, "a full lobby did not start");
  assert.ok(service.store.alarms.get("idle", game.id), "a lobby can never expire");
}

/** Call it before a seat moves by hand, so that what a plan did can be told from what a person did. */
export function checkPlans(run, id) {
  const { service, plans } = run;
  for (const [key, { matchId, seat, userId, orders, from }] of plans) {
    if (matchId !== id) continue;
    const match = service.store.matches.get(id);
    const own = service.store.states
      .moves(match, from, Infinity)
      .filter(({ move, automatic }) => move.seat === seat && !automatic);
    const held =
      match.players[seat].userId === userId && match.players[seat].presence === "seated" && isUnderWay(match);
    if (held && own.length === 0 && match.progress.seat !== seat) continue;
    plans.delete(key);
    if (!held) continue;
    const whole = orders.every(
      (order, n) => own[n] && isDeepStrictEqual({ ...order, cards: 0 }, { ...own[n].move, cards: 0 }),
    );
    const called = noticesOf(run, (it) => it.kind === "turn" && it.matchId === id).some(
      (it) => it.seat === seat && it.to >= from,
    );
    assert.ok(whole || called || run.hasLostChannel(match), "a turn passed with neither its plan nor a ping");
    const waiting = match.progress.seat === seat && own.every(({ number }) => number >= match.progress.turnBegan);
    if (waiting)
      assert.ok(own.length === 0 || (whole && own.length === orders.length), "a plan was played in part, or twice");
    const { outcome } = service.store.plans.plan(id, userId) ?? {};
    if (waiting && own.length === 0)
      assert.ok(outcome && outcome.code !== "plan.played", "a plan was dropped with no reason");
    run.tally("plans", whole ? "played" : "failed");
  }
}

export function checkHolidays({ service }, game, before) {
  const { policy } = service.store.matches.get(game.id);
  const until = game.waitsFor && service.store.holidays.current(GUILD, game.waitsFor, service.now)?.until;
  const stops = !policy.overtime && (game.clock ?? Infinity) > 2 * HOUR;
  if (until && stops && game.deadline) assert.ok(game.deadline >= until, "a clock runs out during a holiday");
  const { timer } = service.store.matches.get(game.id);
  if (timer && !(until && stops)) assert.ok(!(timer.waking.awayUntil > service.now), "a clock waits for no holiday");
  const stillAway = before?.players.some(({ awayUntil, forfeit }) => awayUntil > service.now && !forfeit);
  const expired = service.news("news.game-expired").some(({ channelId }) => channelId === game.channelId);
  if (expired) assert.ok(!stillAway, "a game expired during a holiday");
}

export function checkCommunity(run, changed) {
  const { store, games, now } = run.service;
  if (changed("plans", "notes", "players", "matches"))
    assert.equal(run.strays.get(), 0, "a plan or a note outlived its seat");
  if (changed("results")) assert.equal(run.leaks.get(), 0, "a private game counted");
  assert.ok(run.outbox.all().every(hasChannel), "something was posted to no channel");
  for (const actor of changed("holidays") ? run.everyone : [])
    assert.ok(granted(games.clocks.holiday(actor)).daysLeft >= 0, "someone was away for over 30 days");
  for (const seeker of store.seekers.onServer(GUILD))
    assert.ok(now - seeker.since <= 7 * DAY, "a place in the queue did not lapse");
}

export function checkLeague(service, { id, status, season, rules, members, startsAt }) {
  if (status === "waiting") {
    assert.ok(
      startsAt === null ? members < 4 : service.store.alarms.get("season", id),
      "a league is stuck between seasons",
    );
  }
  if (season === 0) return;
  const { over } = granted(service.leagues.season(WATCHER, id));
  const divisions = service.divisions(id);
  if (status !== "ended") assert.equal(over, status === "waiting", "a league is out of step with its season");
  const entered = divisions.flatMap(({ standings }) => standings.flatMap(({ entrant }) => entrant.userId ?? []));
  assert.equal(new Set(entered).size, entered.length, "someone is in two divisions");
  for (const [n, { tournament, standings }] of divisions.entries()) {
    const tables = granted(service.tournaments.tables(WATCHER, tournament.id));
    for (const { entrant, place } of standings) {
      assert.equal(
        count(tables, ({ entrants }) => entrants.some((it) => it.id === entrant.id)),
        rules.games,
        "someone has another number of games",
      );
      if (entrant.champion)
        assert.ok(n === 0 && place === 1 && tournament.status === "over", "the title differs from the table");
    }
    for (const { outcome, gameId } of tables) {
      if (!outcome || !gameId || service.game(gameId).status !== "over") continue;
      assert.deepEqual(
        outcome,
        granted(service.games.looking.board(WATCHER, gameId)).placing.seats,
        "a division tells another story",
      );
    }
  }
}
