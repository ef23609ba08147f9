import { Routes } from "discord.js";
import { z } from "zod";
import type { PictureQueue } from "../../jobs/picture-queue.ts";
import type { Picture } from "../../render/picture.ts";
import type { OutboxMessage } from "../../store/outbox.ts";
import type { Store } from "../../store/store.ts";
import type { Language } from "../../text/languages.ts";
import { languageOf } from "../../text/languages.ts";
import { mention } from "../../text/mentions.ts";
import { lines, say, small, spaced } from "../../text/phrase.ts";
import { SECOND } from "../../util/durations.ts";
import type { Doors } from "../doors.ts";
import { doorsFor } from "../doors.ts";
import { isRefusal, isTrouble, waitAskedBy } from "../errors.ts";
import type { Voice } from "../message.ts";
import { composePost, type Enclosure, enclosePicture, type Message } from "../message.ts";
import { whyNoFiles } from "../permissions.ts";
import type { Context } from "../request.ts";
import { serverLanguage } from "../request.ts";
import type { Screen } from "../screen.ts";
import { channelViewer } from "../sight.ts";
import { withId } from "../threads.ts";

/** The longest that a post waits for its picture. */
const PICTURE_PATIENCE = 5 * SECOND;

const FAULTS_BEFORE_PLAIN = 3;
const sentMessage = z.object({
  content: z.string(),
  mentions: z.array(withId).default([]),
  components: z.array(z.unknown()).default([]),
});

export interface OutboxContext extends Context {
  readonly store: Store;
  readonly pictureQueue: PictureQueue;
}

export interface Posted {
  readonly id: string;
  /** It went out without its pictures because they were not ready. */
  readonly owesPictures: boolean;
}

/** Carries one message to Discord. */
export class Sender {
  /** What the whole channel may see. */
  readonly doors: Doors;
  readonly language: Language;

  constructor(
    readonly context: OutboxContext,
    readonly message: OutboxMessage,
  ) {
    this.doors = doorsFor(context.services, channelViewer(message.guildId));
    this.language = serverLanguage(this.doors);
  }

  /** It has failed so often that anything in it which can be left out should be. */
  get mustBePlain(): boolean {
    return this.message.faults >= FAULTS_BEFORE_PLAIN;
  }

  get voice(): Voice {
    return { language: this.language, emojis: this.context.emojis.known };
  }

  /** Posts a new message. If Discord objects to its pictures or its words, it goes without them: the ping matters most. */
  async post(screen: Screen, ping: readonly string[] = []): Promise<Posted> {
    const pictures = screen.pictures ?? [];
    const enclosures = await this.paintSoon(pictures);
    const owesPictures = enclosures.length < pictures.length;
    const attempt = async (shown: Screen, files: readonly Enclosure[]): Promise<string> => {
      try {
        return await this.send(this.message.channelId, shown, files, this.language, ping);
      } catch (error) {
        if (files.length > 0 && isTrouble(error, "file-refused", "forbidden")) {
          return attempt({ ...shown, text: lines([shown.text, small(whyNoFiles(error))]) }, []);
        }
        if (!isTrouble(error, "automod")) throw error;
        const text = spaced([...ping.map(mention), say("post.automod")]);
        const unlabelled = files.map((file) => ({ ...file, description: undefined }));
        return this.send(this.message.channelId, { ...shown, text }, unlabelled, this.language, ping);
      }
    };
    return { id: await attempt(screen, enclosures), owesPictures };
  }

  async send(
    channelId: string,
    screen: Screen,
    enclosures: readonly Enclosure[],
    language: Language,
    ping: readonly string[],
  ): Promise<string> {
    const { body, files } = composePost(screen, { language, emojis: this.context.emojis.known }, enclosures, ping);
    const request = { body: { ...body, nonce: this.message.nonce, enforce_nonce: true }, files };
    return withId.parse(
      await this.unarchiving(() => this.context.rest.post(Routes.channelMessages(channelId), request)),
    ).id;
  }

  /** Says whether the person takes direct messages. It is in their own language, if they have chosen one. */
  async sendDirectly(userId: string, screen: Screen): Promise<boolean> {
    const { rest, services } = this.context;
    const language = languageOf(services.games.people.personalSettings({ userId }).language ?? this.language);
    try {
      const { id } = withId.parse(await rest.post(Routes.userChannels(), { body: { recipient_id: userId } }));
      await this.send(id, screen, [], language, [userId]);
      return true;
    } catch (error) {
      if (isRefusal(error) || waitAskedBy(error) !== undefined) return false;
      throw error;
    }
  }

  /** Brings a standing post up to date, or posts it anew if it is gone or cannot be edited now. Returns its id. */
  async refresh(messageId: string | null, screen: Screen, ping: readonly string[] = []): Promise<string> {
    try {
      // An edit notifies nobody, but whoever it does not allow is no longer mentioned.
      if (messageId)
        return await this.edit(messageId, composePost(screen, this.voice, null, ping).body).then(() => messageId);
    } catch (error) {
      if (waitAskedBy(error) === undefined && !isTrouble(error, "message-gone", "edits-spent", "automod")) throw error;
    }
    return (await this.post(screen, messageId ? [] : ping)).id;
  }

  async fetch(messageId: string): Promise<z.infer<typeof sentMessage>> {
    return sentMessage.parse(await this.context.rest.get(Routes.channelMessage(this.message.channelId, messageId)));
  }

  edit(messageId: string, body: object, files?: Message["files"]): Promise<unknown> {
    const request = { body: { allowed_mentions: { parse: [] }, ...body }, files };
    return this.unarchiving(() =>
      this.context.rest.patch(Routes.channelMessage(this.message.channelId, messageId), request),
    );
  }

  async paint(pictures: readonly Picture[], urgent: boolean, wanted?: () => boolean): Promise<Enclosure[]> {
    const { language, message } = this;
    const { pictureQueue } = this.context;
    const painted = pictures.map(async (picture) => {
      const bytes = await pictureQueue.paint({ picture, language }, { guildId: message.guildId, urgent, wanted });
      return bytes ? [enclosePicture(picture, language, bytes)] : [];
    });
    return (await Promise.all(painted)).flat();
  }

  private async unarchiving(request: () => Promise<unknown>): Promise<unknown> {
    try {
      return await request();
    } catch (error) {
      if (!isTrouble(error, "archived")) throw error;
      await this.context.rest.patch(Routes.channel(this.message.channelId), { body: { archived: false } });
      return request();
    }
  }

  private async paintSoon(pictures: readonly Picture[]): Promise<Enclosure[]> {
    if (pictures.length === 0) return [];
    let timer: NodeJS.Timeout | undefined;
    const tooLate = new Promise<Enclosure[]>((resolve) => {
      timer = setTimeout(resolve, PICTURE_PATIENCE, []);
    });
    try {
      return await Promise.race([this.paint(pictures, true), tooLate]);
    } catch (error) {
      this.context.log.error({ err: error, kind: this.message.notice.kind }, "a picture failed");
      return [];
    } finally {
      clearTimeout(timer);
    }
  }
}

/** What to save once a message has been delivered. It runs in the transaction that settles the message. */
export type Receipt = (() => void) | undefined;
