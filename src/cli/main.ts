#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { z } from "zod";
import { explanationOf, reasonOf } from "../bot/failures.ts";
import type { Settings } from "../bot/settings.ts";
import { SettingsFile } from "../bot/settings-file.ts";
import { FEWEST_SEATS, HARDEST_AUTOMA, MOST_SEATS } from "../engine/numbers.ts";
import { say } from "../text/phrase.ts";
import { packagePath } from "../util/package-path.ts";
import type { ReviewOptions } from "./review.ts";
import type { SimulateOptions } from "./simulate.ts";
import { channelId, print, warn, wholeNumber } from "./terminal.ts";

// Each command is imported when it is run, so that `replay` does not wait for Discord's library or the canvas.

// The package brings its own fonts, and reading the system's can take seconds.
process.env.DISABLE_SYSTEM_FONTS_LOAD = "1";
// A reader that stops early, such as `head`, is no error.
process.stdout.on("error", () => {});

const settingsFile = new SettingsFile(process.env);
let isDebugging = process.env.LOG_LEVEL === "debug";

function settings(): Settings {
  const read = settingsFile.read();
  isDebugging = read.LOG_LEVEL === "debug";
  return read;
}

function exitWith(success: boolean): void {
  process.exitCode = success ? 0 : 1;
}

const { version } = z
  .object({ version: z.string() })
  .parse(JSON.parse(readFileSync(packagePath("package.json"), "utf8")));
const program = new Command("steam-power")
  .description("The railway game Steam Power, played on Discord.")
  .version(version)
  .showHelpAfterError();

program
  .command("start")
  .description("run the bot")
  .option("--or-local", "run the local table if there is no token")
  .action(async ({ orLocal }: { orLocal?: boolean }) => {
    const given = settings();
    if (given.DISCORD_TOKEN || !orLocal) return (await import("./start.ts")).start(given);
    return (await import("./setup.ts")).setUpFromLocalTable(settingsFile);
  });

program
  .command("setup")
  .description("connect to Discord by answering a few questions, and then run the bot")
  .action(async () => (await import("./setup.ts")).setUpInTerminal(settingsFile));

program
  .command("local")
  .description("try the game in a browser, with no Discord account")
  .action(async () => (await import("./local.ts")).local(settings()));

program
  .command("replay")
  .description("play game records again and print their results")
  .argument("<file...>")
  .option("--json", "print one line of JSON for each file")
  .action(async (files: string[], { json = false }: { json?: boolean }) =>
    exitWith((await import("./replay.ts")).replayFiles(files, json)),
  );

program
  .command("review")
  .description("tell the story of a finished game, with everyone's chances and costliest turns")
  .argument("<file>")
  .option("--seat <n>", "judge only this seat's turns, counted from 0", wholeNumber(0, MOST_SEATS - 1))
  .option("--json", "print one line of JSON")
  .action(async (file: string, options: ReviewOptions) => (await import("./review.ts")).reviewFile(file, options));

program
  .command("puzzle")
  .description("print a day's puzzle and its solution")
  .option("--date <yyyy-mm-dd>", "the day (default: today, in UTC)")
  .option("--json", "print one line of JSON")
  .action(async (options: { date?: string; json?: boolean }) => (await import("./puzzle.ts")).printPuzzle(options));

program
  .command("render")
  .description("draw the board of a game record")
  .argument("<file>")
  .option("--move <n>", "after this many moves (default: all)", wholeNumber(0, 1e9))
  .requiredOption("--out <png>", "where to write the picture")
  .action(async (file: string, { out, move }: { out: string; move?: number }) =>
    (await import("./render.ts")).renderRecord(file, out, move),
  );

program
  .command("simulate")
  .description("let opponents play each other, with seats rotated")
  .requiredOption("--players <list>", "2 to 5 of easy, normal, hard, expert, automa, rusher and random, with commas")
  .option("--games <n>", "how many games", wholeNumber(1, 1e6), 100)
  .option("--map <id>", "a map's id, a .json file, or random for each suitable map in turn", "germany")
  .option("--seed <s>", "the same seed gives the same games", wholeNumber(0, 2 ** 32 - 1), 1)
  .option("--difficulty <dollars>", "the Automa's difficulty", wholeNumber(0, HARDEST_AUTOMA), 5)
  .option("--fair-start", "play with the house rule that gives later seats a head start")
  .option("--short", "play with the house rule that ends the game after fewer contracts")
  .option("--out <dir>", "write each game's record here")
  .option("--json", "print the report as JSON")
  .action(async (options: SimulateOptions) => (await import("./simulate.ts")).simulateGames(options));

const map = program.command("map").description("make, check and preview map files");
map
  .command("new")
  .description("make a map of a country, or of the region around a city")
  .argument("<place...>", 'such as Portugal, Porto or "Cambridge, United Kingdom"')
  .option("--players <n>", "make it for this many (default: for 2 to 5)", wholeNumber(FEWEST_SEATS, MOST_SEATS))
  .requiredOption("--out <file>", "where to write the map")
  .action(async (place: string[], { out, players }: { out: string; players?: number }) =>
    (await import("./map-new.ts")).newMap(place.join(" "), out, players),
  );
map
  .command("check")
  .description("name every mistake; exits with 1 if there is any")
  .argument("<file...>")
  .action(async (files: string[]) => exitWith((await import("./map.ts")).checkMaps(files)));
map
  .command("preview")
  .description("draw a map, with any mistakes marked; exits with 1 if there is any")
  .argument("<file>")
  .requiredOption("--out <png>", "where to write the picture")
  .action(async (file: string, { out }: { out: string }) =>
    exitWith(await (await import("./render.ts")).previewMap(file, out)),
  );
map
  .command("schema")
  .description("print the JSON Schema of a map, for editors")
  .action(async () => print(JSON.stringify((await import("../formats/map.ts")).mapJsonSchema(), null, 2)));

program
  .command("deck")
  .description("check a deck of contracts")
  .command("check")
  .description("read a table of cards and name every faulty row; exits with 1 if there is any")
  .argument("<file>")
  .option("--json", "print the cards as JSON")
  .action(async (file: string, { json = false }: { json?: boolean }) =>
    (await import("./deck.ts")).checkDeck(file, json),
  );

program
  .command("doctor")
  .description("check the token, commands, permissions, database and fonts")
  .option(
    "--channel <id>",
    "also send this text channel one of each thing that the bot relies on, and clear up",
    channelId,
  )
  .action(async ({ channel }: { channel?: string }) =>
    exitWith(await (await import("./doctor.ts")).doctor(settings(), channel)),
  );

program
  .command("backup")
  .description("copy the database, also while the bot runs")
  .argument("[file]", "where to write it (default: in BACKUP_DIR, or backups/ beside the database)")
  .action(async (file: string | undefined) => (await import("./backup.ts")).backup(settings(), file));

program
  .command("restore")
  .description("put a backup in the database's place, and keep what it replaces; stop the bot first")
  .argument("[file]", "the backup; without it, they are listed")
  .action(async (file: string | undefined) => (await import("./backup.ts")).restore(settings(), file));

try {
  await program.parseAsync();
} catch (error) {
  warn(explanationOf(error) ?? say("cli.failed", { reason: reasonOf(error) }));
  if (isDebugging) console.error(error);
  exitWith(false);
}
// Discord's library keeps timers running after it has been stopped.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));
