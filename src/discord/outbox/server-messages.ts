import type { Screen } from "../screen.ts";
import { openTablesPost } from "../screens/find.ts";
import { readersOf } from "../sight.ts";
import type { Receipt, Sender } from "./sender.ts";

export async function deliverOpenTables(sender: Sender): Promise<Receipt> {
  const { games } = sender.doors;
  const { listChannel, listPostId } = games.servers.serverSettings();
  if (listChannel !== sender.message.channelId) return undefined;
  const { guildOf, services } = sender.context;
  const { guildId } = sender.message;
  const guild = guildOf(guildId);
  const readers = guild ? readersOf(guild, listChannel) : { guildId, userId: null, sees: () => false };
  const postId = await sender.refresh(
    listPostId,
    openTablesPost(services.games.finding.openTables(readers), sender.language),
  );
  return () => services.platform.listPosted(sender.message, postId);
}

export async function deliverPlainly(sender: Sender, screen: Screen): Promise<Receipt> {
  await sender.post(screen);
  return undefined;
}
