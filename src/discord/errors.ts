import { RESTJSONErrorCodes as Code, DiscordAPIError } from "discord.js";

const TROUBLES = {
  "channel-gone": [Code.UnknownChannel],
  "server-gone": [Code.UnknownGuild],
  "message-gone": [Code.UnknownMessage],
  "member-gone": [Code.UnknownMember, Code.UnknownUser],
  "interaction-gone": [Code.UnknownInteraction, Code.UnknownWebhook, Code.InvalidWebhookToken],
  acknowledged: [Code.InteractionHasAlreadyBeenAcknowledged],
  forbidden: [Code.MissingAccess, Code.MissingPermissions, Code.ThreadLocked],
  archived: [Code.InvalidActionOnArchivedThread],
  "has-thread": [Code.ThreadAlreadyCreatedForMessage],
  "threads-full": [Code.MaximumActiveThreads],
  "no-threads": [Code.CannotExecuteActionOnThisChannelType],
  "needs-tag": [Code.TagRequiredToCreateAForumPostInThisChannel],
  "edits-spent": [Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached],
  "file-refused": [Code.RequestEntityTooLarge, Code.FileUploadedExceedsMaximumSize, 400001],
  overloaded: [20028, 20029, 40062, 130000],
  automod: [200000, 200001],
  malformed: [Code.InvalidFormBodyOrContentType, Code.CannotSendAnEmptyMessage],
} as const;

export type Trouble = keyof typeof TROUBLES;

/** Whether Discord refused a request for one of these reasons. */
export function isTrouble(error: unknown, ...troubles: readonly Trouble[]): boolean {
  return (
    error instanceof DiscordAPIError && troubles.some((it) => TROUBLES[it].some((code: number) => code === error.code))
  );
}

/** Discord understood and said no, so sending the same again at once cannot help. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DiscordAPIError;
}

/** Resolves to undefined if the request fails for one of these reasons. */
export async function unless<T>(request: Promise<T>, ...troubles: readonly Trouble[]): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isTrouble(error, ...troubles)) return undefined;
    throw error;
  }
}
