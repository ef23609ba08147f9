// Firefox and WebKit as a system installs them, behind the few calls that a turn needs. Playwright drives only its own builds.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { freePort } from "../support/ports.ts";
import { tempFolder } from "../support/table.ts";
import { findProgram } from "./programs.ts";

const WINDOW = { width: 500, height: 860 };
const STARTING = 90_000;

/** WebDriver's words for pressing at the first point, and letting go at the last. */
function strokeThrough(points) {
  const [first, ...rest] = points.map(({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
  const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
  return [{ type: "pointer", id: "mouse", actions }];
}

/** Starts a program that ends with the test. */
function start(program, options, settings) {
  const child = spawn(program, options, settings);
  const ended = once(child, "exit");
  onTestFinished(() => {
    child.kill();
    return ended;
  }, STARTING);
  return child;
}

/** Over WebDriver BiDi. */
export async function openFirefox() {
  const [program, profile, port] = [findProgram("FIREFOX", ["firefox-esr", "firefox"]), tempFolder(), await freePort()];
  const options = ["--headless", "--no-remote", "--profile", profile, `--remote-debugging-port=${port}`];
  start(program, options, { env: { ...process.env, HOME: profile }, stdio: "ignore" });
  const socket = await vi.waitFor(async () => {
    const tried = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(tried, "open");
    return tried;
  }, STARTING);

  const answers = new EventEmitter();
  socket.on("message", (data) => answers.emit(String(JSON.parse(data).id), JSON.parse(data)));
  let asked = 0;
  const ask = async (method, params) => {
    socket.send(JSON.stringify({ id: ++asked, method, params }));
    const [{ result, error, message }] = await once(answers, String(asked));
    if (error || result.exceptionDetails) throw new Error(`${method}: ${message ?? result.exceptionDetails.text}`);
    return result;
  };
  await ask("session.new", { capabilities: {} });
  const { context } = await ask("browsingContext.create", { type: "tab" });
  await ask("browsingContext.setViewport", { context, viewport: WINDOW });
  return {
    visit: (url) => ask("browsingContext.navigate", { context, url, wait: "complete" }),
    async run(script) {
      const expression = `Promise.resolve(${script}).then((value = null) => JSON.stringify(value))`;
      const { result } = await ask("script.evaluate", { target: { context }, expression, awaitPromise: true });
      return JSON.parse(result.value);
    },
    stroke: (points) => ask("input.performActions", { context, actions: strokeThrough(points) }),
    screenshot: async () => Buffer.from((await ask("browsingContext.captureScreenshot", { context })).data, "base64"),
  };
}

/** Over classic WebDriver. WebKitGTK has no headless mode, so it gets a screen of its own. */
export async function openWebKit() {
  const [driver, xvfb] = [findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]), findProgram("XVFB", ["Xvfb"])];
  const screen = start(xvfb, ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [[display], port] = await Promise.all([once(screen.stdout, "data"), freePort()]);
  const env = { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
  start(driver, [`--port=${port}`], { env, stdio: "ignore" });

  const ask = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  };
  await vi.waitFor(() => ask("GET", "/status"), STARTING);
  const session = `/session/${(await ask("POST", "/session", { capabilities: {} })).sessionId}`;
  onTestFinished(() => ask("DELETE", session), STARTING);
  await ask("POST", `${session}/window/rect`, WINDOW);
  return {
    visit: (url) => ask("POST", `${session}/url`, { url }),
    run: (script) => ask("POST", `${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    stroke: (points) => ask("POST", `${session}/actions`, { actions: strokeThrough(points) }),
    screenshot: async () => Buffer.from(await ask("GET", `${session}/screenshot`), "base64"),
  };
}
