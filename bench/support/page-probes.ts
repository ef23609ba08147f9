// How the touch board is slowed and timed.

import { sum } from "../../src/engine/lists.ts";

const SLOWDOWN = 4;

/** Slows a page, and gives it the probes. tsx wraps functions in `__name`, which a browser lacks. */
export async function slowDown({ page, devTools }) {
  await page.addInitScript(`{ const __name = (it) => it; (${probes.toString()})(); }`);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

/**
 * What the probes time during `run`, in milliseconds. Chromium slows only the page's own thread, so each job of the
 * worker is charged as many times its CPU time, where that is more than it took.
 */
export async function timesOf(browser, page, run) {
  await browser.startTracing(page, { categories: ["devtools.timeline", "blink.user_timing"] });
  await run();
  const times = await page.evaluate("Promise.all(times.splice(0))");
  const { traceEvents: events } = JSON.parse(await browser.stopTracing());
  const workers = events.filter(({ args }) => args?.name === "DedicatedWorker thread").map(({ tid }) => tid);
  const jobs = events.filter(({ name, tid }) => name === "HandlePostMessage" && workers.includes(tid));
  if (jobs.length === 0) throw new Error("The trace has none of the worker's jobs");
  return times.map(({ id, drawn, shown }) => {
    const [from, to] = ["b", "e"].map((phase) => events.find(({ name, ph }) => name === id && ph === phase).ts);
    const awaited = jobs.filter(({ ts, dur }) => ts + dur > from && ts + dur <= to);
    const owed = sum(awaited, ({ dur, tdur = 0 }) => Math.max(0, tdur * SLOWDOWN - dur)) / 1000;
    return { drawn: drawn + owed, shown: shown + owed };
  });
}

/**
 * Runs in the page. Once the sheet and every square of the map in sight hold a preview, a mark is added to the same
 * frame. Chromium's Element Timing says when that frame was drawn, and when it was on screen.
 */
function probes() {
  let check;
  const attributeFilter = ["data-ready", "aria-busy"];
  new MutationObserver(() => check?.()).observe(document, { subtree: true, attributeFilter });

  const time = async (since, isDone) => {
    await new Promise((done) => {
      check = () => isDone() && done();
      check();
    });
    const id = `timed ${since}`;
    performance.measure(id, { start: since });
    const mark = Object.assign(document.createElement("i"), { textContent: "." });
    mark.setAttribute("elementtiming", "");
    mark.style.cssText = "position: fixed; top: 0; z-index: 9; contain: strict; width: 9px; height: 20px";
    document.body.append(mark);
    const [entry] = await new Promise((done) => {
      const observer = new PerformanceObserver((list) => done(list.getEntries(), observer.disconnect()));
      observer.observe({ type: "element" });
    });
    mark.remove();
    return { id, drawn: entry.paintTime - since, shown: entry.presentationTime - since };
  };
  window.usable = time(0, () => document.querySelector(".map[data-ready=true]"));

  window.times = [window.usable];
  let [lifted, panning] = [0, false];
  const timePreview = () => window.times.push(time(lifted, () => !document.querySelector(".plane[aria-busy]")));
  addEventListener("pointerdown", () => (panning = false), true);
  addEventListener("touchmove", () => (panning = true), true);
  // These come after the page's own listeners.
  void window.usable.then(() => {
    addEventListener("pointerup", ({ timeStamp, target }) => {
      lifted = timeStamp;
      if (target.closest(".map") && !panning) timePreview();
    });
    return addEventListener("click", (event) => {
      if (event.composedPath().some((it) => it.dataset?.card)) timePreview();
    });
  });
}
