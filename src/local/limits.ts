import { ApplicationCommandOptionType, ApplicationCommandType, ChannelType } from "discord.js";
import { z } from "zod";
import { sum } from "../engine/lists.ts";
import { distinct, text, topLevel } from "./components.ts";
import { invalid } from "./model.ts";

// Discord's documented limits. discord.js checks few of them, so the stand-in must.

export const LARGEST_FILE = 10 * 1024 * 1024;

const embed = z.object({
  title: z.string().max(256).optional(),
  description: z.string().max(4096).optional(),
  image: z.object({ url: z.string() }).optional(),
});

const ids = z.array(z.string()).max(100).refine(distinct).optional();

export const messageBody = z.object({
  content: z.string().max(2000).nullish(),
  components: z.array(topLevel).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((all) => sum(all, (it) => (it.title ?? "").length + (it.description ?? "").length) <= 6000)
    .nullish(),
  attachments: z
    .array(
      z.object({ id: z.coerce.string(), filename: text(1024).nullish(), description: z.string().max(1024).nullish() }),
    )
    .max(10)
    .nullish(),
  allowed_mentions: z
    .object({ parse: z.array(z.enum(["users", "roles", "everyone"])).optional(), users: ids, roles: ids })
    .refine(
      ({ parse = [], users = [], roles = [] }) =>
        !(parse.includes("users") && users.length > 0) && !(parse.includes("roles") && roles.length > 0),
    )
    .nullish(),
  flags: z.int().nullish(),
  nonce: z.union([z.int(), z.string().max(25)]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});
export type MessageBody = z.infer<typeof messageBody>;

export const choices = z
  .array(z.object({ name: text(100), value: z.union([z.string().max(100), z.number()]) }))
  .max(25);

export const threadBody = z.object({
  name: text(100),
  type: z.literal([ChannelType.AnnouncementThread, ChannelType.PublicThread, ChannelType.PrivateThread]).optional(),
  auto_archive_duration: z.literal([60, 1440, 4320, 10_080]).optional(),
  message: messageBody.optional(),
});

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u)
  .refine((it) => it === it.toLowerCase());
const translations = z.record(z.string(), text(100)).nullish();
const named = { name, description: text(100), description_localizations: translations };

function siblings<T extends { name: string; required?: boolean }>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(item)
    .max(25)
    .refine((all) => distinct(all.map((it) => it.name)), "names must differ")
    .refine(
      (all) => all.every((it, n) => !it.required || n === 0 || all[n - 1]?.required),
      "required options come first",
    )
    .default([]);
}

const leaf = z.object({
  ...named,
  type: z.enum(ApplicationCommandOptionType),
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: z
    .array(z.object({ name: text(100), name_localizations: translations, value: text(100) }))
    .max(25)
    .optional(),
});
const sound = (it: z.infer<typeof leaf>): boolean => !(it.autocomplete && it.choices);
const option = leaf.extend({ options: siblings(leaf.refine(sound)) }).refine(sound);
const command = z.object({
  ...named,
  type: z.enum(ApplicationCommandType).default(ApplicationCommandType.ChatInput),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  options: siblings(option),
});

export const commandList = z.array(command.refine((it) => sizeOf(it) <= 8000, "over 8000 characters")).max(100);
export type Registered = z.infer<typeof command>;
export type RegisteredOption = z.infer<typeof leaf>;

interface Sized {
  readonly name: string;
  readonly description?: string;
  readonly value?: string;
  readonly name_localizations?: Record<string, string> | null;
  readonly description_localizations?: Record<string, string> | null;
  readonly options?: readonly Sized[];
  readonly choices?: readonly Sized[];
}

function sizeOf(part: Sized): number {
  const longest = (own = "", others: Sized["name_localizations"] = {}): number =>
    Math.max(...[own, ...Object.values(others ?? {})].map((it) => it.length));
  const own = longest(part.name, part.name_localizations) + longest(part.description, part.description_localizations);
  return own + (part.value?.length ?? 0) + sum([...(part.options ?? []), ...(part.choices ?? [])], sizeOf);
}

export function check<T>(schema: z.ZodType<T>, body: unknown): T {
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw invalid(z.prettifyError(parsed.error));
  return parsed.data;
}
