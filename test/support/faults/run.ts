import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { PermissionFlagsBits } from "discord.js";
import { normalChoice } from "../../../src/ai/normal.ts";
import { pick, seededDice } from "../../../src/engine/dice.ts";
import { range } from "../../../src/engine/lists.ts";
import { isLastRound } from "../../../src/engine/turn.ts";
import { seatView } from "../../../src/engine/view.ts";
import { makeLink } from "../../../src/games/people/links.ts";
import { isAiTurn, mover } from "../../../src/games/seats/players.ts";
import { INVITED_PERMISSIONS, MANAGER_PERMISSIONS } from "../../../src/local/model.ts";
import { StandIn } from "../../../src/local/stand-in.ts";
import { inspectDatabase } from "../../../src/store/database.ts";
import { Store } from "../../../src/store/store.ts";
import { Browser } from "../browser.ts";
import { plannedOrders } from "../model/community-steps.ts";
import { commandFor, Human, textOf } from "../people.ts";
import { freePort } from "../ports.ts";
import { launch } from "../process.ts";
import { verdictOf } from "./verdict.ts";

const FAULTS = ["rate-limit", "server-error", "reset", "lost-answer", { delay: 400 }];

/**
 * Plays games, a tournament, a league and the queue against the real bot process, in chat, by plans and on the touch board.
 * Meanwhile it kills the bot and sabotages Discord, and then it checks what must hold. The seed fixes the rolls for faults;
 * where they land still depends on timing.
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
    return verdictOf(run);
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
  /** For each game, seat and round, the plan that was sent, and whether it was confirmed. */
  plans = new Map();
  browsers = new Map();
  /** The games that are being played. */
  started = new Map();
  boardMoves = 0;
  problems = [];
  stormy = false;
  bot;
  up;
  store;
  people;
  manager;
  tables;
  seekers;
  webPort;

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
    this.seekers = range(3).map((n) => directory.addPerson(`Seeker ${n}`).id);
    this.webPort = await freePort();
    await this.start();
    this.store = new Store(inspectDatabase(this.database));
    await this.manager.run("tournament create", { name: "Storm Cup", rounds, "table-size": 5 });
    for (const human of this.people.slice(-entrants)) await human.run("tournament join");
    await this.manager.run("league create", { name: "Storm League", games: 1, "table-size": 3, maps: "ireland" });
    for (const human of this.people.slice(-5)) await human.run("league join");
    this.stormy = true;
    this.standIn.interfere = ({ path }) => {
      // Starting up is spared: a bot that cannot log in exits, and is its supervisor's to restart.
      if (/gateway|commands/.test(path) || this.dice(25) > 0) return undefined;
      this.injected.request++;
      return pick(FAULTS, this.dice);
    };
  }

  async start() {
    this.bot = launch(["start"], {
      ...this.standIn.environment,
      DATABASE_PATH: this.database,
      PUBLIC_URL: `http://127.0.0.1:${this.webPort}`,
      WEB_PORT: String(this.webPort),
    });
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

  /** A request from the touch board. As on the page, it is sent again, unchanged, until it is answered. */
  async onBoard(userId, { id: gameId, guildId }, request) {
    const browser = this.browsers.get(userId) ?? new Browser({ "x-forwarded-for": `10.0.0.${this.browsers.size}` });
    this.browsers.set(userId, browser);
    const page = `http://127.0.0.1:${this.webPort}/game/${gameId}`;
    const id = randomUUID();
    for (let sent; ; await sleep(100)) {
      await this.up;
      if (browser.cookies.size === 0) {
        const secret = makeLink({ store: this.store, now: Date.now }, this.standIn.token, { userId, guildId }, gameId);
        await browser.enter(`${page}#${secret}`).catch(() => {});
      }
      const tab = await browser.connect(page, userId);
      if (tab.code !== undefined) continue;
      sent ??= { id, ...request(tab.state) };
      const answer = await tab.send(sent);
      tab.socket.terminate();
      if (answer) return answer.type === "done";
    }
  }

  async playAll() {
    const { store, manager } = this;
    const organise = (path) => this.attempt(manager.id, manager.channel, path);
    const casual = Promise.all(
      this.tables.map((channel, n) => this.hostGames(channel, this.people.slice(n * 3, n * 3 + 3))),
    );
    const inThreads = () => store.matches.openUnder(manager.channel.id);
    const isOver = () => store.tournaments.get(1).status === "over" && store.leagues.get(1).status === "waiting";
    for (let seasons = 0; this.stormy || !isOver() || inThreads().length > 0 || seasons < 2; await sleep(100)) {
      if (store.tournaments.get(1).status === "sign-up") await organise("tournament start");
      const { status, season } = store.leagues.get(1);
      if (status === "waiting" && (this.stormy || season < 2)) await organise("league start");
      seasons = status === "waiting" ? season : 0;
      if (store.outbox.blockedIn(manager.channel.id)) await organise("games");
      for (const userId of this.stormy ? this.seekers : []) {
        const { guildId } = manager.channel;
        const idle = store.database.transaction(
          () => !store.seekers.get({ guildId, userId }) && store.matches.openOf(userId, guildId).length === 0,
        );
        if (idle()) await this.attempt(userId, manager.channel, "game find", { players: 3 });
      }
      for (const { id, status: state } of inThreads())
        if (state === "playing" && !this.started.has(id)) this.started.set(id, this.play(id));
    }
    await Promise.all([casual, ...this.started.values()]);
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
      const { seat, round, moves, turnBegan } = match.progress;
      const { userId } = mover(match);
      const planned = this.plans.get(`${matchId}:${seat}:${round}`);
      if (
        planned?.confirmed &&
        !this.store.plans.plan(matchId, userId)?.outcome &&
        moves === turnBegan &&
        !planned.passed
      ) {
        this.problems.push(`the plan for ${matchId}:${moves} was confirmed, and then was gone`);
      }
      if (planned) planned.passed = true;
      if (moves === turnBegan && this.dice(4) === 0) await this.planNextTurn(match, game);

      const { order } = normalChoice(seatView(game, seat));
      const confirmed = await this.move(match, userId, order);
      const key = `${matchId}:${moves}`;
      if (this.ledger.get(key)?.confirmed) this.problems.push(`move ${key} was confirmed, and then was gone`);
      this.ledger.set(key, { action: order.do, confirmed });
    }
  }

  async move(match, userId, order) {
    const channel = this.standIn.directory.channel(match.channelId);
    // Only an interaction hurries a blocked post.
    if (this.dice(3) === 0 && !this.store.outbox.blockedIn(channel.id)) {
      this.boardMoves++;
      return this.onBoard(userId, match, () => ({ type: "act", version: match.version, order }));
    }
    return (await this.attempt(userId, channel, ...commandFor(order)))?.includes("✅") ?? false;
  }

  async planNextTurn(match, game) {
    const seat = (match.progress.seat + 1) % match.players.length;
    const { userId } = match.players[seat];
    const key = `${match.id}:${seat}:${match.progress.round + Number(seat === 0)}`;
    if (!userId || this.plans.has(key) || (seat === 0 && isLastRound(game))) return;
    const orders = plannedOrders(seatView(game, seat), 1 + this.dice(4));
    const steps = orders.map((order) => ({ order }));
    const confirmed = await this.onBoard(userId, match, ({ own }) => ({
      type: "plan",
      version: own.plan.stamp,
      steps,
    }));
    this.plans.set(key, { orders, confirmed });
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
}
