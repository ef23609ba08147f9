import { freePort } from "./ports.ts";
import { openTable, setTable } from "./table.ts";

/**
 * `openTable` with the touch board served at `table.url`, which stays the same over `table.restart()`. The page is the
 * one built into dist/. `table.linkFor(human)` gives a fresh link to the channel's game.
 */
export const openWebTable = (options = {}) => withBoard(openTable, options);

/** The same outside a test. It needs `database`, and `table.close()` afterwards. */
export const setWebTable = (options) => withBoard(setTable, options);

async function withBoard(open, { prefix = "", environment, ...options }) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}${prefix}`;
  const table = await open({ ...options, environment: { PUBLIC_URL: url, WEB_PORT: String(port), ...environment } });
  const linkFor = (human, { channel = table.channel, gameId = table.match(channel).id, language = "en" } = {}) =>
    table.bot.touchBoard.linkFor({ userId: human.id, guildId: channel.guildId, language }, gameId);
  return Object.assign(table, { url, linkFor });
}
