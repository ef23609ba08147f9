import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { channelLink, type REST, Routes } from "discord.js";
import { z } from "zod";
import { fetchApplication } from "../../bot/application.ts";
import { inviteLink } from "../../discord/permissions.ts";
import { bold, say, spaced, type Text } from "../../text/phrase.ts";
import { SECOND } from "../../util/durations.ts";
import { PARENTS } from "../checks/channel.ts";
import { examine } from "../checks/index.ts";
import { link, type Page, part, type Step } from "../dialogue.ts";
import type { Part } from "../page/protocol.ts";
import type { Session } from "../session.ts";

const POLL_INTERVAL = 2 * SECOND;

const named = z.object({ id: z.string(), name: z.string() });
const channels = z.array(named.extend({ type: z.number(), position: z.number().default(0) }));
type Named = z.infer<typeof named>;

interface Place {
  readonly server: Named;
  readonly channel: Named;
}

/** Gets the bot into a server, runs the checks in one of its channels, and has the host try a command and a button. */
export async function tryChannel(session: Session): Promise<Step> {
  const rest = session.rest();
  const invite = inviteLink((await fetchApplication(rest, session.settings)).id);
  for (;;) {
    const server = await pickServer(session, rest, invite);
    const channel = await pickChannel(session, rest, server);
    if (channel === "skip") return "board";
    if (channel === "invite") await awaitInvite(session, rest, invite, await serversOf(rest));
    else if (channel && (await passesChecks(session, channel, invite))) {
      await tryByHand(session, { server, channel });
      return "board";
    }
  }
}

function page(title: Text, ...parts: Page["parts"]): Page {
  return { step: "channel", title, parts };
}

async function serversOf(rest: REST): Promise<Named[]> {
  return z.array(named).parse(await rest.get(Routes.userGuilds()));
}

async function pickServer(session: Session, rest: REST, invite: string): Promise<Named> {
  for (;;) {
    const servers = await serversOf(rest);
    const choices = servers.map(({ id, name }) => ({ value: id, label: name }));
    if (servers.length === 0) await awaitInvite(session, rest, invite, servers);
    const id =
      servers.length > 1 ? await session.dialogue.choose(page(say("setup.server.title")), choices) : servers[0]?.id;
    const server = servers.find((it) => it.id === id);
    if (server) return server;
  }
}

/** Resolves once the bot is in a server that is not among `known`, or the host goes back to those. */
async function awaitInvite({ dialogue }: Session, rest: REST, invite: string, known: readonly Named[]): Promise<void> {
  const shown = page(
    say("setup.invite.title"),
    link(say("setup.invite.open"), invite),
    part("task", say("setup.invite.pick")),
    part("task", say("setup.invite.authorise")),
    part("hint", say("setup.invite.manager")),
    part("waiting", say("setup.invite.waiting")),
  );
  const over = new AbortController();
  const arrival = async (): Promise<void> => {
    while (!over.signal.aborted && (await serversOf(rest)).length <= known.length) await sleep(POLL_INTERVAL);
  };
  if (known.length === 0) {
    dialogue.show(shown);
    return arrival();
  }
  const back = dialogue.choose(shown, [{ value: "back", label: say("setup.back") }], over.signal);
  await Promise.race([arrival(), back]).finally(() => over.abort());
}

async function pickChannel(
  { dialogue }: Session,
  rest: REST,
  server: Named,
): Promise<Named | "invite" | "skip" | undefined> {
  const usable = channels
    .parse(await rest.get(Routes.guildChannels(server.id)))
    .filter(({ type }) => PARENTS.some((it: number) => it === type))
    .toSorted((a, b) => a.position - b.position);
  const shown = page(
    say("setup.channel.title"),
    part("good", say("setup.channel.arrived", { server: server.name })),
    part("text", say(usable.length > 0 ? "setup.channel.why" : "setup.channel.none")),
  );
  const choice = await dialogue.choose(shown, [
    ...usable.map(({ id, name }) => ({ value: id, label: `#${name}`, details: "" })),
    { value: "again", label: say("setup.channel.again") },
    { value: "invite", label: say("setup.channel.other-server") },
    { value: "skip", label: say("setup.skip") },
  ]);
  return choice === "invite" || choice === "skip" ? choice : usable.find(({ id }) => id === choice);
}

/** False if the host would rather pick another channel. */
async function passesChecks(session: Session, channel: Named, invite: string): Promise<boolean> {
  const { dialogue } = session;
  const title = say("setup.checks.title", { channel: channel.name });
  for (;;) {
    dialogue.show(page(title, part("waiting", say("setup.starting"))));
    // It registers the commands, which are among the things checked.
    await session.runBot();
    const findings: Part<Text>[] = [];
    for await (const { passed, name, report } of examine(session.settings, channel.id)) {
      findings.push(part(passed ? "good" : "bad", spaced([bold(name), report])));
      dialogue.show(page(title, ...findings, part("waiting", say("setup.checks.running"))));
    }
    if (findings.every(({ kind }) => kind === "good")) {
      await dialogue.choose(page(title, ...findings), [{ value: "next", label: say("setup.next"), main: true }]);
      return true;
    }
    const advice = [
      part("text", say("setup.checks.advice", { channel: channel.name })),
      link(say("setup.checks.reinvite"), invite),
    ];
    const choice = await dialogue.choose(page(title, ...findings, ...advice), [
      { value: "again", label: say("setup.check-again"), main: true },
      { value: "other", label: say("setup.checks.other") },
      { value: "next", label: say("setup.checks.anyway") },
    ]);
    if (choice !== "again") return choice === "next";
  }
}

/** No check can type a command or tap a button, so the host does. */
async function tryByHand(session: Session, { server, channel }: Place): Promise<void> {
  const open = link(say("setup.try.open", { channel: channel.name }), channelLink(channel.id, server.id));
  const asks = {
    command: [open, part("text", say("setup.try.command")), part("hint", say("setup.try.reload"))],
    tap: [part("good", say("setup.try.command-ok")), part("text", say("setup.try.tap"))],
  };
  for (const event of ["command", "tap"] as const) {
    const over = new AbortController();
    const shown = page(say("setup.try.title"), ...asks[event], part("waiting", say(`setup.try.await-${event}`)));
    const skipped = session.dialogue.choose(shown, [{ value: "skip", label: say("setup.skip") }], over.signal);
    const outcome = await Promise.race([skipped, once(session, event, over)]).finally(() => over.abort());
    if (outcome === "skip") return;
  }
  const works = page(
    say("setup.try.title"),
    part("good", say("setup.try.command-ok")),
    part("good", say("setup.try.tap-ok")),
  );
  await session.dialogue.choose(works, [{ value: "next", label: say("setup.next"), main: true }]);
}
