import { EventEmitter, once } from "node:events";
import { availableParallelism } from "node:os";
import type { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { Piscina } from "piscina";
import type { Choice, Question } from "../ai/levels.ts";
import type { Puzzle } from "../ai/puzzles/generate.ts";
import type { ReviewPart, ReviewTask } from "../ai/review.ts";
import { must } from "../engine/lists.ts";
import type { World } from "../games/index.ts";
import { TookTooLong } from "../games/index.ts";
import type { RenderJob } from "../render/picture.ts";
import { MINUTE, SECOND } from "../util/durations.ts";
import type { Draw } from "./picture-queue.ts";

export interface Workers {
  readonly draw: Draw;
  /** How many pictures can be drawn at once. */
  readonly painters: number;
  readonly think: World["think"];
  readonly review: World["review"];
  readonly puzzle: World["puzzle"];
  readonly mapmaker: World["mapmaker"];
  readonly stop: () => Promise<unknown>;
}

interface Pool<Task, Answer> {
  /** Calls the module's default export. */
  readonly run: (task: Task) => Promise<Answer>;
  /** Gives a way to call another. */
  readonly entry: <OwnAnswer>(name: string) => (task: unknown) => Promise<OwnAnswer>;
  readonly stop: () => Promise<void>;
}

interface PoolShape {
  readonly threads: number;
  readonly niceIncrement: number;
  readonly youngHeapMb: number;
  /** A thread starts when there is work for it, and ends after this long without any. */
  readonly idleTimeout?: number;
}

/** A worker that takes longer, not counting the wait for it, is taken to be stuck, and is replaced. */
const TASK_TIMEOUT = MINUTE;
/** A painter takes its caches with it, so it outlasts a player's pause for thought. */
const PAINTER_IDLE = 2 * MINUTE;
const THINKER_IDLE = 30 * SECOND;

/** Pools apart for pictures, thinking, reviews and maps, so that none waits for another, and all yield to the main thread. */
export function startWorkers(onError: (error: unknown) => void): Workers {
  const cores = availableParallelism();
  // One of them is a reserve.
  const painters = 1 + Math.min(3, Math.max(1, cores - 1));
  const painting = startPool<RenderJob, Uint8Array>(
    new URL("../render/draw.js", import.meta.url),
    // A small heap is collected often, which is what returns a finished picture's memory.
    { threads: painters, niceIncrement: 5, youngHeapMb: 4, idleTimeout: PAINTER_IDLE },
    onError,
  );
  const thinking = startPool<Question, Choice>(
    new URL("../ai/choose.js", import.meta.url),
    { threads: Math.min(3, Math.max(1, cores - 2)), niceIncrement: 10, youngHeapMb: 24 },
    onError,
  );
  const reviewing = startPool<ReviewTask, ReviewPart>(
    new URL("../ai/reviewer.js", import.meta.url),
    { threads: 1, niceIncrement: 19, youngHeapMb: 24 },
    onError,
  );
  // Autocomplete has three seconds, so a name is not looked up behind a map that is being made.
  const atlas = new URL("../atlas/worker.js", import.meta.url);
  const lookingUp = startPool(
    atlas,
    { threads: 1, niceIncrement: 5, youngHeapMb: 8, idleTimeout: PAINTER_IDLE },
    onError,
  );
  const mapping = startPool(atlas, { threads: 1, niceIncrement: 19, youngHeapMb: 24 }, onError);
  const puzzling = startPool<string, Puzzle>(
    new URL("./puzzle-worker.js", import.meta.url),
    { threads: 1, niceIncrement: 19, youngHeapMb: 24 },
    onError,
  );
  // Everyone who asks for a day while it is being made waits for the same work.
  const puzzles = new LRUCache<string, Puzzle>({
    max: 40,
    ttl: 1,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: puzzling.run,
  });
  return {
    painters,
    puzzle: (date) => puzzles.forceFetch(date),
    draw: painting.run,
    think: thinking.run,
    review: reviewing.run,
    mapmaker: {
      suggest: lookingUp.entry("suggest"),
      find: lookingUp.entry("find"),
      generate: mapping.entry("generate"),
      playtest: mapping.entry("playtest"),
    },
    stop: () => Promise.all([painting, thinking, reviewing, lookingUp, mapping, puzzling].map((pool) => pool.stop())),
  };
}

export function startPool<Task, Answer>(
  module: URL,
  { threads, niceIncrement, youngHeapMb, idleTimeout = THINKER_IDLE }: PoolShape,
  onError: (error: unknown) => void,
): Pool<Task, Answer> {
  const pool = new Piscina({
    filename: module.href,
    minThreads: 0,
    idleTimeout,
    maxThreads: threads,
    // Only Linux has a priority for each thread. macOS would slow the whole process, and Windows refuses these values.
    niceIncrement: process.platform === "linux" ? niceIncrement : 0,
    // A worker that waits on atomics never turns its event loop, and so never frees its canvases.
    atomics: "disabled",
    resourceLimits: { maxYoungGenerationSizeMb: youngHeapMb, maxOldGenerationSizeMb: 256 },
  });
  pool.on("error", onError);
  const loading = new WeakMap<Worker, Promise<unknown>>();
  const loaded = (thread: Worker): Promise<unknown> => {
    if (!loading.has(thread))
      loading.set(
        thread,
        Promise.race([once(thread, "message"), once(thread, "exit")]).catch(() => {}),
      );
    return must(loading.get(thread));
  };
  const allLoaded = (): Promise<unknown> => Promise.all(pool.threads.map(loaded));
  const inTurn = pLimit(threads);
  const run = async <T>(task: unknown, name: string): Promise<T> => {
    const signal = new EventEmitter();
    let stuck = false;
    const timer = setTimeout(() => {
      stuck = true;
      signal.emit("abort");
    }, TASK_TIMEOUT).unref();
    const answer = pool.run(task, { signal, name }).finally(() => clearTimeout(timer));
    void allLoaded();
    return answer.catch((error: unknown) => Promise.reject(stuck ? new TookTooLong() : error));
  };
  return {
    run: (task) => inTurn(() => run(task, "default")),
    entry: (name) => (task) => inTurn(() => run(task, name)),
    // Node can abort the whole process if a worker is ended while it loads its modules.
    stop: () => allLoaded().then(() => pool.destroy()),
  };
}
