import { type DestinationStream, type Logger, pino } from "pino";
import type { Settings } from "./settings.ts";

/**
 * JSON lines. Errors are cut down to named fields, because Discord's carry the request: a hand, or a token.
 * pino's own stream is not used: it loses the last lines in a crash, and stops the bot on a full disk.
 */
export function createLog(
  { LOG_LEVEL, DISCORD_TOKEN }: Settings,
  destination: DestinationStream = process.stdout,
): Logger {
  const scrub = (text: string): string => (DISCORD_TOKEN ? text.replaceAll(DISCORD_TOKEN, "[token]") : text);
  const err = (error: unknown): object => {
    if (!(error instanceof Error)) return { message: scrub(String(error)) };
    // A parser's message quotes what it could not read, which may be a snapshot.
    const message = error instanceof SyntaxError ? "unreadable JSON" : scrub(error.message);
    const stack = error.stack
      ?.split("\n")
      .filter((line) => /^\s+at /.test(line))
      .join("\n");
    return { type: error.name, message, code: Reflect.get(error, "code"), status: Reflect.get(error, "status"), stack };
  };
  return pino({ level: LOG_LEVEL, base: undefined, serializers: { err } }, destination);
}
