import assert from "node:assert/strict";
import fc from "fast-check";
import { normalChoice } from "../../../src/ai/normal.ts";
import { hasEnded } from "../../../src/competitions/index.ts";
import { wakingBetween } from "../../../src/games/clocks/waking.ts";
import { isUnderWay } from "../../../src/games/index.ts";
import { GUILD, granted, MANAGER, ORGANISER, people, Service, WATCHER } from "../service.ts";
import { checkCommunity, checkHolidays, checkLobby, checkPlans } from "./community-invariants.ts";
import { checkGame, checkServer, tournamentsOf } from "./invariants.ts";
import { COMMANDS, STEPS } from "./steps.ts";

/** Runs random sequences of steps, checks the invariants after each step, and says what it met on the way. */
export async function runModel({ seed, runs, length, report }) {
  const met = { steps: 0, endings: {}, news: {}, plans: { played: 0, failed: 0 } };
  const sequences = fc.commands(COMMANDS, { maxCommands: length, size: "max" });
  const property = fc.asyncProperty(fc.nat(), sequences, async (dice, commands) => {
    const run = new Run(dice, met);
    await fc.asyncModelRun(() => ({ model: run, real: run.service }), commands);
    await run.abandon();
    report?.(met);
  });
  await fc.assert(property, { seed, numRuns: runs, includeErrorInReport: true });
  return met;
}

/** The services, and what the model remembers for itself about who sat where and who agreed to what. */
class Run {
  service;
  /** The first two are moderators and organisers, and play too. */
  everyone = people(8).map((actor, n) => (n < 2 ? { ...actor, ...MANAGER } : actor));
  /** For each game, every seat that each person has held. */
  sitters = new Map();
  /** For each game, who has said yes to cancelling it. */
  cancellers = new Map();
  /** The turns whose clock a substitute has restarted. */
  extended = new Set();
  /** Who has blocked whom. */
  blocks = new Set();
  /** The plans whose turn has not been seen to come. */
  plans = new Map();
  /** Every game as the last step left it. */
  games = new Map();
  // About the current step
  name;
  overruledBy;
  tournamentId;
  erased;

  constructor(
    seed,
    readonly met,
  ) {
    this.service = new Service(seed);
  }

  person(n) {
    return this.everyone[n % this.everyone.length];
  }

  actor(userId) {
    return this.everyone.find((it) => it.userId === userId) ?? ORGANISER;
  }

  sitter({ players }, n) {
    return this.actor(players[n % players.length].userId);
  }

  organiser(n) {
    return [ORGANISER, ...this.everyone][n % 3];
  }

  openGames() {
    return [...this.games.values()].filter(isUnderWay);
  }

  lobbies() {
    return [...this.games.values()].filter(({ status }) => status === "lobby");
  }

  leagues() {
    return granted(this.service.leagues.list(WATCHER));
  }

  notePlan({ id: matchId }, seat, { userId }, orders) {
    const from = this.service.store.matches.get(matchId).progress.turnBegan;
    if (orders.length === 0) this.plans.delete(`${matchId}:${seat}`);
    else this.plans.set(`${matchId}:${seat}`, { matchId, seat, userId, orders, from });
  }

  act({ id, waitsFor }, decide) {
    checkPlans(this, id);
    const mover = this.actor(waitsFor);
    const { game, view } = granted(this.service.games.play.sit(mover, { id }));
    return granted(this.service.games.play.act(mover, game, { order: decide(view) }));
  }

  async turn(id) {
    const game = this.service.game(id);
    while (!this.act(game, (view) => normalChoice(view).order).turnEnded);
    await this.service.settle();
  }

  consents(id, actor, motion, answer) {
    if (motion.kind !== "cancel" || !answer.ok) return;
    this.cancellers.set(id, [...(this.cancellers.get(id) ?? []), actor.userId]);
    if (actor.moderator) this.overruledBy = actor;
  }

  /** Nobody can move during `outage`, so every clock must come out of it with the time that it had. */
  async freezing(outage) {
    const before = clocksOf(this.service);
    await outage();
    for (const [turn, left] of before)
      assert.equal(clocksOf(this.service).get(turn), left, "an outage changed a clock");
  }

  async step(name, numbers) {
    Object.assign(this, { name, overruledBy: undefined, tournamentId: undefined, erased: undefined });
    const before = { tournaments: tournamentsOf(this.service) };
    await STEPS[name][1](this, ...numbers);
    await this.service.settle();
    this.check(before);
    this.met.steps++;
  }

  check(before) {
    for (const id of this.service.database.prepare("SELECT id FROM matches WHERE purpose IS NULL").pluck().all()) {
      const old = this.games.get(id);
      if (old && old.status !== "lobby" && !isUnderWay(old) && !this.name.startsWith("correct")) continue;
      const game = this.service.game(id);
      this.games.set(id, game);
      const inLobby = old ? old.status === "lobby" : this.name !== "newGame" && game.terms.seats !== null;
      if (inLobby || game.status === "lobby") checkLobby(this, game, old);
      if (this.service.store.matches.get(id).version === 0) continue;
      checkGame(this, game, inLobby ? undefined : old);
      checkPlans(this, id);
      checkHolidays(this, game, old);
    }
    checkCommunity(this);
    checkServer(this, before.tournaments);
  }

  /** Everyone walks away, and yet everything must end. */
  async abandon() {
    const { service } = this;
    service.silent = false;
    // A league is meant to go on for ever, so each is told that its season is the last.
    for (const { id } of this.leagues()) service.leagues.end(ORGANISER, id);
    const isOpen = () =>
      this.openGames().length + this.lobbies().length > 0 ||
      this.leagues().some(({ status }) => status !== "ended") ||
      granted(service.tournaments.list(WATCHER)).some((it) => !hasEnded(it));
    for (let months = 0; isOpen(); months++) {
      assert.ok(months < 36, "a game or a tournament never ends");
      await this.step("pass", [6]);
      this.met.steps--;
    }
    const tally = (counts, key) => Object.assign(counts, { [key]: (counts[key] ?? 0) + 1 });
    for (const { id, status } of this.games.values())
      tally(this.met.endings, service.store.results.factsOf(id)?.ending ?? status);
    for (const { news } of service.sent)
      if (news) tally(this.met.news, news.why ? `${news.code} ${news.why}` : news.code);
    service.database.close();
  }
}

/** The waking time left on every running clock. */
function clocksOf({ store, now }) {
  return new Map(
    store.matches
      .openOnServer(GUILD)
      .filter(({ timer }) => timer?.deadline)
      .map(({ id, progress, timer }) => [`${id}:${progress.turn}`, wakingBetween(now, timer.deadline, timer.waking)]),
  );
}
