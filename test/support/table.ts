import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import choose from "../../src/ai/choose.ts";
import { normalChoice } from "../../src/ai/normal.ts";
import { runReviewTask } from "../../src/ai/review.ts";
import * as mapmaker from "../../src/atlas/worker.ts";
import { startBot } from "../../src/bot/bot.ts";
import { createLog } from "../../src/bot/log.ts";
import { readSettings } from "../../src/bot/settings.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { range } from "../../src/engine/lists.ts";
import { seatView } from "../../src/engine/view.ts";
import { MANAGER_PERMISSIONS } from "../../src/local/model.ts";
import { StandIn } from "../../src/local/stand-in.ts";
import { Human, lastPost, postsIn } from "./people.ts";
import { inProcess, readyPuzzle } from "./workers.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "steam-power-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * The real bot in this process, against the stand-in, on a clock that the test moves. Pictures are noted rather than
 * drawn. A test fails if the bot breaks a limit of Discord's, or logs an error that the test has not taken.
 */
export async function openTable(options = {}) {
  const table = await setTable({ database: join(tempFolder(), "games.db"), ...options });
  onTestFinished(async () => {
    await table.close();
    expect(table.standIn.violations).toEqual([]);
    expect(table.takeErrors()).toEqual([]);
  });
  return table;
}

/** The same outside a test. `furnish` may add to the stand-in before the bot starts. */
export async function setTable({
  people = 2,
  names = [],
  seed = 1,
  startAt = "2027-03-01T12:00:00Z",
  standIn = {},
  database,
  furnish,
  environment = {},
}) {
  const table = new Table(Date.parse(startAt), seed, standIn, database);
  table.environment = environment;
  const { directory } = table.standIn;
  table.people = range(people).map((n) => table.human(directory.addPerson(names[n] ?? `Player ${n + 1}`)));
  table.manager = table.human(directory.addPerson("Manager", { permissions: MANAGER_PERMISSIONS }));
  furnish?.(table);
  await table.standIn.start();
  await table.start();
  return table;
}

class Table {
  people;
  manager;
  bot;
  standIn;
  guild;
  channel;
  dice;
  environment;
  logs = [];
  pictures = [];
  draw = async (job) => Buffer.from(`a picture of a ${job.picture.kind}`);
  /** Without one, the bot plays with Unicode. */
  drawEmoji = (_job) => Promise.reject(new Error("no emoji art"));
  /** A hand that a test has arranged holds cards from no deck. */
  think = async ({ contracts, ...question }) => {
    const invented = question.view.hand.filter(({ id }) => !contracts.some((card) => card.id === id));
    return choose({ ...question, contracts: [...contracts, ...invented] });
  };
  review = async (task) => runReviewTask(task);
  mapmaker = inProcess(mapmaker);
  puzzle = async (date) => readyPuzzle(date);

  constructor(
    public now,
    seed,
    options,
    readonly database,
  ) {
    this.dice = seededDice(seed);
    this.standIn = new StandIn({ now: () => this.now, ...options });
    this.guild = this.standIn.directory.addGuild("Test server");
    this.channel = this.addChannel("games");
  }

  get store() {
    return this.bot.world.store;
  }

  get posts() {
    return postsIn(this.channel);
  }

  get post() {
    return lastPost(this.channel);
  }

  human(person) {
    return new Human(this.standIn, person, this.channel, () => this.bot.settle());
  }

  addChannel(name, traits = {}) {
    return this.standIn.directory.addChannel(this.guild.id, name, traits);
  }

  async start() {
    const settings = readSettings({
      ...this.standIn.environment,
      ...this.environment,
      DATABASE_PATH: this.database,
      LOG_LEVEL: "debug",
    });
    const draw = (job) => {
      if (job.picture.kind === "emoji") return this.drawEmoji(job);
      this.pictures.push(job);
      return this.draw(job);
    };
    this.bot = await startBot({
      settings,
      commands: COMMANDS,
      log: createLog(settings, { write: (line) => this.logs.push(JSON.parse(line)) }),
      now: () => this.now,
      dice: (sides) => this.dice(sides),
      workers: {
        painters: 2,
        draw,
        think: (question) => this.think(question),
        review: (task) => this.review(task),
        mapmaker: this.mapmaker,
        puzzle: (date) => this.puzzle(date),
        stop: async () => {},
      },
    });
    await this.bot.settle();
  }

  async close() {
    await this.bot.stop();
    await this.standIn.stop();
  }

  async restart(downFor = 0) {
    await this.bot.stop();
    this.now += downFor;
    await this.start();
  }

  /** Lets time pass with the bot running, stopping wherever something is due. */
  async pass(duration) {
    const end = this.now + duration;
    const next = this.store.database
      .prepare("SELECT min(dueAt) FROM (SELECT dueAt FROM alarms UNION SELECT dueAt FROM outbox) WHERE dueAt > ?")
      .pluck();
    while (this.now < end) {
      this.now = Math.min(end, next.get(this.now) ?? end);
      await this.bot.settle();
    }
  }

  takeErrors() {
    const errors = this.logs.filter(({ level }) => level >= 50);
    this.logs = this.logs.filter(({ level }) => level < 50);
    return errors;
  }

  match(channel = this.channel) {
    return this.store.matches.openIn(channel.id) ?? this.store.matches.latestIn(channel.id);
  }

  game(channel = this.channel) {
    return this.store.states.load(this.match(channel)).current;
  }

  /** The people in turn order. */
  seats(channel = this.channel) {
    return this.match(channel).players.map(({ userId }) =>
      [...this.people, this.manager].find(({ id }) => id === userId)?.in(channel),
    );
  }

  mover(channel = this.channel) {
    return this.seats(channel)[this.match(channel).progress.seat];
  }

  async begin(options = {}, players = this.people, channel = this.channel) {
    const [host, ...guests] = players.map((human) => human.in(channel));
    await host.run("game new", options);
    for (const guest of guests) await guest.run("game join");
    await host.run("game start");
    return this.seats(channel);
  }

  /** Changes the stored game at the start of a turn, to set a scene. */
  arrange(change, channel = this.channel) {
    const game = change(this.game(channel));
    this.store.states.save(this.match(channel), { current: game, turnStart: game });
  }

  advice(channel = this.channel) {
    const game = this.game(channel);
    return normalChoice(seatView(game, game.turn.seat));
  }

  /** Plays sensibly by slash commands until the turn passes. */
  async playTurn(channel = this.channel) {
    const { turn } = this.match(channel).progress;
    while (this.match(channel).progress.turn === turn) {
      const reply = await this.mover(channel).play(this.advice(channel).order);
      expect(reply.text).toContain("✅");
    }
  }

  async playOut(channel = this.channel) {
    while (this.match(channel).status === "playing") await this.playTurn(channel);
  }

  /** Ends the mover's turn without changing the board. */
  async passTurn(channel = this.channel) {
    const mover = this.mover(channel);
    await mover.run("money");
    return mover.run("money");
  }

  /** Brings a game to its end within the round, with `winner` far ahead. */
  async finish(winner, channel = this.channel) {
    const seat = this.match(channel).players.findIndex(({ userId }) => userId === winner.id);
    const trophy = { id: 999, goods: ["black"], money: 0, points: 50 };
    this.arrange(
      (game) => ({
        ...game,
        companies: game.companies.with(seat, { ...game.companies[seat], fulfilled: range(14).map(() => trophy) }),
      }),
      channel,
    );
    while (this.match(channel).status === "playing") await this.passTurn(channel);
  }
}
