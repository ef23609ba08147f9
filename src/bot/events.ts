import { type Client, Events } from "discord.js";
import type { Logger } from "pino";
import { channelLost, serverPresent, serverRemoved } from "../games/servers.ts";
import type { World } from "../games/world.ts";
import type { Scheduler } from "../jobs/scheduler.ts";
import { Denial } from "../text/denial.ts";
import { say } from "../text/phrase.ts";

// What the gateway tells the bot, other than interactions.

export function followServers(client: Client, world: World, report: (error: unknown) => void): void {
  const { store } = world;
  const save = (change: () => void): void => {
    try {
      store.transaction(change);
    } catch (error) {
      report(error);
    }
  };
  client.once(Events.ClientReady, ({ guilds }) =>
    save(() => {
      for (const guild of guilds.cache.values())
        if (guild.available) serverPresent(world, guild.id, guild.preferredLocale);
      for (const guildId of store.erasure.knownServers()) if (!guilds.cache.has(guildId)) serverRemoved(world, guildId);
    }),
  );
  for (const event of [Events.GuildCreate, Events.GuildAvailable] as const) {
    client.on(event, (guild) => save(() => serverPresent(world, guild.id, guild.preferredLocale)));
  }
  client.on(Events.GuildUpdate, (_, guild) => save(() => serverPresent(world, guild.id, guild.preferredLocale)));
  // An outage is another event, so this one means that the bot was removed.
  client.on(Events.GuildDelete, ({ id }) => save(() => serverRemoved(world, id)));
  client.on(Events.ChannelDelete, ({ id }) => save(() => channelLost(world, id)));
  client.on(Events.ThreadDelete, ({ id }) => save(() => channelLost(world, id)));
}

export function followShards(client: Client, scheduler: Scheduler, log: Logger): () => boolean {
  const down = new Set<number>();
  const mark = (shard: number, up: boolean): void => {
    if (up) down.delete(shard);
    else down.add(shard);
    log.debug({ shard, up }, "gateway");
    scheduler.setReachable(down.size === 0);
  };
  client.on(Events.ShardReconnecting, (shard) => mark(shard, false));
  client.on(Events.ShardResume, (shard) => mark(shard, true));
  client.on(Events.ShardReady, (shard) => mark(shard, true));
  client.on(Events.ShardError, (error, shard) => log.warn({ err: error, shard }, "gateway error"));
  return () => down.size === 0;
}

/** discord.js never recovers from either of these, yet goes on calling itself ready. */
export function watchToken(client: Client): Promise<Denial> {
  return new Promise((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) =>
      resolve(new Denial(code === 4004 ? say("start.bad-token") : say("start.closed", { code: String(code) }))),
    );
    client.rest.on("response", ({ data }, { status }) => {
      if (status === 401 && data.auth) resolve(new Denial(say("start.bad-token")));
    });
  });
}
