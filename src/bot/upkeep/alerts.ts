import { type REST, Routes } from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import { NO_EMOJIS } from "../../discord/emojis.ts";
import { isRefusal } from "../../discord/errors.ts";
import { composePost } from "../../discord/message.ts";
import { withId } from "../../discord/threads.ts";
import { lines, type Phrase, say, small } from "../../text/phrase.ts";
import { asPlain } from "../../text/wording.ts";
import { DAY } from "../../util/durations.ts";
import { readIfThere, writePrivately } from "../../util/files.ts";
import { fetchApplication, ownerOf } from "../application.ts";
import { hostLanguage, type Settings } from "../settings.ts";

const times = z.object({ backup: z.number(), disk: z.number(), board: z.number() }).partial();
type Cause = keyof z.infer<typeof times>;

/** Direct messages to the application's owner, at most one a day for each cause. */
export class Alerts {
  /** A file of its own carries these over a restart, as the database may be what is in trouble. */
  private readonly path: string;
  private sentAt: z.infer<typeof times> = {};

  constructor(
    private readonly settings: Settings,
    private readonly rest: REST,
    private readonly log: Logger,
    private readonly now: () => number,
  ) {
    this.path = `${settings.DATABASE_PATH}.alerts`;
    try {
      this.sentAt = times.parse(JSON.parse(readIfThere(this.path) ?? "{}"));
    } catch {
      // At worst a message comes a second time.
    }
  }

  /** If Discord is out of reach, the next call tries again. */
  async raise(cause: Cause, text: Phrase): Promise<void> {
    if (Math.abs(this.now() - (this.sentAt[cause] ?? -Infinity)) < DAY) return;
    this.log.warn({ cause }, asPlain(text));
    try {
      await this.send(text);
    } catch (error) {
      this.log.warn({ err: error }, "the application's owner could not be told");
      if (!isRefusal(error)) return;
    }
    this.sentAt[cause] = this.now();
    try {
      writePrivately(this.path, JSON.stringify(this.sentAt));
    } catch {
      // The disk may be full, and memory will do until a restart.
    }
  }

  private async send(text: Phrase): Promise<void> {
    const { rest } = this;
    const owner = ownerOf(await fetchApplication(rest, this.settings));
    const { id } = withId.parse(await rest.post(Routes.userChannels(), { body: { recipient_id: owner } }));
    const screen = { text: lines([text, small(say("alert.why"))]) };
    await rest.post(
      Routes.channelMessages(id),
      composePost(screen, { language: hostLanguage(), emojis: NO_EMOJIS }, null),
    );
  }
}
