import { dirname, join } from "node:path";
import { COMMANDS } from "../../commands/index.ts";
import { type Bot, startBot } from "../bot/bot.ts";
import { createLog } from "../bot/log.ts";
import { readSettings, type Settings } from "../bot/settings.ts";
import { LOOPBACK } from "../listen.ts";
import { say } from "../text/phrase.ts";
import { print } from "./terminal.ts";

const LOCAL_PORT = 3000;

export async function start(settings: Settings): Promise<void> {
  const bot = await launch(settings);
  const stopped = untilSignal();
  print(say("start.ready", { invite: bot.invite }));
  await runUntil(stopped, bot);
}

/** The real bot, the stand-in and a web page. It never sees the real token or the real database. */
export async function local({ PORT = LOCAL_PORT, DATABASE_PATH, LOG_LEVEL }: Settings): Promise<void> {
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
  const bot = await launch(readSettings({ ...standIn.environment, DATABASE_PATH: path, LOG_LEVEL }));
  const table = await serveTable(standIn, PORT);
  const stopped = untilSignal();
  print(say("start.local", { url: `http://${LOOPBACK}:${table.port}/`, path }));
  await runUntil(stopped, bot);
}

function launch(settings: Settings): Promise<Bot> {
  const log = createLog(settings);
  // One lost promise must not take every game down with it.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "unhandled rejection"));
  return startBot({ settings, commands: COMMANDS, log });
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
