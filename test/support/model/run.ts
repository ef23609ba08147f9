import assert from "node:assert/strict";
import fc from "fast-check";
import { normalChoice } from "../../../src/ai/normal.ts";
import { hasEnded } from "../../../src/competitions/index.ts";
import { wakingBetween } from "../../../src/games/clocks/waking.ts";
import { isUnderWay } from "../../../src/games/index.ts";
import { GUILD, granted, MANAGER, ORGANISER, people, Service, WATCHER } from "../service.ts";
import { checkGame, checkServer, tournamentsOf } from "./invariants.ts";
import { COMMANDS, STEPS } from "./steps.ts";

/** Runs random sequences of steps, checks the invariants after each step, and says what it met on the way. */
export async function runModel({ seed, runs, length, report }) {
  const met = { steps: 0, endings: {}, news: {} };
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

  act({ id, waitsFor }, decide) {
    const mover = this.actor(waitsFor);
    const { game, view } = granted(this.service.games.sit(mover, { id }));
    return granted(this.service.games.act(mover, game, { order: decide(view) }));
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
    const before = { games: new Map(this.games), tournaments: tournamentsOf(this.service) };
    await STEPS[name][1](this, ...numbers);
    await this.service.settle();
    this.check(before);
    this.met.steps++;
  }

  check(before) {
    for (const id of this.service.database.prepare("SELECT id FROM matches").pluck().all()) {
      const old = this.games.get(id);
      if (old && !isUnderWay(old) && this.name !== "correct") continue;
      this.games.set(id, this.service.game(id));
      checkGame(this, this.games.get(id), before.games.get(id));
    }
    checkServer(this, before.tournaments);
  }

  /** Everyone walks away, and yet everything must end. */
  async abandon() {
    const { service } = this;
    service.silent = false;
    const isOpen = () =>
      this.openGames().length > 0 || granted(service.tournaments.list(WATCHER)).some((it) => !hasEnded(it));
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
