// Loaded into the bot by the `stalls` benchmark. At each SIGUSR2 it prints the longest time since the last one for which the
// main thread did not come back to its event loop: by the clock, and in CPU time, which a busy machine does not inflate.
import { readFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

const read = () => [performance.now(), Number(readFileSync("/proc/thread-self/schedstat", "utf8").split(" ")[0]) / 1e6];

if (isMainThread) {
  let last = read();
  let longest = [0, 0];
  let asked = 0;
  const look = () => {
    const now = read();
    longest = longest.map((time, n) => Math.max(time, now[n] - last[n]));
    last = now;
  };
  setInterval(look, 1).unref();
  process.on("SIGUSR2", () => {
    // What ran just before the signal belongs to the job that has ended.
    look();
    console.log(`stall ${++asked}: ${longest.map(Math.round).join(" ")}`);
    longest = [0, 0];
  });
}
