import { LRUCache } from "lru-cache";
import { maxBy, sum } from "../engine/lists.ts";
import { fingerprint } from "../render/fingerprint.ts";
import type { RenderJob } from "../render/picture.ts";
import { MINUTE, SECOND } from "../util/durations.ts";

export type Draw = (job: RenderJob) => Promise<Uint8Array>;

export interface PaintOrder {
  /** Servers take turns, so that a busy one cannot starve the others. */
  readonly guildId: string;
  /** Goes ahead of its server's other pictures. */
  readonly urgent?: boolean;
  /** Asked when its turn comes: a picture that has been superseded is never drawn. */
  readonly wanted?: () => boolean;
  /** May be dropped from a full queue, as its reader can ask again. */
  readonly expendable?: boolean;
}

interface Waiting extends PaintOrder {
  readonly job: RenderJob;
  readonly key: string;
  readonly resolve: (bytes: Uint8Array | undefined) => void;
  readonly reject: (error: unknown) => void;
}

const CACHE_BYTES = 16 * 1024 * 1024;
/** With more pictures than this ahead, about half a second of drawing, a message goes out first and its picture follows. */
const LONGEST_WAIT = 24;
/** Keeps memory level however long an overload lasts. */
const MOST_WAITING = 100;
/** After a picture that took this long, its server is costly for a while. */
const COSTLY = SECOND;
/** In milliseconds, for a picture that is still being drawn. */
const SLOW = 250;

/**
 * Queues pictures for a few workers, and remembers the latest ones. Each worker has caches of its own to fill, so the last
 * is a reserve. It draws for other servers while a slow picture, or a costly server's, takes up another.
 */
export class PictureQueue {
  drawn = 0;
  private readonly cache = new LRUCache<string, Uint8Array>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (it) => it.length,
  });
  private readonly queues = new Map<string, Waiting[]>();
  private readonly costly = new LRUCache<string, true>({ max: 1000, ttl: 10 * MINUTE });
  private readonly running = new Set<Waiting>();
  private readonly slow = new WeakSet<Waiting>();

  constructor(
    private readonly draw: Draw,
    private readonly workers: number,
    private readonly clock: () => number = () => performance.now(),
  ) {}

  get waiting(): number {
    return sum([...this.queues.values()], (queue) => queue.length);
  }

  /** Whether a new picture for this server would keep its message waiting. */
  isBusy({ guildId, urgent }: PaintOrder): boolean {
    const turns = 1 + (urgent ? 0 : (this.queues.get(guildId)?.length ?? 0));
    const ahead = (queue: readonly Waiting[]): number =>
      urgent ? queue.filter((job) => job.urgent).length : Math.min(queue.length, turns);
    const sharing = [...this.queues].filter(([id]) => this.costly.has(guildId) || !this.costly.has(id));
    return sum(sharing, ([, queue]) => ahead(queue)) > LONGEST_WAIT;
  }

  /** Resolves to undefined if the picture was dropped, or no longer wanted. */
  paint(job: RenderJob, order: PaintOrder): Promise<Uint8Array | undefined> {
    const key = fingerprint(job);
    const cached = this.cache.get(key);
    if (cached) return Promise.resolve(cached);
    return new Promise((resolve, reject) => {
      const queue = this.queues.get(order.guildId) ?? [];
      const entry = { ...order, job, key, resolve, reject };
      queue.splice(order.urgent ? queue.findLastIndex(({ urgent }) => urgent) + 1 : queue.length, 0, entry);
      this.queues.set(order.guildId, queue);
      if (this.waiting > MOST_WAITING) this.dropOne();
      this.startJobs();
    });
  }

  /** Drops the oldest expendable picture of the server that has the most waiting. */
  private dropOne(): void {
    const candidates = [...this.queues].filter(([, jobs]) => jobs.some(({ expendable }) => expendable));
    const [guildId, queue] = maxBy(candidates, ([, jobs]) => jobs.length) ?? [];
    if (guildId === undefined || !queue) return;
    const oldest = queue.findIndex(({ expendable }) => expendable);
    queue.splice(oldest, 1)[0]?.resolve(undefined);
    if (queue.length === 0) this.queues.delete(guildId);
  }

  private startJobs(): void {
    for (let next = this.nextJob(); next; next = this.nextJob()) this.start(next);
  }

  private start(job: Waiting): void {
    this.running.add(job);
    const timer = setTimeout(() => {
      this.slow.add(job);
      this.startJobs();
    }, SLOW).unref();
    void this.run(job)
      .then(job.resolve, job.reject)
      .finally(() => {
        clearTimeout(timer);
        this.running.delete(job);
        this.startJobs();
      });
  }

  private nextJob(): Waiting | undefined {
    const usual = Math.max(1, this.workers - 1);
    const heavy = [...this.running].filter((job) => this.slow.has(job) || this.costly.has(job.guildId));
    if (this.running.size >= (heavy.length > 0 ? this.workers : usual)) return undefined;
    const isHeavy = (id: string): boolean => this.costly.has(id) || heavy.some((job) => job.guildId === id);
    const queues = [...this.queues].filter(([id]) => heavy.length < usual || !isHeavy(id));
    const [guildId, queue] = queues.find(([, jobs]) => jobs[0]?.urgent) ?? queues[0] ?? [];
    if (guildId === undefined || !queue) return undefined;
    // Putting it back at the end of the Map is what makes servers take turns.
    this.queues.delete(guildId);
    if (queue.length > 1) this.queues.set(guildId, queue);
    return queue.shift();
  }

  private async run({ job, key, wanted, guildId }: Waiting): Promise<Uint8Array | undefined> {
    if (wanted && !wanted()) return undefined;
    const cached = this.cache.get(key);
    if (cached) return cached;
    const began = this.clock();
    const bytes = await this.draw(job);
    if (this.clock() - began > COSTLY) this.costly.set(guildId, true);
    this.drawn++;
    this.cache.set(key, bytes);
    return bytes;
  }
}
