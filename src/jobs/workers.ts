import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { Choice, Question } from "../ai/levels.ts";
import type { World } from "../games/index.ts";
import type { RenderJob } from "../render/picture.ts";
import { MINUTE } from "../util/durations.ts";
import type { Draw } from "./picture-queue.ts";

export interface Workers {
  readonly draw: Draw;
  /** How many pictures can be drawn at once. */
  readonly painters: number;
  readonly think: World["think"];
  readonly stop: () => Promise<unknown>;
}

interface Pool<Task, Answer> {
  readonly run: (task: Task) => Promise<Answer>;
  readonly stop: () => Promise<void>;
}

interface PoolShape {
  readonly threads: number;
  readonly niceIncrement: number;
  readonly youngHeapMb: number;
}

/** A worker that takes longer is taken to be stuck, and is replaced. */
const TASK_TIMEOUT = MINUTE;

/** Pools apart for pictures and for thinking, so that neither waits for the other, and both yield to the main thread. */
export function startWorkers(onError: (error: unknown) => void): Workers {
  const painters = Math.min(4, Math.max(2, availableParallelism() - 1));
  const painting = startPool<RenderJob, Uint8Array>(
    new URL("../render/draw.js", import.meta.url),
    // A small heap is collected often, which is what returns a finished picture's memory.
    { threads: painters, niceIncrement: 5, youngHeapMb: 4 },
    onError,
  );
  const thinking = startPool<Question, Choice>(
    new URL("../ai/choose.js", import.meta.url),
    { threads: 1, niceIncrement: 10, youngHeapMb: 24 },
    onError,
  );
  return {
    painters,
    draw: painting.run,
    think: thinking.run,
    stop: () => Promise.all([painting.stop(), thinking.stop()]),
  };
}

export function startPool<Task, Answer>(
  module: URL,
  { threads, niceIncrement, youngHeapMb }: PoolShape,
  onError: (error: unknown) => void,
): Pool<Task, Answer> {
  const pool = new Piscina<Task, Answer>({
    filename: module.href,
    minThreads: threads,
    maxThreads: threads,
    niceIncrement,
    // A worker that waits on atomics never turns its event loop, and so never frees its canvases.
    atomics: "disabled",
    resourceLimits: { maxYoungGenerationSizeMb: youngHeapMb, maxOldGenerationSizeMb: 256 },
  });
  pool.on("error", onError);
  const loaded = Promise.allSettled(pool.threads.map((it) => Promise.race([once(it, "message"), once(it, "exit")])));
  return {
    run: (task) => pool.run(task, { signal: AbortSignal.timeout(TASK_TIMEOUT) }),
    // Node can abort the whole process if a worker is ended while it loads its modules.
    stop: () => loaded.then(() => pool.destroy()),
  };
}
