import {
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  type Guild,
  ShardClientUtil,
} from "discord.js";
import type { Logger } from "pino";
import type { Platform } from "../games/index.ts";
import type { Scheduler } from "../jobs/scheduler.ts";
import type { Store } from "../store/store.ts";
import { Denial } from "../text/denial.ts";
import { say } from "../text/phrase.ts";
import { letOthersIn } from "../util/event-loop.ts";

// What the gateway tells the bot, other than interactions.

export function followServers(
  client: Client,
  store: Store,
  platform: Platform,
  report: (error: unknown) => void,
  /** Takes work that goes on, so that a shutdown can wait for it. */
  later: (work: Promise<void>) => void,
): void {
  const save = (change: () => void): void => {
    try {
      store.transaction(change);
    } catch (error) {
      report(error);
    }
  };
  const present = ({ id, preferredLocale }: Guild): void => save(() => platform.serverPresent(id, preferredLocale));
  client.once(Events.ClientReady, ({ guilds }) => {
    // Until now servers arrived in bursts, which one commit takes in at less cost.
    client.on(Events.GuildAvailable, present);
    save(() => {
      for (const guild of guilds.cache.values()) {
        if (guild.available) platform.serverPresent(guild.id, guild.preferredLocale);
        else platform.serverUnavailable(guild.id);
      }
    });
  });
  // Also after a lost session, in which Discord does not say what was missed.
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds, shard: [shard, shards] = [0, 1] }: GatewayReadyDispatchData) => {
    const ids = new Set(guilds.map(({ id }) => id));
    const isOnShard = (id: string): boolean => ShardClientUtil.shardIdForGuildId(id, shards) === shard;
    client.guilds.cache.sweep(({ id }) => isOnShard(id) && !ids.has(id));
    save(() => platform.onlyInServers(ids, isOnShard));
  });
  client.on(Events.GuildCreate, present);
  client.on(Events.GuildUpdate, (_, guild) => present(guild));
  client.on(Events.GuildUnavailable, ({ id }) => save(() => platform.serverUnavailable(id)));
  // An outage is another event, so this one means that the bot was removed.
  client.on(Events.GuildDelete, ({ id }) => save(() => platform.serverRemoved(id)));
  const lose = async (channelIds: readonly string[]): Promise<void> => {
    for (const id of channelIds) {
      save(() => platform.channelLost(id));
      await letOthersIn();
    }
  };
  client.on(Events.ChannelDelete, (channel) => {
    // A game from version 0.1 does not know its thread's parent.
    const threads = "threads" in channel ? channel.threads.cache.keys() : [];
    later(lose([channel.id, ...threads]));
  });
  client.on(Events.ThreadDelete, ({ id }) => save(() => platform.channelLost(id)));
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
