// How the touch board is slowed and timed.

/** A call as a script. tsx wraps functions in `__name`, which a browser lacks. */
function scriptOf(run, argument) {
  return `{ const __name = (it) => it; (${run})(${argument}); }`;
}

export const PROBES = scriptOf(probes);

/** Chromium slows only the page's own thread. So the worker waits out the rest of each job before it answers. */
export async function slowDown(devTools, rate) {
  await devTools.send("Emulation.setCPUThrottlingRate", { rate });
  devTools.on("Fetch.requestPaused", async ({ requestId, responseHeaders }) => {
    const { body, base64Encoded } = await devTools.send("Fetch.getResponseBody", { requestId });
    const script = Buffer.from(body, base64Encoded ? "base64" : "utf8").toString();
    await devTools.send("Fetch.fulfillRequest", {
      requestId,
      responseCode: 200,
      responseHeaders: responseHeaders.filter(({ name }) => !/^content-(length|encoding)$/i.test(name)),
      body: Buffer.from(scriptOf(dawdle, rate) + script).toString("base64"),
    });
  });
  await devTools.send("Fetch.enable", { patterns: [{ urlPattern: "*/worker-*.js", requestStage: "Response" }] });
}

/** Runs in the worker. It sleeps rather than spins, as a phone has more cores than a small server. */
function dawdle(rate) {
  const post = postMessage.bind(self);
  const arrivals = [];
  let free = 0;
  addEventListener("message", () => arrivals.push(performance.now()));
  self.postMessage = (...answer) => {
    const now = performance.now();
    const began = arrivals.shift();
    free = Math.max(began, free) + (now - began) * rate;
    setTimeout(() => post(...answer), Math.ceil(free - now));
  };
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
    const mark = Object.assign(document.createElement("i"), { textContent: "." });
    mark.setAttribute("elementtiming", "");
    mark.style.cssText = "position: fixed; top: 0; z-index: 9; contain: strict; width: 9px; height: 20px";
    document.body.append(mark);
    const [entry] = await new Promise((done) => {
      const observer = new PerformanceObserver((list) => done(list.getEntries(), observer.disconnect()));
      observer.observe({ type: "element" });
    });
    mark.remove();
    return { drawn: entry.paintTime - since, shown: entry.presentationTime - since };
  };
  window.usable = time(0, () => document.querySelector(".map[data-ready=true]"));

  window.previews = [];
  let [lifted, panning] = [0, false];
  const timePreview = async () =>
    window.previews.push(await time(lifted, () => !document.querySelector(".plane[aria-busy]")));
  addEventListener("pointerdown", () => (panning = false), true);
  addEventListener("touchmove", () => (panning = true), true);
  // These come after the page's own listeners.
  void window.usable.then(() => {
    addEventListener("pointerup", ({ timeStamp, target }) => {
      lifted = timeStamp;
      if (target.closest(".map") && !panning) void timePreview();
    });
    return addEventListener("click", (event) => {
      if (event.composedPath().some((it) => it.dataset?.card)) void timePreview();
    });
  });
}
