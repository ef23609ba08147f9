import type { Screen } from "../screen.ts";
import { openTablesPost } from "../screens/find.ts";
import type { Receipt, Sender } from "./sender.ts";

export async function deliverOpenTables(sender: Sender): Promise<Receipt> {
  const { games } = sender.doors;
  const { listChannel, listPostId } = games.servers.serverSettings();
  if (listChannel !== sender.message.channelId) return undefined;
  const postId = await sender.refresh(listPostId, openTablesPost(games.finding.openTables()));
  return () => sender.context.services.platform.listPosted(sender.message, postId);
}

export async function deliverPlainly(sender: Sender, screen: Screen): Promise<Receipt> {
  await sender.post(screen);
  return undefined;
}
