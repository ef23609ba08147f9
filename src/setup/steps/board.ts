import { once } from "node:events";
import { explanationOf } from "../../bot/failures.ts";
import { checkBoard } from "../../bot/probe.ts";
import { isLinkable, readSettings, withScheme } from "../../bot/settings.ts";
import { TUNNELS, type Tunnel, type TunnelName, wordTunnel } from "../../bot/tunnel.ts";
import { must } from "../../engine/lists.ts";
import { portIfFree } from "../../listen.ts";
import { type Phrase, say, type Text } from "../../text/phrase.ts";
import { link, type Page, part, type Step } from "../dialogue.ts";
import type { Session } from "../session.ts";

const PORTS_TRIED = 20;

/** Offers the touch board, and sees that the chosen way to it works. */
export async function offerBoard(session: Session): Promise<Step> {
  const { dialogue, file, progress } = session;
  const title = say("setup.board.title");
  const why = part("text", say("setup.board.why"));
  const fixed = (["PUBLIC_URL", "TUNNEL"] as const).find((name) => file.isFixed(name));
  if (fixed) {
    const parts = [why, part("good", say("setup.board.fixed", { name: fixed }))];
    await dialogue.choose({ step: "board", title, parts }, [{ value: "next", label: say("setup.next"), main: true }]);
    return "finish";
  }
  const { PUBLIC_URL, TUNNEL } = file.read();
  const current = PUBLIC_URL ?? TUNNEL;
  const way = await dialogue.choose({ step: "board", title, parts: [why, part("hint", say("setup.board.traffic"))] }, [
    ...(current ? [{ value: "keep", label: say("setup.board.keep"), details: current } as const] : []),
    ...(["tailscale", "cloudflared", "own", "none"] as const).map((value) => ({
      value,
      label: say(`setup.board.${value}`),
      details: say(`setup.board.${value}-details`),
    })),
  ]);
  const { DISCORD_TOKEN } = progress.answers;
  const unchanged = DISCORD_TOKEN ? { DISCORD_TOKEN } : {};
  progress.answers = way === "keep" ? unchanged : { ...unchanged, PUBLIC_URL: "", TUNNEL: "" };
  if (way === "keep" || way === "none" || !way) return "finish";
  await findFreePort(session);
  return (await (way === "own" ? tryAddress(session) : tryTunnel(session, way))) ? "finish" : "board";
}

/** Many programs like port 8080, and nobody should have to know that. */
async function findFreePort(session: Session): Promise<void> {
  await session.makeRoom();
  const { WEB_PORT } = session.settings;
  for (let port = WEB_PORT; port > 0 && port < WEB_PORT + PORTS_TRIED; port++) {
    if ((await portIfFree(port)) === 0) continue;
    if (port !== WEB_PORT) session.progress.answers.WEB_PORT = String(port);
    return;
  }
}

async function tryTunnel(session: Session, name: TunnelName): Promise<boolean> {
  const { dialogue } = session;
  const page = (...parts: Page["parts"]): Page => ({ step: "board", title: say(`setup.board.${name}`), parts });
  session.progress.answers.TUNNEL = name;
  for (;;) {
    dialogue.show(page(part("waiting", say("setup.starting"))));
    const tunnel = must((await session.runBot()).touchBoard?.tunnel);
    const { is } = tunnel.state;
    const over = new AbortController();
    const choices = [
      ...(is === "up" ? [{ value: "next", label: say("setup.next"), main: true }] : []),
      ...(is === "missing" || is === "down" ? [{ value: "retry", label: say("setup.retry"), main: true }] : []),
      { value: "back", label: say("setup.board.other") },
    ];
    const chosen = dialogue.choose(page(...describe(tunnel)), choices, over.signal);
    const outcome = await Promise.race([chosen, once(tunnel, "change", over)]).finally(() => over.abort());
    if (outcome === "next") return true;
    if (outcome === "retry" || outcome === "back") await session.stopBot();
    if (outcome === "back") return false;
  }
}

function describe(tunnel: Tunnel): Page["parts"] {
  const { name, state } = tunnel;
  switch (state.is) {
    case "starting":
      return [part("waiting", wordTunnel(tunnel))];
    case "up":
      return [part("good", wordTunnel(tunnel)), name === "cloudflared" && part("warning", say("setup.board.changes"))];
    case "waiting":
      return [link(say("setup.board.allow"), state.url), part("waiting", say("setup.board.await-allow"))];
    case "down":
      return [part("bad", wordTunnel(tunnel)), name === "tailscale" && part("text", say("setup.board.sign-in"))];
    case "missing":
      return [
        part("warning", say("setup.board.missing", { program: name })),
        link(say("setup.board.get", { program: name }), TUNNELS[name].download),
        part("text", say(`setup.board.install-${name}`)),
        part("hint", say("setup.board.new-terminal")),
      ];
  }
}

async function tryAddress(session: Session): Promise<boolean> {
  const { dialogue, progress } = session;
  const { WEB_HOST, WEB_PORT } = session.settings;
  const how = part("text", say("setup.own.how", { target: `${WEB_HOST}:${WEB_PORT}` }));
  const page = (...parts: Page["parts"]): Page => ({ step: "board", title: say("setup.board.own"), parts });
  let [typed, problem]: [string, Text | undefined] = ["", undefined];
  for (;;) {
    const field = { label: say("setup.own.field"), value: typed, example: "https://trains.example.org" };
    [typed = ""] = await dialogue.fill(page(how, problem !== undefined && part("bad", problem)), [field]);
    if (typed.trim() === "") return false;
    const url = readAddress(typed, "PUBLIC_URL");
    problem = typeof url === "string" ? undefined : url;
    if (typeof url !== "string") continue;

    progress.answers.PUBLIC_URL = url;
    dialogue.show(page(part("waiting", say("setup.own.checking", { url }))));
    await session.runBot();
    const finding = await checkBoard(url, session.settings).then(
      (report) => part("good", report),
      (error: unknown) => part("bad", must(explanationOf(error))),
    );
    const works = finding.kind === "good";
    const choice = await dialogue.choose(page(finding), [
      ...(works ? [] : [{ value: "retry", label: say("setup.retry"), main: true }]),
      { value: "next", label: say(works ? "setup.next" : "setup.own.anyway"), main: works },
      { value: "back", label: say("setup.board.other") },
    ]);
    if (choice !== "retry") return choice === "next";
  }
}

/** An address as people type it, often without its `https://`; or what is wrong with it. */
export function readAddress(typed: string, setting: "PUBLIC_URL" | "PRIVACY_URL"): string | Phrase {
  const whole = withScheme(typed.trim());
  try {
    const url = must(readSettings({ [setting]: whole })[setting]);
    return isLinkable(url) ? url : say("setup.no-dot");
  } catch {
    return say("setup.not-an-address", { expected: say(`setting.${setting}`) });
  }
}
