import { pino } from "pino";
import choose, { plainOrder } from "../../src/ai/choose.ts";
import { normalChoice } from "../../src/ai/normal.ts";
import { runReviewTask } from "../../src/ai/review.ts";
import * as mapmaker from "../../src/atlas/worker.ts";
import { Emojis } from "../../src/discord/emojis.ts";
import { Dispatcher } from "../../src/discord/outbox/dispatcher.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { range } from "../../src/engine/lists.ts";
import { forgiveDowntime, Opponents, Refused, Reviewer } from "../../src/games/index.ts";
import { ringAlarms } from "../../src/jobs/alarms.ts";
import { makeWorld, openServices } from "../../src/services.ts";
import { openDatabase } from "../../src/store/database.ts";
import { Store } from "../../src/store/store.ts";
import { mapValues } from "../../src/util/functions.ts";
import { box, card } from "./games.ts";
import { MemoryDiscord } from "./memory-discord.ts";
import { inProcess, readyPuzzle } from "./workers.ts";

export const GUILD = "1";
const EVERYWHERE = () => true;
const NO_PICTURES = { isBusy: () => true, paint: async () => undefined };

/**
 * The services and the real outbox, with no commands, on a clock that the test moves. `sent` has the notice behind every
 * message that reached Discord, with the people whom that message could ping.
 */
export class Service {
  now = Date.parse("2027-03-01T12:00:00Z");
  sent = [];
  errors = [];
  discord = new MemoryDiscord((channelId, body) => this.notePost(channelId, body));
  /** While it is set, nothing in the outbox is delivered. */
  silent = false;
  world;
  games;
  tournaments;
  leagues;
  ratings;
  sharing;
  everyoneSees = EVERYWHERE;
  platform;
  onChange;
  dispatcher;
  dice;
  channels = 100;
  think = choose;
  review = runReviewTask;
  mapmaker = inProcess(mapmaker);

  constructor(
    seed = 1,
    readonly database = openDatabase(":memory:"),
    readonly wrapDoors = (doors) => doors,
  ) {
    this.dice = seededDice(seed);
    this.start();
  }

  get store() {
    return this.world.store;
  }

  /** Keeps nothing but the database. */
  start() {
    this.world = makeWorld({
      store: new Store(this.database),
      box,
      now: () => this.now,
      dice: this.dice,
      think: async (question) => this.think(question),
      review: async (task) => this.review(task),
      mapmaker: this.mapmaker,
      puzzle: async (date) => readyPuzzle(date),
      everyoneSees: (_, place) => this.everyoneSees(place),
      log: this.logFrom("error"),
    });
    const services = openServices(this.world);
    const { games, tournaments, leagues, ratings, sharing, ...rest } = services;
    Object.assign(this, rest, this.wrapDoors(answering({ games, tournaments, leagues, ratings, sharing })));
    const { store, now } = this.world;
    // This Discord is never down, so a message that has to be tried again is a fault.
    const context = { services, store, now, rest: this.discord, log: this.logFrom("warn"), pictureQueue: NO_PICTURES };
    this.dispatcher = new Dispatcher({ ...context, emojis: new Emojis(), guildOf: () => undefined }, () => {});
  }

  logFrom(level) {
    return pino({ level }, { write: (line) => this.errors.push(JSON.parse(line)) });
  }

  async restart(downFor = 0) {
    this.store.alarms.beat(this.now);
    this.now += downFor;
    this.start();
    forgiveDowntime(this.world);
    await this.settle();
  }

  /** Unless the bot is `told`, it finds out when it next posts there. */
  deleteChannel(channelId, told = true) {
    this.discord.deleteChannel(channelId);
    if (told) this.platform.channelLost(channelId);
  }

  venue() {
    return { channelId: String(this.channels++), parentId: null };
  }

  /** Does all that is due, as the scheduler would. */
  async settle() {
    const workers = [new Opponents(this.world, () => {}), new Reviewer(this.world, () => {})];
    if (!this.silent) workers.push(this.dispatcher);
    for (let busy = true, rounds = 0; busy; rounds++) {
      if (rounds > 20_000) throw new Error("The work never ends");
      const rang = ringAlarms(this.world);
      for (const worker of workers) worker.poll();
      const work = workers.flatMap((worker) => worker.work);
      await Promise.all(work);
      busy = rang + work.length > 0;
    }
  }

  notePost(channelId, { nonce, allowed_mentions }) {
    const notice = this.database.prepare("SELECT notice FROM outbox WHERE nonce = ?").pluck().get(nonce);
    this.sent.push({ ...JSON.parse(notice), channelId, nonce, pinged: allowed_mentions.users, at: this.now });
  }

  async pass(duration) {
    const end = this.now + duration;
    const next = this.database.prepare("SELECT min(dueAt) FROM alarms WHERE dueAt > ?").pluck();
    do {
      this.now = Math.min(end, next.get(this.now) ?? end);
      await this.settle();
    } while (this.now < end);
  }

  /** Every division of a league's season, the latest unless another is given. */
  divisions(id, wanted?) {
    const { season, divisions } = granted(this.leagues.season(WATCHER, id, wanted));
    return range(divisions).map((n) => granted(this.leagues.division(WATCHER, id, season, n + 1)));
  }

  news(code) {
    return this.sent.filter(({ news }) => news?.code === code);
  }

  game(id) {
    return granted(this.games.looking.game(WATCHER, id));
  }

  /** The people in turn order. */
  seats(id) {
    return this.game(id).players.map(({ userId }) => person(userId));
  }

  async begin(people, options = { rated: true }) {
    const [host, ...guests] = people;
    const { id } = granted(this.games.lobby.newGame(host, this.venue(), options));
    for (const guest of guests) granted(this.games.lobby.join(guest, id));
    granted(this.games.lobby.start(host, id));
    await this.settle();
    return id;
  }

  /** The awaited person's turn, each action chosen from their own view. */
  async turn(id, decide = (view) => ({ order: plainOrder(view) })) {
    const mover = person(this.game(id).waitsFor);
    for (let ended = false; !ended; ) {
      const { game, view } = granted(this.games.play.sit(mover, { id }));
      ended = granted(this.games.play.act(mover, game, { order: decide(view).order })).turnEnded;
    }
    await this.settle();
  }

  async playOut(id) {
    while (this.game(id).status === "playing") await this.turn(id, normalChoice);
  }

  /** Brings a game to its end within the round, with these people ahead, the first of them furthest. */
  async finish(id, ...leaders) {
    const match = this.store.matches.get(id);
    const { current } = this.store.states.load(match);
    const companies = current.companies.map((company, seat) => {
      const rank = leaders.findIndex(({ userId }) => userId === match.players[seat].userId);
      const trophy = card(999, ["black"], { points: 50 - 10 * rank });
      return rank < 0 ? company : { ...company, fulfilled: range(14).map(() => trophy) };
    });
    const game = { ...current, companies };
    this.store.states.save(match, { current: game, turnStart: game });
    while (this.game(id).status === "playing") await this.turn(id);
  }

  async tournament(people, options = {}) {
    const id = granted(this.tournaments.create(ORGANISER, this.venue(), { name: `Cup ${this.channels}`, ...options }));
    for (const entrant of people) granted(this.tournaments.enter(entrant, id));
    granted(this.tournaments.start(ORGANISER, id));
    await this.settle();
    return id;
  }

  /** The ids of a tournament's games that are being played. */
  tables(id) {
    return granted(this.tournaments.tables(WATCHER, id)).flatMap(({ gameId, outcome }) => (outcome ? [] : [gameId]));
  }

  standings(id) {
    return granted(this.tournaments.standings(WATCHER, id));
  }

  stats({ userId }) {
    return granted(this.ratings.stats(WATCHER, userId));
  }
}

export function person(userId, rights = {}) {
  return {
    userId,
    name: `Player ${userId}`,
    guildId: GUILD,
    moderator: false,
    manager: false,
    roles: [],
    sees: EVERYWHERE,
    ...rights,
  };
}

export const people = (count) => range(count).map((n) => person(String(1001 + n)));
export const MANAGER = { moderator: true, manager: true };
export const ORGANISER = person("9000", MANAGER);
export const WATCHER = { guildId: GUILD, userId: null, sees: EVERYWHERE };

/** The same doors, with each answer or refusal as a value that a test can compare. */
export function answering(door) {
  if (typeof door !== "function") return mapValues(door, answering);
  return (...args) => {
    try {
      return { ok: true, value: door(...args) };
    } catch (error) {
      if (error instanceof Refused) return { ok: false, refusal: error.refusal };
      throw error;
    }
  };
}

export function granted(answer) {
  if (!answer.ok) throw new Error(`Refused: ${answer.refusal.code}`);
  return answer.value;
}

/** The code of a refusal, or "ok". */
export const codeOf = (answer) => answer.refusal?.code ?? "ok";
