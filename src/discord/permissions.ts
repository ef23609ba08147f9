import { PermissionFlagsBits, PermissionsBitField, type PermissionsString } from "discord.js";
import { Denial } from "../text/denial.ts";
import { allOf, bold, type Phrase, say } from "../text/phrase.ts";
import { isTrouble } from "./errors.ts";

export const PERMISSIONS = [
  "ViewChannel",
  "SendMessages",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "CreatePublicThreads",
  "SendMessagesInThreads",
] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** `more` is for a server that has asked for something which needs it. */
export function inviteLink(applicationId: string, ...more: PermissionsString[]): string {
  const permissions = PermissionsBitField.resolve([...PERMISSIONS, ...more]);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

/** What it takes to run a game in a channel or a thread. */
export function neededToPlay(inThread: boolean): Permission[] {
  return ["ViewChannel", inThread ? "SendMessagesInThreads" : "SendMessages", "AttachFiles"];
}

export const NEEDED_FOR_TABLES: readonly Permission[] = [
  ...neededToPlay(false),
  "ReadMessageHistory",
  "CreatePublicThreads",
  "SendMessagesInThreads",
];

export function missingFrom(granted: bigint, needed: readonly Permission[]): Permission[] {
  return needed.filter((name) => !new PermissionsBitField(granted).has(PermissionFlagsBits[name]));
}

export function wordPermissions(permissions: readonly Permission[]): Phrase {
  return allOf(permissions.map((name) => bold(say(`permission.${name}`))));
}

export function requirePermissions(granted: bigint, needed: readonly Permission[]): void {
  const missing = missingFrom(granted, needed);
  if (missing.length > 0) throw new Denial(say("permission.missing", { permissions: wordPermissions(missing) }));
}

/** For a message that goes out again without the files that Discord refused. */
export function whyNoFiles(error: unknown): Phrase {
  if (!isTrouble(error, "forbidden")) return say("reply.no-files");
  return say("permission.no-pictures", { permissions: wordPermissions(["AttachFiles"]) });
}
