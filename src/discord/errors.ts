import { RESTJSONErrorCodes as Code, DiscordAPIError, HTTPError, RateLimitError } from "discord.js";
import { SECOND } from "../util/durations.ts";

const TROUBLES = {
  "channel-gone": [Code.UnknownChannel],
  "server-gone": [Code.UnknownGuild],
  "message-gone": [Code.UnknownMessage],
  "role-gone": [Code.UnknownRole],
  "member-gone": [Code.UnknownMember, Code.UnknownUser],
  "interaction-gone": [Code.UnknownInteraction, Code.UnknownWebhook, Code.InvalidWebhookToken],
  acknowledged: [Code.InteractionHasAlreadyBeenAcknowledged],
  forbidden: [Code.MissingAccess, Code.MissingPermissions, Code.ThreadLocked],
  archived: [Code.InvalidActionOnArchivedThread],
  "has-thread": [Code.ThreadAlreadyCreatedForMessage],
  "threads-full": [Code.MaximumActiveThreads, Code.MaximumActiveAnnouncementThreads],
  "no-threads": [Code.CannotExecuteActionOnThisChannelType],
  "needs-tag": [Code.TagRequiredToCreateAForumPostInThisChannel],
  "edits-spent": [Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached],
  "file-refused": [Code.RequestEntityTooLarge, Code.FileUploadedExceedsMaximumSize, 400001],
  overloaded: [20028, 20029, 40004, 40062, 130000],
  /** The last is the filter for harmful links. */
  automod: [200000, 200001, 240000],
  malformed: [Code.InvalidFormBodyOrContentType, Code.CannotSendAnEmptyMessage],
} as const;

export type Trouble = keyof typeof TROUBLES;

/** Whether Discord refused a request for one of these reasons. */
export function isTrouble(error: unknown, ...troubles: readonly Trouble[]): boolean {
  return (
    error instanceof DiscordAPIError && troubles.some((it) => TROUBLES[it].some((code: number) => code === error.code))
  );
}

/** Discord names the field that it refused, such as `components[0].emoji.id`. */
export function isAboutEmoji(error: unknown): boolean {
  return error instanceof Error && isTrouble(error, "malformed") && /emoji/i.test(error.message);
}

/** Discord understood and said no, so sending the same again at once cannot help. A page with no code is a proxy's. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DiscordAPIError && typeof error.code === "number";
}

/** A rate limit longer than this fails the request, which would otherwise hold its place until then. */
export const LONGEST_LIMIT = 10 * SECOND;

/** How long Discord has asked us to wait, if that is why a request failed. */
export function waitAskedBy(error: unknown): number | undefined {
  return error instanceof RateLimitError ? error.retryAfter : undefined;
}

/** Discord is down, overloaded or out of reach, which is no fault of the request. */
export function isOutage(error: unknown): boolean {
  if (error instanceof HTTPError || isTrouble(error, "overloaded")) return true;
  if (!(error instanceof Error) || isRefusal(error)) return false;
  if (error instanceof DiscordAPIError || error.name === "AbortError") return true;
  return ("code" in error && /^(E[A-Z_]+$|UND_ERR)/.test(String(error.code))) || isOutage(error.cause);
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
