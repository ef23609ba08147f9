const MOST_PER_PERSON = 8;
const MOST_PER_SERVER = 300;

/**
 * Runs each person's requests one after another, so that a double tap meets the result of the first, and a flood
 * slows only its dispatcher. Past a backlog, requests are turned away.
 */
export class Gate {
  private readonly tails = new Map<string, Promise<void>>();
  private readonly backlog = new Map<string, number>();

  isFull(userId: string, guildId: string): boolean {
    return (this.backlog.get(userId) ?? 0) >= MOST_PER_PERSON || (this.backlog.get(guildId) ?? 0) >= MOST_PER_SERVER;
  }

  async run(userId: string, guildId: string, work: () => Promise<void>): Promise<void> {
    const done = (this.tails.get(userId) ?? Promise.resolve()).then(work, work);
    this.tails.set(userId, done);
    try {
      await this.hold(userId, guildId, done);
    } finally {
      if (this.tails.get(userId) === done) this.tails.delete(userId);
    }
  }

  /** Counts work towards the backlog without making it wait. */
  async hold(userId: string, guildId: string, work: Promise<void>): Promise<void> {
    this.count(1, userId, guildId);
    try {
      await work;
    } finally {
      this.count(-1, userId, guildId);
    }
  }

  private count(change: number, ...ids: readonly string[]): void {
    for (const id of ids) {
      const waiting = (this.backlog.get(id) ?? 0) + change;
      if (waiting === 0) this.backlog.delete(id);
      else this.backlog.set(id, waiting);
    }
  }
}
