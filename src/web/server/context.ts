import type { Place, World } from "../../games/index.ts";
import type { RenderJob } from "../../render/picture.ts";
import type { Services } from "../../services.ts";

/** What the web front end is given. */
export interface WebContext {
  readonly services: Services;
  readonly now: () => number;
  readonly log: World["log"];
  /** Draws a link's preview. There is none if the queue is full. */
  readonly paint: (job: RenderJob) => Promise<Uint8Array | undefined>;
  /** Signs links. It must outlast a restart, and stay out of the database. */
  readonly key: string;
  /** Asks the chat platform whether someone is in a server. It rejects if that cannot be found out. */
  readonly isMember: (guildId: string, userId: string) => Promise<boolean>;
  /** Likewise, what they are called there. */
  readonly nameOf: (guildId: string, userId: string) => Promise<string>;
  /** Likewise, whether they can see a channel or a thread. */
  readonly canSee: (guildId: string, userId: string, place: Place) => Promise<boolean>;
}
