import { dirname, join } from "node:path";
import { COMMANDS } from "../../commands/index.ts";
import { type Bot, startBot } from "../bot/bot.ts";
import { createLog } from "../bot/log.ts";
import { readSettings, type Settings } from "../bot/settings.ts";
import { LOOPBACK, portIfFree } from "../listen.ts";
import { say } from "../text/phrase.ts";
import { print } from "./terminal.ts";

const LOCAL_PORT = 3000;
/** The stand-in's token is new at each start, and here anyone may be anyone. */
const LOCAL_LINK_KEY = "local table";

export async function start(settings: Settings): Promise<void> {
  const bot = await launch(settings);
  const stopped = untilSignal();
  print(say("start.ready", { invite: bot.invite }));
  await runUntil(stopped, bot);
}

/** The real bot, the stand-in and a web page. It never sees the real token or the real database. */
export async function local({ PORT = LOCAL_PORT, DATABASE_PATH, LOG_LEVEL, WEB_PORT }: Settings): Promise<void> {
  const [{ StandIn }, { furnish }, { keepSaved }, { serveTable }] = await Promise.all([
    import("../local/stand-in.ts"),
    import("../local/furniture.ts"),
    import("../local/saving.ts"),
    import("../local/table.ts"),
  ]);
  const path = join(dirname(DATABASE_PATH), "local-table.db");
  const standIn = new StandIn();
  furnish(standIn.directory);
  keepSaved(standIn.directory, path);
  await standIn.start();
  // The same port each time, if it can be had, so that open boards find their way back after a restart.
  const webPort = PORT === 0 || PORT === WEB_PORT ? 0 : await portIfFree(WEB_PORT);
  const board = { PUBLIC_URL: `http://${LOOPBACK}:${webPort}`, WEB_PORT: String(webPort) };
  const settings = readSettings({ ...standIn.environment, ...board, DATABASE_PATH: path, LOG_LEVEL });
  const bot = await launch(settings, LOCAL_LINK_KEY);
  const table = await serveTable(standIn, PORT);
  const stopped = untilSignal();
  print(say("start.local", { url: `http://${LOOPBACK}:${table.port}/`, path }));
  await runUntil(stopped, bot);
}

function launch(settings: Settings, linkKey?: string): Promise<Bot> {
  const log = createLog(settings);
  // One lost promise must not take every game down with it.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "unhandled rejection"));
  return startBot({ settings, commands: COMMANDS, log, linkKey });
}

function untilSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve(undefined));
  });
}

async function runUntil(stopped: Promise<undefined>, bot: Bot): Promise<void> {
  const failure = await Promise.race([stopped, bot.failure]);
  await bot.stop();
  if (failure) throw failure;
}
