import { LRUCache } from "lru-cache";
import { MINUTE, SECOND } from "../../util/durations.ts";

export const MOST_BOARDS = 5000;
export const MOST_BOARDS_PER_PERSON = 12;
/** Boards, and the connections that fetch the page. */
export const MOST_CONNECTIONS = MOST_BOARDS + 1000;
/** A board with this many bytes unread is dropped, and catches up when it connects again. */
export const LARGEST_BACKLOG = 512 * 1024;

/** For each address. */
export const REQUEST_RATE = { max: 600, timeWindow: MINUTE };
export const ENTRY_RATE = { max: 60, timeWindow: MINUTE };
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
