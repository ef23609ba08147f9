import { accessSync, constants, existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { REST, Routes } from "discord.js";
import { z } from "zod";
import { COMMANDS } from "../../../commands/index.ts";
import { fetchApplication } from "../../bot/application.ts";
import { requireToken } from "../../bot/client.ts";
import { explanationOf, reasonOf } from "../../bot/failures.ts";
import { checkBoard, checkTunnel } from "../../bot/probe.ts";
import { commandsRoute } from "../../bot/registration.ts";
import type { Settings } from "../../bot/settings.ts";
import { refuseIfLost } from "../../bot/upkeep/backups.ts";
import { inviteLink, missingFrom, PERMISSIONS, wordPermissions } from "../../discord/permissions.ts";
import { must } from "../../engine/lists.ts";
import { openBox } from "../../formats/box.ts";
import type { Draw } from "../../jobs/picture-queue.ts";
import { startWorkers } from "../../jobs/workers.ts";
import { inspectDatabase, versionOf } from "../../store/database.ts";
import { MIGRATIONS } from "../../store/migrations/index.ts";
import { UnusableDatabase } from "../../store/problems.ts";
import { Denial } from "../../text/denial.ts";
import { allOf, lines, type Phrase, say } from "../../text/phrase.ts";
import { ChannelCheck, TRIALS, type Trial } from "./channel.ts";

const named = z.array(z.object({ name: z.string() }));
const guilds = z.array(z.object({ id: z.string(), name: z.string(), permissions: z.coerce.bigint() }));

type Check = "token" | "commands" | "permissions" | "database" | "fonts" | "board" | Trial;

export interface Finding {
  readonly passed: boolean;
  readonly name: Phrase;
  /** What was found or, if it failed, how to fix that. */
  readonly report: Phrase;
}

/** Checks the set-up, one thing after another. It posts only if given a channel. */
export async function* examine(settings: Settings, channelId?: string): AsyncGenerator<Finding> {
  const rest = new REST({ api: settings.DISCORD_API_URL, retries: 0 });
  let applicationId: string | undefined;
  const loggedIn = (): string => {
    if (!applicationId) throw new Denial(say("doctor.needs-token"));
    return applicationId;
  };
  yield await run("token", async () => {
    const app = await fetchApplication(rest.setToken(requireToken(settings)), settings);
    applicationId = app.id;
    if (app.interactions_endpoint_url) throw new Denial(say("doctor.endpoint"));
    return say("doctor.token-ok", { name: app.name });
  });
  yield await run("commands", () => checkCommands(rest, commandsRoute(loggedIn(), settings.DISCORD_GUILD_ID ?? null)));
  yield await run("permissions", () => checkPermissions(rest, inviteLink(loggedIn())));
  yield await run("database", () => checkDatabase(settings));
  const workers = startWorkers(() => {});
  try {
    yield await run("fonts", () => checkFonts(workers.draw));
    const { PUBLIC_URL, TUNNEL } = settings;
    if (PUBLIC_URL) yield await run("board", () => checkBoard(PUBLIC_URL, settings));
    else if (TUNNEL) yield await run("board", () => checkTunnel(TUNNEL));
    if (channelId === undefined || !applicationId) return;
    const check = new ChannelCheck(rest, applicationId, channelId, workers.draw, PUBLIC_URL);
    for (const trial of TRIALS) yield await run(trial, () => check.run(trial));
  } finally {
    await workers.stop();
  }
}

async function run(check: Check, look: () => Phrase | Promise<Phrase>): Promise<Finding> {
  const name = say(`doctor.${check}`);
  try {
    return { passed: true, name, report: await look() };
  } catch (error) {
    const report =
      explanationOf(error) ??
      say(isTrial(check) ? "doctor.trial-failed" : `doctor.${check}-failed`, { reason: reasonOf(error) });
    return { passed: false, name, report };
  }
}

async function checkCommands(rest: REST, route: `/${string}`): Promise<Phrase> {
  const registered = named.parse(await rest.get(route)).map(({ name }) => name);
  const missing = Object.keys(COMMANDS).filter((name) => !registered.includes(name));
  if (missing.length > 0) throw new Denial(say("doctor.commands-missing", { commands: missing.length }));
  return say("doctor.commands-ok", { commands: registered.length });
}

async function checkPermissions(rest: REST, invite: string): Promise<Phrase> {
  const servers = guilds.parse(await rest.get(Routes.userGuilds()));
  if (servers.length === 0) throw new Denial(say("doctor.no-servers", { invite }));
  const faults = servers.flatMap(({ name, permissions }) => {
    const missing = missingFrom(permissions, PERMISSIONS);
    return missing.length > 0 ? [say("doctor.lacks", { name, permissions: wordPermissions(missing) })] : [];
  });
  if (faults.length > 0) throw new Denial(lines([allOf(faults), say("doctor.reinvite", { invite })]));
  return say("doctor.permissions-ok", { servers: servers.length });
}

function checkDatabase(settings: Settings): Phrase {
  const path = settings.DATABASE_PATH;
  refuseIfLost(settings);
  let folder = dirname(resolve(path));
  while (!existsSync(folder)) folder = dirname(folder);
  accessSync(folder, constants.W_OK);
  if (!existsSync(path)) return say("doctor.database-new", { path });
  accessSync(path, constants.W_OK);
  const database = inspectDatabase(path);
  try {
    const version = versionOf(database);
    const verdict = String(database.pragma("quick_check", { simple: true }));
    if (verdict !== "ok") throw new UnusableDatabase({ code: "database.damaged", path });
    return say(version < MIGRATIONS.length ? "doctor.database-old" : "doctor.database-ok", { path });
  } finally {
    database.close();
  }
}

/** Draws a map in a real worker, with a name that needs the fallback font too. */
async function checkFonts(draw: Draw): Promise<Phrase> {
  await draw({ picture: { kind: "map", map: { ...must(openBox().maps[0]), name: "鉄道" } }, language: "en" });
  return say("doctor.fonts-ok");
}

function isTrial(check: Check): check is Trial {
  return TRIALS.some((trial) => trial === check);
}
