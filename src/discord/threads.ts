import { ChannelType, type REST, Routes, ThreadAutoArchiveDuration } from "discord.js";
import { z } from "zod";
import { Denial } from "../text/denial.ts";
import { timestamp } from "../text/mentions.ts";
import type { Phrase } from "../text/phrase.ts";
import { say } from "../text/phrase.ts";
import { shorten } from "../util/strings.ts";
import { isTrouble, unless, waitAskedBy } from "./errors.ts";
import { NEEDED_FOR_TABLES, neededToPlay, requirePermissions, wordPermissions } from "./permissions.ts";
import type { Request } from "./request.ts";

export const withId = z.object({ id: z.string() });
const withType = z.object({ type: z.enum(ChannelType) });

/** Used where AutoMod objects to a name that someone chose. */
const PLAIN_NAME = "Steam Power";

export async function createThread(rest: REST, route: `/${string}`, name: string, more: object = {}): Promise<string> {
  const create = (title: string): Promise<unknown> =>
    rest.post(route, {
      body: { name: shorten(title, 100), auto_archive_duration: ThreadAutoArchiveDuration.OneWeek, ...more },
    });
  return withId.parse((await unless(create(name), "automod")) ?? (await create(PLAIN_NAME))).id;
}

/** A thread for a new game, beside the one the command came from if that is one. In a forum it is a new post. */
export async function openThread({ rest, channelId, parentId, userId, now }: Request, name: string): Promise<string> {
  const parent = parentId ?? channelId;
  let forum = false;
  try {
    const { type } = withType.parse(await rest.get(Routes.channel(parent)));
    const kind = type === ChannelType.GuildAnnouncement ? ChannelType.AnnouncementThread : ChannelType.PublicThread;
    forum = type === ChannelType.GuildForum || type === ChannelType.GuildMedia;
    const threadId = await createThread(
      rest,
      Routes.threads(parent),
      name,
      forum ? { message: { content: "🚂" } } : { type: kind },
    );
    await rest.put(Routes.threadMembers(threadId, userId)).catch(() => undefined);
    return threadId;
  } catch (error) {
    if (isTrouble(error, "forbidden")) {
      throw new Denial(
        say("permission.missing", { permissions: wordPermissions([forum ? "SendMessages" : "CreatePublicThreads"]) }),
      );
    }
    const wait = waitAskedBy(error);
    if (wait !== undefined) throw new Denial(say("thread.too-fast", { when: timestamp(now() + wait) }));
    if (isTrouble(error, "needs-tag", "threads-full", "no-threads")) throw new Denial(say("thread.refused"));
    throw error;
  }
}

/** Tables are threads under messages, which only a text or announcement channel can have. */
export function requireRoomForThreads(request: Request, otherwise: Phrase, fromThread = false): void {
  const { channelType, inThread, permissions } = request;
  const fits = channelType === ChannelType.GuildText || channelType === ChannelType.GuildAnnouncement;
  if (!fits || (inThread && !fromThread)) throw new Denial(otherwise);
  requirePermissions(permissions, NEEDED_FOR_TABLES);
}

/** Commands reach the bot from a private thread even while it is no member, and so cannot post there. */
export async function requireRoomToPlay({ rest, channelId, permissions, inThread, hidden }: Request): Promise<void> {
  requirePermissions(permissions, neededToPlay(inThread));
  if (hidden && !(await unless(rest.get(Routes.channel(channelId)), "forbidden")))
    throw new Denial(say("thread.mention-me"));
}
