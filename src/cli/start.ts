import { COMMANDS } from "../../commands/index.ts";
import { type Bot, type BotOptions, startBot } from "../bot/bot.ts";
import { createLog } from "../bot/log.ts";
import type { Settings } from "../bot/settings.ts";
import { refuseIfLost } from "../bot/upkeep/backups.ts";
import { Upkeep } from "../bot/upkeep/upkeep.ts";
import { say } from "../text/phrase.ts";
import { print } from "./terminal.ts";

export async function start(settings: Settings): Promise<void> {
  await serve(await launch(settings), settings, untilSignal());
}

export function launch(settings: Settings, more: Pick<BotOptions, "linkKey" | "onHandled"> = {}): Promise<Bot> {
  refuseIfLost(settings);
  const log = createLog(settings);
  // One lost promise must not take every game down with it.
  process.removeAllListeners("unhandledRejection");
  process.on("unhandledRejection", (error) => log.error({ err: error }, "unhandled rejection"));
  return startBot({ settings, commands: COMMANDS, log, ...more });
}

/** Keeps the real bot going until it is stopped or cannot go on. */
export async function serve(bot: Bot, settings: Settings, stopped: Promise<undefined>): Promise<void> {
  try {
    if (settings.PORT !== undefined) await bot.serveHealth(settings.HEALTH_HOST, settings.PORT);
    new Upkeep(bot, settings, createLog(settings)).start();
    print(say("start.ready", { invite: bot.invite }));
    const failure = await Promise.race([stopped, bot.failure]);
    if (failure) throw failure;
  } finally {
    await bot.stop();
  }
}

/** Closing the terminal's window sends SIGHUP, on Windows too, where Ctrl+Break sends SIGBREAK. */
export function untilSignal(): Promise<undefined> {
  const closed = process.stdout.isTTY ? ["SIGHUP"] : [];
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGBREAK", ...closed]) process.on(signal, () => resolve(undefined));
  });
}
