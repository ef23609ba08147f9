import { Client, DiscordAPIError, Events, GatewayIntentBits, Options, Partials, REST, Routes } from "discord.js";
import { isRefusal, LONGEST_LIMIT } from "../discord/errors.ts";
import { Denial } from "../text/denial.ts";
import { say } from "../text/phrase.ts";
import { MINUTE } from "../util/durations.ts";
import type { Settings } from "./settings.ts";

export function createClient(settings: Settings): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: "auto",
    // An interaction in an archived thread would otherwise come without its channel.
    partials: [Partials.Channel],
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits({
      ...Options.DefaultMakeCacheSettings,
      MessageManager: 0,
      GuildMessageManager: 0,
      ThreadMemberManager: 0,
      GuildMemberManager: { maxSize: 1, keepOverLimit: (member) => member.id === member.client.user.id },
      UserManager: { maxSize: 1, keepOverLimit: (user) => user.id === user.client.user?.id },
    }),
    rest: {
      api: settings.DISCORD_API_URL,
      globalRequestsPerSecond: settings.DISCORD_REQUESTS_PER_SECOND,
      rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_LIMIT,
    },
  });
}

export function requireToken({ DISCORD_TOKEN }: Settings): string {
  if (!DISCORD_TOKEN) throw new Denial(say("start.no-token"));
  return DISCORD_TOKEN;
}

/** Resolves once every shard is ready. */
export async function logIn(client: Client, settings: Settings): Promise<Client<true>> {
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  try {
    await client.login(requireToken(settings));
  } catch (error) {
    throw explainFailure(error, settings);
  }
  return ready;
}

export function explainFailure(error: unknown, { DISCORD_API_URL }: Settings): Denial {
  if (error instanceof Denial) return error;
  const message = error instanceof Error ? error.message || error.name : String(error);
  const rejected =
    (error instanceof DiscordAPIError && error.status === 401) || /invalid token|authentication failed/i.test(message);
  return new Denial(
    rejected
      ? say("start.bad-token")
      : say("start.unreachable", { host: new URL(DISCORD_API_URL).host, reason: message }),
  );
}

/**
 * Discord exempts replies to interactions from its global limit, but discord.js makes them wait for it like any other
 * request. On a client of their own they neither wait for the posts nor crowd them out. It leaves retries to `Replies`,
 * which must know whether one was made.
 */
export function createReplyClient({ DISCORD_API_URL }: Settings): REST {
  // Every interaction's token gets a queue of its own, which would otherwise be kept for an hour.
  return new REST({
    api: DISCORD_API_URL,
    globalRequestsPerSecond: Infinity,
    handlerSweepInterval: MINUTE,
    retries: 0,
  });
}

/** Whether Discord takes requests. A refusal is an answer too. */
export function isAnswering(rest: REST): Promise<boolean> {
  return rest.get(Routes.currentApplication()).then(() => true, isRefusal);
}
