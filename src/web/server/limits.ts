import { LRUCache } from "lru-cache";
import { MINUTE, SECOND } from "../../util/durations.ts";

export const MOST_BOARDS = 5000;
export const MOST_BOARDS_PER_PERSON = 12;
const MOST_VISITORS = 3000;
/** Boards, visitors, and the connections that fetch a player's page. */
export const MOST_CONNECTIONS = MOST_BOARDS + MOST_VISITORS + 1000;
/** A board with this many bytes unread is dropped, and catches up when it connects again. */
export const LARGEST_BACKLOG = 512 * 1024;

/** For each address. */
export const REQUEST_RATE = { max: 600, timeWindow: MINUTE };
export const ENTRY_RATE = { max: 60, timeWindow: MINUTE };
/** Those who open a shared link. */
export const VISITORS = {
  /** For each address and route, counted apart from players' requests. */
  rate: { max: 240, timeWindow: MINUTE },
  /** Past so many waiting, more are asked to come back. Together they leave room for players' connections. */
  waiting: MOST_VISITORS,
  waitingPictures: 8,
  /** How many answers are kept, and how long one is given out before it is made again. */
  kept: 200,
  keptPictures: 24,
  freshFor: 5 * SECOND,
};

/** For each person, over all their boards. Opening one counts as a message. */
export const MESSAGE_RATE = { max: 150, timeWindow: 10 * SECOND };

export class MessageCounter {
  private readonly windows = new LRUCache<string, { count: number }>({
    max: MOST_BOARDS,
    ttl: MESSAGE_RATE.timeWindow,
  });

  /** Counts a message, and says whether it is within the rate. */
  allows(userId: string): boolean {
    let window = this.windows.get(userId);
    if (!window) {
      window = { count: 0 };
      this.windows.set(userId, window);
    }
    return ++window.count <= MESSAGE_RATE.max;
  }
}
