import { z } from "zod";
import { Denial } from "../text/denial.ts";
import { type Language, languageOf } from "../text/languages.ts";
import { lines, say } from "../text/phrase.ts";

const LOG_LEVELS = ["fatal", "error", "warn", "info", "debug", "trace", "silent"] as const;

export const LONGEST_CONTACT = 200;

const port = z.coerce.number().int().min(0).max(65_535);

const schema = z.object({
  // The portal shows the bare token, but guides often put "Bot " before it.
  DISCORD_TOKEN: z
    .string()
    .overwrite((token) => token.replace(/^Bot\s+/i, ""))
    .regex(/^[!-~]+$/)
    .optional(),
  DATABASE_PATH: z.string().default("data/steam-power.db"),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/)
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/ })
    .overwrite((url) => url.replace(/(\/v\d+)?\/*$/, ""))
    .default("https://discord.com/api"),
  DISCORD_REQUESTS_PER_SECOND: z.coerce.number().int().min(1).default(50),
  LOG_LEVEL: z.string().toLowerCase().pipe(z.enum(LOG_LEVELS)).default("info"),
  PORT: port.optional(),
  HEALTH_HOST: z.string().default("127.0.0.1"),
  // A link is this and some 150 characters more, and a button's may have 512.
  PUBLIC_URL: z
    .url({ protocol: /^https?$/ })
    .max(200)
    .regex(/^[^?#@;]+$/)
    .overwrite((url) => url.replace(/\/+$/, ""))
    .optional(),
  TUNNEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["cloudflared", "tailscale"]))
    .optional(),
  WEB_PORT: port.default(8080),
  WEB_HOST: z.string().default("127.0.0.1"),
  BACKUP_DIR: z.string().optional(),
  CONTACT: z
    .string()
    .max(LONGEST_CONTACT)
    .regex(/^\P{Cc}+$/u)
    .optional(),
  PRIVACY_URL: z
    .string()
    .overwrite(withScheme)
    .pipe(
      z
        .url({ protocol: /^https?$/ })
        .max(200)
        .regex(/^[^\s<>]+$/),
    )
    .refine((url) => URL.canParse(url) && isLinkable(url))
    .optional(),
});

export type Settings = z.infer<typeof schema>;

/** The language of the machine that the bot runs on, for words to whoever runs it. */
export function hostLanguage(): Language {
  return languageOf(new Intl.DateTimeFormat().resolvedOptions().locale);
}

/** Discord is reported to refuse a whole message for a link to a host with no dot in its name, such as `localhost`. */
export function isLinkable(url: string): boolean {
  return new URL(url).hostname.includes(".");
}

/** People often write an address without its `https://`. */
export function withScheme(address: string): string {
  return /^[a-z]+:(?!\d)/i.test(address) ? address : `https://${address}`;
}

/** A setting that is left blank counts as not set. */
export function readSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const names = schema.keyof().options;
  const parsed = schema.safeParse(
    Object.fromEntries(names.map((name) => [name, environment[name]?.trim() || undefined])),
  );
  if (parsed.success) return parsed.data;
  const faulty = names.filter((name) => parsed.error.issues.some(({ path }) => path[0] === name));
  throw new Denial(lines(faulty.map((name) => say("setting.invalid", { name, expected: say(`setting.${name}`) }))));
}
