import { dirname, join } from "node:path";
import type { Bot } from "../bot/bot.ts";
import { readSettings, type Settings } from "../bot/settings.ts";
import { LOOPBACK, portIfFree } from "../listen.ts";
import { furnish } from "../local/furniture.ts";
import { keepSaved } from "../local/saving.ts";
import { StandIn } from "../local/stand-in.ts";
import { type ServeSetup, serveTable, type TableServer } from "../local/table.ts";
import { say } from "../text/phrase.ts";
import { launch, untilSignal } from "./start.ts";
import { print } from "./terminal.ts";

const LOCAL_PORT = 3000;
/** The stand-in's token is new at each start, and here anyone may be anyone. */
const LOCAL_LINK_KEY = "local table";

export interface LocalTable {
  readonly bot: Bot;
  readonly server: TableServer;
  readonly url: string;
  /** Where its games are kept. */
  readonly path: string;
  /** Ends the bot and the stand-in, and leaves the server to the set-up page. */
  readonly close: () => Promise<void>;
}

export async function local(settings: Settings): Promise<void> {
  const { bot, url, path, close } = await openLocalTable(settings);
  const stopped = untilSignal();
  print(say("start.local", { url, path }));
  const failure = await Promise.race([stopped, bot.failure]);
  await close();
  if (failure) throw failure;
}

/** The real bot, the stand-in and a web page. It never sees the real token or the real database. */
export async function openLocalTable(
  { PORT, DATABASE_PATH, LOG_LEVEL, WEB_PORT }: Settings,
  setup?: ServeSetup,
): Promise<LocalTable> {
  const path = join(dirname(DATABASE_PATH), "local-table.db");
  const standIn = new StandIn();
  furnish(standIn.directory);
  keepSaved(standIn.directory, path);
  await standIn.start();
  // The same ports each time, if they can be had, so that open pages find their way back after a restart.
  const port = PORT ?? (await portIfFree(LOCAL_PORT));
  const webPort = PORT === 0 || port === WEB_PORT ? 0 : await portIfFree(WEB_PORT);
  const board = { PUBLIC_URL: `http://${LOOPBACK}:${webPort}`, WEB_PORT: String(webPort) };
  const settings = readSettings({ ...standIn.environment, ...board, DATABASE_PATH: path, LOG_LEVEL });
  const bot = await launch(settings, { linkKey: LOCAL_LINK_KEY });
  const server = await serveTable(standIn, port, setup);
  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    server.closeTable();
    await bot.stop();
    await standIn.stop();
  };
  return { bot, server, url: `http://${LOOPBACK}:${server.port}/`, path, close: () => (closing ??= close()) };
}
