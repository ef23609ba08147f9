import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { PermissionFlagsBits } from "discord.js";
import { normalChoice } from "../../src/ai/normal.ts";
import { pick, seededDice } from "../../src/engine/dice.ts";
import { count, groupBy, range } from "../../src/engine/lists.ts";
import { replay } from "../../src/engine/record.ts";
import { seatView } from "../../src/engine/view.ts";
import { wholeRecord } from "../../src/games/history/record.ts";
import { isAiTurn, mover } from "../../src/games/seats/players.ts";
import { INVITED_PERMISSIONS, MANAGER_PERMISSIONS } from "../../src/local/model.ts";
import { NONCE_WINDOW } from "../../src/local/routes.ts";
import { StandIn } from "../../src/local/stand-in.ts";
import { inspectDatabase } from "../../src/store/database.ts";
import { Store } from "../../src/store/store.ts";
import { commandFor, Human, postsIn, textOf } from "./people.ts";
import { launch } from "./process.ts";

const FAULTS = ["rate-limit", "server-error", "reset", "lost-answer", { delay: 400 }];

/**
 * Plays games and a tournament against the real bot process while killing it and sabotaging Discord, then checks what
 * must hold. The seed fixes the rolls for faults; where they land still depends on timing.
 */
export async function runFaults({ database, seed, kills, channels, entrants, rounds, report }) {
  const run = new FaultRun(database, seededDice(seed));
  try {
    await run.setUp(channels, entrants, rounds);
    const playing = run.playAll();
    while (run.injected.kill < kills) {
      await run.sabotageAndKill();
      report?.(run.injected.kill);
    }
    run.calm();
    await playing;
    await run.drain();
    return run.verdict();
  } finally {
    await run.bot?.stop("SIGKILL");
    await run.standIn.stop();
  }
}

class FaultRun {
  standIn = new StandIn({ keepsFiles: false });
  injected = { kill: 0, request: 0, "gateway drop": 0, "repeated interaction": 0, "lost permission": 0 };
  /** For each game and move number, what was asked for there and whether the player was told that it was done. */
  ledger = new Map();
  problems = [];
  stormy = false;
  bot;
  up;
  store;
  people;
  manager;
  tables;

  constructor(
    readonly database,
    readonly dice,
  ) {}

  async setUp(channels, entrants, rounds) {
    const { directory } = this.standIn;
    await this.standIn.start();
    const guild = directory.addGuild("Stormy");
    const hall = directory.addChannel(guild.id, "hall");
    this.tables = range(channels).map((n) => directory.addChannel(guild.id, `games-${n}`));
    this.people = range(entrants + channels * 3).map(
      (n) => new Human(this.standIn, directory.addPerson(`Player ${n}`), hall),
    );
    this.manager = new Human(this.standIn, directory.addPerson("Manager", { permissions: MANAGER_PERMISSIONS }), hall);
    await this.start();
    this.store = new Store(inspectDatabase(this.database));
    await this.manager.run("tournament create", { name: "Storm Cup", rounds, "table-size": 5 });
    for (const human of this.people.slice(-entrants)) await human.run("tournament join");
    this.stormy = true;
    this.standIn.interfere = ({ path }) => {
      // Starting up is spared: a bot that cannot log in exits, and is its supervisor's to restart.
      if (/gateway|commands/.test(path) || this.dice(25) > 0) return undefined;
      this.injected.request++;
      return pick(FAULTS, this.dice);
    };
  }

  async start() {
    this.bot = launch(["start"], { ...this.standIn.environment, DATABASE_PATH: this.database });
    await this.bot.says(/is running/);
  }

  async sabotageAndKill() {
    const roll = this.dice(5);
    const channel = pick([...this.tables, this.manager.channel], this.dice);
    if (roll === 0) {
      this.injected["lost permission"]++;
      channel.permissions &= ~(PermissionFlagsBits.SendMessages | PermissionFlagsBits.SendMessagesInThreads);
    }
    await sleep(200 + this.dice(1300));
    channel.permissions = INVITED_PERMISSIONS;
    if (roll === 1) {
      this.injected["gateway drop"]++;
      this.standIn.gateway.drop();
      await sleep(this.dice(1200));
    }
    this.injected.kill++;
    this.up = this.bot.stop("SIGKILL").then(() => this.start());
    await this.up;
  }

  calm() {
    this.stormy = false;
    this.standIn.interfere = () => undefined;
  }

  /** Resolves with the reply's text, or with nothing once the request can no longer take effect. */
  async attempt(userId, channel, path, values = {}) {
    await this.up;
    const { interactions, directory } = this.standIn;
    const { bot } = this;
    const exchange = interactions.command(directory.people.get(userId), channel, path, values);
    if (this.stormy && this.dice(10) === 0) {
      this.injected["repeated interaction"]++;
      setTimeout(() => interactions.repeat(exchange), this.dice(2500));
    }
    const answered = await Promise.race([
      exchange.answered,
      bot.ended.then(() => false),
      sleep(20_000, false, { ref: false }),
    ]);
    return answered ? textOf(exchange.original) : undefined;
  }

  async playAll() {
    const casual = Promise.all(
      this.tables.map((channel, n) => this.hostGames(channel, this.people.slice(n * 3, n * 3 + 3))),
    );
    const started = new Map();
    for (let status = ""; status !== "over"; await sleep(100)) {
      ({ status } = this.store.tournaments.get(1));
      if (status === "sign-up") await this.attempt(this.manager.id, this.manager.channel, "tournament start");
      if (this.store.outbox.blockedIn(this.manager.channel.id))
        await this.attempt(this.manager.id, this.manager.channel, "games");
      for (const { matchId } of this.store.tournaments.tables(1))
        if (matchId && !started.has(matchId)) started.set(matchId, this.play(matchId));
    }
    await Promise.all([casual, ...started.values()]);
  }

  async hostGames(channel, [host, ...guests]) {
    const open = () => this.store.matches.openIn(channel.id);
    do {
      while (!open()) await this.attempt(host.id, channel, "game new", { map: "random" });
      for (const { id } of guests)
        while (!open().players.some(({ userId }) => userId === id)) await this.attempt(id, channel, "game join");
      while (open().players.length < 4) await this.attempt(host.id, channel, "game add-ai");
      while (open().status === "lobby") await this.attempt(host.id, channel, "game start");
      await this.play(open().id);
    } while (this.stormy);
  }

  async play(matchId) {
    const read = this.store.database.transaction(() => {
      const match = this.store.matches.get(matchId);
      return { match, game: this.store.states.load(match).current };
    });
    for (let { match, game } = read(); match.status === "playing"; { match, game } = read()) {
      if (isAiTurn(match)) {
        await sleep(30);
        continue;
      }
      const { order } = normalChoice(seatView(game, game.turn.seat));
      const channel = this.standIn.directory.channel(match.channelId);
      const reply = await this.attempt(mover(match).userId, channel, ...commandFor(order));
      const key = `${matchId}:${match.progress.moves}`;
      if (this.ledger.get(key)?.confirmed) this.problems.push(`move ${key} was confirmed, and then was gone`);
      this.ledger.set(key, { action: order.do, confirmed: reply?.includes("✅") ?? false });
    }
  }

  /** A blocked post waits an hour unless someone uses its channel. */
  async drain() {
    while (this.store.outbox.size() > 0) {
      for (const channel of this.standIn.directory.channels.values()) {
        if (this.store.outbox.blockedIn(channel.id)) await this.attempt(this.manager.id, channel, "games");
      }
      await sleep(200);
    }
  }

  verdict() {
    const matches = range(this.store.database.prepare("SELECT max(id) FROM matches").pluck().get()).map((n) =>
      this.store.matches.get(n + 1),
    );
    const turns = [...groupBy(matches, ({ channelId }) => String(channelId)).values()].flatMap((games) =>
      games.flatMap((match, nth) => this.audit(match).map((turn: string) => `${match.channelId} ${nth} ${turn}`)),
    );
    const pings = [...this.standIn.directory.channels.values()].flatMap((channel) => {
      // A channel's posts keep their order, so each result marks the start of its next game.
      let nth = 0;
      return postsIn(channel).flatMap(({ content, notified, postedAt }) => {
        if (content.startsWith("🏆") && content.includes("pts")) nth++;
        const round = /, your turn · Round (\d+)/.exec(content)?.[1];
        return round ? [{ key: `${channel.id} ${nth} ${notified.join()} ${round}`, postedAt }] : [];
      });
    });
    const sent = groupBy(pings, ({ key }) => key);
    let lateRepeats = 0;
    for (const key of turns) {
      const posts = sent.get(key) ?? [];
      const late = count(posts, ({ postedAt }) => postedAt - posts[0].postedAt > NONCE_WINDOW);
      lateRepeats += late;
      if (posts.length - late !== 1) this.problems.push(`turn ${key} got ${posts.length} pings`);
    }
    const threads = count([...this.standIn.directory.channels.values()], ({ parentId }) => parentId !== undefined);
    if (threads !== this.store.tournaments.tables(1).length) this.problems.push(`${threads} threads were opened`);
    const confirmed = count([...this.ledger.values()], (entry) => entry.confirmed);
    return {
      problems: [...this.problems, ...this.standIn.violations],
      games: matches.length,
      turns: turns.length,
      confirmed,
      lateRepeats,
      injected: this.injected,
    };
  }

  /** Checks a game's moves against the ledger, and returns its people's turns. */
  audit(match) {
    const moves = this.store.states.moves(match, 0, match.progress.moves);
    const byPeople = moves.filter(({ move, automatic }) => !automatic && match.players[move.seat].userId);
    for (const { number, move } of byPeople) {
      if (this.ledger.get(`${match.id}:${number}`)?.action !== move.do)
        this.problems.push(`nobody asked for move ${match.id}:${number}`);
    }
    const { game } = replay(wholeRecord({ store: this.store }, match));
    const asStored = (state) => JSON.parse(JSON.stringify(state));
    if (!isDeepStrictEqual(asStored(game), asStored(this.store.states.load(match).current)))
      this.problems.push(`game ${match.id} does not replay`);
    return [...new Set(byPeople.map(({ move, round }) => `${match.players[move.seat].userId} ${round}`))];
  }
}
