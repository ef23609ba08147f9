import assert from "node:assert/strict";
import fc from "fast-check";
import { normalChoice } from "../../../src/ai/normal.ts";
import { hasEnded } from "../../../src/competitions/index.ts";
import { houseRulesIn } from "../../../src/engine/house-rules.ts";
import { wakingBetween } from "../../../src/games/clocks/waking.ts";
import { isUnderWay } from "../../../src/games/index.ts";
import { GUILD, granted, MANAGER, ORGANISER, people, Service, WATCHER } from "../service.ts";
import { checkPings, checkRemovals, checkSeats, Sight, watchingRefusals } from "./access.ts";
import { checkCommunity, checkHolidays, checkLeague, checkLobby, checkPlans } from "./community-invariants.ts";
import { checkSeatedTables } from "./corrections.ts";
import { checkGame, checkServer, checkTournaments } from "./invariants.ts";
import { Journal } from "./journal.ts";
import { COMMANDS, STEPS } from "./steps.ts";

/** The tables that a competition is read from. */
const COMPETITIONS = [
  "tournaments",
  "entrants",
  "tournamentTables",
  "leagues",
  "leagueMembers",
  "corrections",
  "gameFacts",
];

/** Runs random sequences of steps, checks the invariants after each step, and says what it met on the way. */
export async function runModel({ seed, runs, length, shrinks = true }) {
  const met = { steps: 0, endings: {}, news: {}, plans: {}, checks: {} };
  const sequences = fc.commands(COMMANDS, { maxCommands: length, size: "max" });
  const property = fc.asyncProperty(fc.nat(), sequences, async (dice, commands) => {
    const run = new Run(dice, met);
    await fc.asyncModelRun(() => ({ model: run, real: run.service }), commands);
    await run.abandon();
  });
  await fc.assert(property, { seed, numRuns: runs, includeErrorInReport: true, endOnFailure: !shrinks });
  return met;
}

/** The services, and what the model remembers for itself about who sat where and who agreed to what. */
class Run {
  service;
  /** The first two are moderators and organisers, and play too. */
  everyone = people(8).map((actor, n) => ({
    ...actor,
    ...(n < 2 && MANAGER),
    sees: (place) => this.sight.sees(actor.userId, place),
  }));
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
  tournaments = new Map();
  leagues = [];
  /** The games that have lost a channel at some time. */
  lost = new Set();
  privateThreads = new Set();
  /** Who is kept out of what, by `kind:id:userId`. */
  removed = new Map();
  /** By nonce, the messages that someone caused in spite of a block. */
  calls = new Map();
  corrections = [];
  /** Who each competition's table was seated for. */
  seated = new Map();
  /** Each game's version, and what that stood for. */
  versions = new Map();
  /** How far the last check came. */
  checked = { writes: 0, posts: 0, now: 0 };
  // About the current step
  name;
  overruledBy;
  tournamentId;
  erased;

  constructor(
    seed,
    readonly met,
  ) {
    this.service = new Service(seed, undefined, (doors) => watchingRefusals(this, doors));
    const { database, discord } = this.service;
    this.journal = new Journal(database);
    this.sight = new Sight(discord);
    this.queueVenue = this.service.venue();
    this.outbox = database.prepare("SELECT notice, channelId, nonce FROM outbox ORDER BY id");
    this.publicGames = database.prepare("SELECT id FROM matches WHERE purpose IS NULL").pluck();
    this.tableOf = database.prepare("SELECT id FROM tournamentTables WHERE matchId = ?");
    this.finishedTables = database.prepare(
      "SELECT id, tournamentId, matchId FROM tournamentTables WHERE outcome IS NOT NULL",
    );
    this.hasToArrive = database.prepare(
      "SELECT 1 FROM players WHERE matchId = ? AND userId = ? AND (presence = 'away' OR name != ?)",
    );
    this.leaks = database
      .prepare("SELECT count(*) FROM matches JOIN results ON id = matchId WHERE purpose IS NOT NULL")
      .pluck();
    this.strays = database
      .prepare(
        `SELECT count(*) FROM (SELECT matchId, userId FROM plans UNION SELECT matchId, userId FROM notes)
       LEFT JOIN players USING (matchId, userId) JOIN matches ON id = matchId
       WHERE coalesce(presence, 'resigned') = 'resigned' OR status NOT IN ('playing', 'paused')`,
      )
      .pluck();
  }

  tally(kind, key) {
    this.met[kind][key] = (this.met[kind][key] ?? 0) + 1;
  }

  /** The people whose bit is set. */
  some(bits) {
    return this.everyone.filter((_, n) => (bits >> n) & 1);
  }

  /** An open channel or, now and then, a channel or a private thread that only `readers` can see. */
  venue(n, readers) {
    const venue = this.service.venue();
    if (n % 4 > 1) return venue;
    this.sight.restrict(venue.channelId, readers);
    if (n % 4 === 0) return venue;
    const parentId = this.service.venue().channelId;
    this.service.discord.parents.set(venue.channelId, parentId);
    this.privateThreads.add(venue.channelId);
    return { ...venue, parentId, hidden: true };
  }

  isBlocked(one, other) {
    return this.blocks.has(`${one}:${other}`) || this.blocks.has(`${other}:${one}`);
  }

  remove(kind, id, userId, removal = {}) {
    this.removed.set(`${kind}:${id}:${userId}`, removal);
    this.tally("checks", `removed from a ${kind}`);
  }

  hasLostChannel({ id, channelId }) {
    if (this.service.discord.isGone(channelId)) this.lost.add(id);
    return this.lost.has(id);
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
    const after = clocksOf(this.service);
    for (const [turn, left] of before) {
      // The edit of a deadline may be what finds a channel gone, which stops its game.
      const { pause } = this.service.store.matches.get(Number.parseInt(turn, 10));
      if (pause !== "stranded") assert.equal(after.get(turn), left, "an outage changed a clock");
    }
  }

  async step(name, numbers) {
    Object.assign(this, { name, overruledBy: undefined, tournamentId: undefined, erased: undefined });
    await STEPS[name][1](this, ...numbers);
    await this.service.settle();
    this.check();
    this.met.steps++;
  }

  /** Checks whatever has been written to since the last check, and all that is open if time has passed. */
  check() {
    const { service, journal, checked } = this;
    const { tables, games } = journal.since(checked.writes);
    const changed = (...names) => names.some((name) => tables.has(name));
    const clocksMoved = service.now !== checked.now || changed("holidays");
    for (const id of this.publicGames.all()) {
      const old = this.games.get(id);
      if (old) this.hasLostChannel(old);
      if (!old || games.has(id) || (clocksMoved && (old.status === "lobby" || isUnderWay(old)))) this.checkOne(id, old);
    }
    checkPings(this, service.sent.slice(checked.posts));
    checkCommunity(this, changed);
    checkServer(this, changed);
    if (changed(...COMPETITIONS)) {
      checkTournaments(this);
      this.leagues = granted(service.leagues.list(WATCHER));
      for (const league of this.leagues) checkLeague(service, league);
      checkSeatedTables(this);
      checkRemovals(this);
    }
    this.checked = { writes: journal.mark(), posts: service.sent.length, now: service.now };
  }

  checkOne(id, old) {
    const game = this.service.game(id);
    this.games.set(id, game);
    checkSeats(this, game, old);
    if (game.status === "lobby") return checkLobby(this, game);
    if (this.service.store.matches.get(id).version === 0) return;
    checkGame(this, game, old?.status === "lobby" ? undefined : old);
    checkPlans(this, id);
    checkHolidays(this, game, old);
  }

  /** Everyone walks away, and yet everything must end. */
  async abandon() {
    const { service } = this;
    service.silent = false;
    // A league is meant to go on for ever, so each is told that its season is the last.
    for (const { id } of this.leagues) service.leagues.end(ORGANISER, id);
    const isOpen = () =>
      this.openGames().length + this.lobbies().length > 0 ||
      this.leagues.some(({ status }) => status !== "ended") ||
      [...this.tournaments.values()].some((it) => !hasEnded(it));
    for (let months = 0; isOpen(); months++) {
      assert.ok(months < 36, "a game or a tournament never ends");
      await this.step("pass", [6]);
      this.met.steps--;
    }
    for (const { id, status, rules } of this.games.values()) {
      const ending = service.store.results.factsOf(id)?.ending ?? status;
      this.tally("endings", houseRulesIn(rules).includes("short") ? `${ending} short` : ending);
    }
    for (const { news } of service.sent)
      if (news) this.tally("news", news.why ? `${news.code} ${news.why}` : news.code);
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
