import type { Attachment } from "discord.js";
import { LARGEST_MAP_FILE, MAP_TOO_BIG } from "../../formats/map.ts";
import { Denial } from "../../text/denial.ts";
import { say } from "../../text/phrase.ts";
import { wordProblem } from "../../text/problems.ts";
import { SECOND } from "../../util/durations.ts";

const DISCORD_FILE_ORIGINS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const TIMEOUT = 10 * SECOND;

/** Fetches the attachment that Discord named, from Discord or from whatever stands in for it, and from nowhere else. */
export async function downloadFile({ url, size }: Attachment, apiUrl: string): Promise<Uint8Array> {
  if (size > LARGEST_MAP_FILE) throw new Denial(wordProblem(MAP_TOO_BIG));
  const origin = URL.canParse(url) ? new URL(url).origin : "";
  if (![...DISCORD_FILE_ORIGINS, new URL(apiUrl).origin].includes(origin)) throw new Denial(say("map.download-failed"));
  try {
    const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT) });
    if (!response.ok || !response.body) throw new Denial(say("map.download-failed"));
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      received += chunk.length;
      if (received > LARGEST_MAP_FILE) throw new Denial(wordProblem(MAP_TOO_BIG));
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw error instanceof Denial ? error : new Denial(say("map.download-failed"));
  }
}
