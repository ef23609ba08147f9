import { SECOND } from "../util/durations.ts";
import type { Call } from "./routes.ts";

const GLOBAL = { requests: 50, window: SECOND };
const CHANNEL = { requests: 5, window: 5 * SECOND };

export interface Allowance {
  /** Seconds to wait, if the request is refused. */
  readonly retryAfter?: number;
  readonly headers: Record<string, string>;
}

/** Discord's 50 requests a second, and its five messages and five edits in five seconds for each channel. */
export class RateLimits {
  private readonly windows = new Map<string, { opened: number; used: number }>();

  /** With a `haste` above 1, the limits last that much less. */
  constructor(private readonly haste: number) {}

  admit({ method, path }: Call): Allowance {
    const global = this.spend("global", GLOBAL);
    if (global.remaining < 0)
      return { retryAfter: global.wait, headers: { "x-ratelimit-global": "true", "x-ratelimit-scope": "global" } };
    const [, messages] = /^(\/channels\/\d+\/messages)(\/\d+)?$/.exec(path) ?? [];
    if (!messages || (method !== "POST" && method !== "PATCH")) return { headers: {} };
    const { remaining, wait } = this.spend(method + messages, CHANNEL);
    const headers = {
      "x-ratelimit-bucket": `${method}-messages`,
      "x-ratelimit-limit": String(CHANNEL.requests),
      "x-ratelimit-remaining": String(Math.max(0, remaining)),
      "x-ratelimit-reset-after": String(wait),
    };
    return { headers, retryAfter: remaining < 0 ? wait : undefined };
  }

  private spend(key: string, { requests, window: full }: typeof GLOBAL): { remaining: number; wait: number } {
    const window = full / this.haste;
    const now = performance.now();
    const old = this.windows.get(key);
    const current = old && now - old.opened < window ? old : { opened: now, used: 0 };
    this.windows.set(key, current);
    return { remaining: requests - ++current.used, wait: Math.ceil(current.opened + window - now) / SECOND };
  }
}
