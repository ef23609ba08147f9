import type { Bot } from "../bot/bot.ts";
import { hostLanguage } from "../bot/settings.ts";
import type { SettingsFile } from "../bot/settings-file.ts";
import { connect } from "../setup/connect.ts";
import { Left } from "../setup/dialogue.ts";
import { type Program, Session } from "../setup/session.ts";
import { TerminalDialogue } from "../setup/terminal.ts";
import { WebDialogue } from "../setup/web.ts";
import { lockDatabase } from "../store/database.ts";
import { Denial } from "../text/denial.ts";
import { say } from "../text/phrase.ts";
import { launch, serve, untilSignal } from "./start.ts";
import { print } from "./terminal.ts";

const startBot: Program["launch"] = (settings, onHandled) => launch(settings, { onHandled });

/** Connects to Discord by asking in the terminal, and goes on as the bot. */
export async function setUpInTerminal(file: SettingsFile): Promise<void> {
  if (!process.stdin.isTTY) throw new Denial(say("setup.no-terminal"));
  // It will run the bot, so one that is running had better be named before the first question.
  lockDatabase(file.read().DATABASE_PATH)();
  const stopped = untilSignal();
  const session = new Session(new TerminalDialogue(hostLanguage()), file, { launch: startBot });
  const bot = await unlessLeft(session, connect(session), stopped);
  if (bot) await serve(bot, file.read(), stopped);
  else print(say("setup.left"));
}

/** Opens the local table, whose page offers to connect to Discord. Once that is done, it goes on as the real bot. */
export async function setUpFromLocalTable(file: SettingsFile): Promise<void> {
  const { openLocalTable } = await import("./local.ts");
  const dialogue = new WebDialogue();
  // The terminal is for the link, which a log would bury.
  const settings = file.read();
  const table = await openLocalTable(
    { ...settings, LOG_LEVEL: settings.LOG_LEVEL === "info" ? "warn" : settings.LOG_LEVEL },
    dialogue.serve.bind(dialogue),
  );
  const stopped = untilSignal();
  const session = new Session(dialogue, file, { launch: startBot, makeRoom: table.close });
  const url = `${table.url}?key=${dialogue.key}`;
  print(say("start.welcome", { url, path: table.path }));
  if (hasDesktop()) void (await import("open")).default(url).catch(() => {});

  const connected = dialogue.opened.then(() => connect(session));
  const bot = await unlessLeft(session, connected, stopped).finally(table.close);
  if (!bot) return;
  await dialogue.finished();
  await table.server.stop();
  await serve(bot, file.read(), stopped);
}

async function unlessLeft(
  session: Session,
  connected: Promise<Bot>,
  stopped: Promise<undefined>,
): Promise<Bot | undefined> {
  let bot: Bot | undefined;
  try {
    bot = await Promise.race([connected, stopped]);
  } catch (error) {
    if (!(error instanceof Left)) throw error;
  } finally {
    if (!bot) await session.stopBot();
  }
  return bot;
}

/** Whether someone sits at this machine's own screen. */
function hasDesktop(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION } = process.env;
  const hasScreen =
    process.platform === "win32" || process.platform === "darwin" || Boolean(DISPLAY ?? WAYLAND_DISPLAY);
  return process.stdout.isTTY && hasScreen && !SSH_CONNECTION;
}
