import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Events, type Interaction, type REST } from "discord.js";
import type { Logger } from "pino";
import type { Commands } from "../discord/command.ts";
import { Emojis } from "../discord/emojis.ts";
import { BlockedPosts } from "../discord/outbox/blocked.ts";
import { Dispatcher } from "../discord/outbox/dispatcher.ts";
import { inviteLink } from "../discord/permissions.ts";
import type { Context } from "../discord/request.ts";
import { GameWatcher } from "../discord/routing/game-watcher.ts";
import { Replies } from "../discord/routing/replies.ts";
import { Router } from "../discord/routing/router.ts";
import { isSeenByAll } from "../discord/sight.ts";
import type { Dice } from "../engine/dice.ts";
import { openBox } from "../formats/box.ts";
import type { World } from "../games/index.ts";
import { PictureQueue } from "../jobs/picture-queue.ts";
import { Scheduler } from "../jobs/scheduler.ts";
import { startWorkers, type Workers } from "../jobs/workers.ts";
import type { RenderJob } from "../render/picture.ts";
import { makeWorld, openServices } from "../services.ts";
import { lockDatabase, openDatabase } from "../store/database.ts";
import { Store } from "../store/store.ts";
import type { Denial } from "../text/denial.ts";
import { loadLanguages } from "../text/wording.ts";
import { MINUTE, SECOND } from "../util/durations.ts";
import { letOthersIn } from "../util/event-loop.ts";
import { createClient, createReplyClient, isAnswering, logIn, requireToken } from "./client.ts";
import { followServers, followShards, watchToken } from "./events.ts";
import { Monitor } from "./monitor.ts";
import { register } from "./registration.ts";
import type { Settings } from "./settings.ts";
import { type TouchBoard, touchBoardFor } from "./web.ts";

/** Under the ten seconds that Docker allows between SIGTERM and SIGKILL. */
const SHUTDOWN_PATIENCE = 8 * SECOND;
const PRUNE_INTERVAL = 15 * MINUTE;

/** An upload may have failed, or someone may have deleted one in the Developer Portal. */
const EMOJI_CHECK_INTERVAL = 10 * MINUTE;

export interface BotOptions {
  readonly settings: Settings;
  readonly commands: Commands;
  readonly log: Logger;
  readonly now?: () => number;
  readonly dice?: Dice;
  readonly workers?: Workers;
  /** Signs the touch board's links, in place of the token. */
  readonly linkKey?: string;
  /** Hears of each command and tap once it has been dealt with. */
  readonly onHandled?: (interaction: Interaction) => void;
}

export interface Bot {
  readonly world: World;
  readonly invite: string;
  readonly touchBoard: TouchBoard | undefined;
  readonly rest: REST;
  /** Serves `/health` and `/metrics` until the bot stops. */
  readonly serveHealth: (host: string, port: number) => Promise<void>;
  /** Resolves if the bot cannot go on, as when its token is revoked. */
  readonly failure: Promise<Denial>;
  /** Resolves once every interaction is answered and nothing is due. */
  readonly settle: () => Promise<void>;
  /** Finishes what is in flight, then lets go of everything. */
  readonly stop: () => Promise<void>;
}

/** The one place where the parts are wired together. */
export async function startBot(options: BotOptions): Promise<Bot> {
  requireToken(options.settings);
  const cleanUps: (() => unknown)[] = [];
  const release = async (): Promise<void> => {
    for (const cleanUp of cleanUps.splice(0).toReversed()) await cleanUp();
  };
  try {
    return { ...(await assemble(options, (cleanUp) => cleanUps.push(cleanUp))), stop: release };
  } catch (error) {
    await release();
    throw error;
  }
}

async function assemble(options: BotOptions, atStop: (cleanUp: () => unknown) => void): Promise<Omit<Bot, "stop">> {
  const { settings, commands, log, now = Date.now, dice = (sides) => randomInt(sides) } = options;
  const report = (error: unknown): void => log.error({ err: error }, "unexpected error");

  atStop(lockDatabase(settings.DATABASE_PATH));
  const database = openDatabase(settings.DATABASE_PATH);
  atStop(() => database.close());
  const { draw, painters, stop, ...thinkers } = options.workers ?? startWorkers(report);
  atStop(stop);
  const store = new Store(database);

  const client = createClient(settings);
  atStop(() => client.destroy());

  const { rest } = client;
  const guildOf: Context["guildOf"] = (id) => client.guilds.cache.get(id);
  const everyoneSees: World["everyoneSees"] = (guildId, place) => isSeenByAll(guildOf(guildId), place);
  const world = makeWorld({ store, box: openBox(), now, dice, log, everyoneSees, ...thinkers });
  const services = openServices(world);
  const replyClient = createReplyClient(settings);
  atStop(() => replyClient.clearHandlerSweeper());
  const pictureQueue = new PictureQueue(draw, painters);
  const emojis = new Emojis(rest, draw, log);
  const key = options.linkKey ?? requireToken(settings);
  // In the queue, all visitors together count as one server.
  const paint = (job: RenderJob): Promise<Uint8Array | undefined> =>
    pictureQueue.paint(job, { guildId: "visitors", expendable: true });
  const touchBoard = await touchBoardFor(settings, client, { services, now, log, key, paint });
  const monitor = new Monitor(world.store, pictureQueue, () => touchBoard?.openBoards() ?? 0);
  const watcher = new GameWatcher(services.onChange);
  const operator = { contact: settings.CONTACT, privacyUrl: settings.PRIVACY_URL };
  const context = { services, rest, guildOf, emojis, now, log, touchBoard, watcher, operator };
  const dispatcher: Dispatcher = new Dispatcher({ ...context, store, pictureQueue }, () => scheduler.wake());
  const scheduler = new Scheduler(world, dispatcher, () => isAnswering(rest));
  replyClient.on("response", (_, { ok }) => ok && scheduler.answered());
  const inFlight = new Set<Promise<void>>();
  const track = (work: Promise<void>): void => {
    const tracked: Promise<void> = work.catch(report).finally(() => inFlight.delete(tracked));
    inFlight.add(tracked);
  };
  const settle = async (): Promise<void> => {
    do {
      await Promise.all(inFlight);
      await scheduler.settle();
      await touchBoard?.settle();
    } while (inFlight.size > 0);
  };
  atStop(async () => {
    client.removeAllListeners(Events.InteractionCreate);
    scheduler.close();
    watcher.stop();
    await Promise.race([settle(), sleep(SHUTDOWN_PATIENCE, undefined, { ref: false })]);
    scheduler.stop();
  });
  atStop(() => touchBoard?.stop());
  // Also with the board off, as it may have been on.
  services.sessions.prune();
  const pruning = setInterval(() => track(Promise.resolve().then(services.sessions.prune)), PRUNE_INTERVAL);
  atStop(() => clearInterval(pruning));

  const router = new Router(
    context,
    commands,
    new Replies(replyClient, pictureQueue, log, track),
    new BlockedPosts(store),
    track,
  );
  client.on(Events.InteractionCreate, (interaction) =>
    track(
      router
        .handle(interaction)
        .then(() => options.onHandled?.(interaction))
        .finally(monitor.timeInteraction()),
    ),
  );
  client.on(Events.Error, report);
  for (const each of [rest, replyClient]) each.on("response", (_, { status }) => monitor.countResponse(status));
  followServers(client, store, services.platform, report, track);
  const isConnected = followShards(client, scheduler, log);
  const failure = watchToken(client);

  loadLanguages();
  const ready = await logIn(client, settings);
  await letOthersIn();
  const applicationId = ready.application.id;
  scheduler.start();
  if (touchBoard) {
    const webPort = await touchBoard.listen(settings.WEB_HOST, settings.WEB_PORT);
    log.info({ webPort }, "serving the touch board");
  }
  await letOthersIn();
  await register(ready, settings.DISCORD_GUILD_ID ?? null, commands, store.installation, log);
  track(emojis.sync(applicationId));
  const emojiCheck = setInterval(() => void emojis.sync(applicationId), EMOJI_CHECK_INTERVAL);
  atStop(() => clearInterval(emojiCheck));
  const serveHealth = async (host: string, port: number): Promise<void> => {
    const served = await monitor.serve(host, port, isConnected);
    atStop(served.stop);
    log.info({ port: served.port }, "serving /health and /metrics");
  };
  return { world, invite: inviteLink(applicationId), touchBoard, rest, serveHealth, failure, settle };
}
