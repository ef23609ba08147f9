import { setTimeout as sleep } from "node:timers/promises";
import {
  type ChatInputCommandInteraction,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  type REST,
  Routes,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { PictureQueue } from "../jobs/picture-queue.ts";
import { say, small } from "../text/phrase.ts";
import { isRefusal, isTrouble } from "./errors.ts";
import { compose, type Enclosure, encloseDownload, enclosePicture, fileNameOf } from "./message.ts";
import { missingFrom, wordPermissions } from "./permissions.ts";
import type { Request } from "./request.ts";
import { type Screen, withNote } from "./screen.ts";

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

/** The private message that an answer goes into. */
export interface ReplyTarget {
  readonly interaction: Answerable;
  /** Set when the answer replaces a panel. */
  readonly panel: MessageComponentInteraction["message"] | undefined;
}

const RETRY_PAUSES = [0, 0, 0, 300, 1500];

/** Acknowledges an interaction, and later fills it with a screen and its pictures. */
export class Replies {
  /** Each person's newest interaction. Pictures still owed to an older one are dropped. */
  private readonly newest = new LRUCache<string, string>({ max: 10_000 });

  constructor(
    private readonly rest: REST,
    private readonly pictureQueue: PictureQueue,
    /** Takes work that goes on after the reply, so that a shutdown can wait for it. */
    private readonly later: (work: Promise<void>) => void,
  ) {}

  /** Resolves to false if another process, or an earlier run of this one, has answered it already. */
  async acknowledge({ id, token }: Answerable, inPlace: boolean): Promise<boolean> {
    const body = inPlace
      ? { type: InteractionResponseType.DeferredMessageUpdate }
      : { type: InteractionResponseType.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } };
    let attempts = 0;
    try {
      await retrying(() => {
        attempts++;
        return this.rest.post(Routes.interactionCallback(id, token), { body, auth: false });
      });
      return true;
    } catch (error) {
      // After a retry, the earlier acknowledgement was our own, whose answer got lost.
      if (isTrouble(error, "acknowledged")) return attempts > 1;
      throw error;
    }
  }

  async send(request: Request, target: ReplyTarget, screen: Screen): Promise<void> {
    const { id } = target.interaction;
    this.newest.set(request.userId, id);
    const { pictures = [], download } = screen;
    if (pictures.length === 0 && !download) return this.edit(request, target, screen, []);

    const missing = missingFrom(request.permissions, ["AttachFiles"]);
    if (missing.length > 0) {
      const note = say("permission.no-pictures", { permissions: wordPermissions(missing) });
      return this.edit(request, target, withNote(screen, small(note)), []);
    }
    if (!download && isUnchanged(target, screen, request)) return this.edit(request, target, screen, null);
    if (download || !this.pictureQueue.isBusy(request))
      return this.edit(request, target, screen, await this.enclose(request, target, screen));

    await this.edit(request, target, screen, []);
    this.later(
      this.addPictures(request, { ...target, panel: undefined }, screen, () => this.newest.get(request.userId) === id),
    );
  }

  private async addPictures(
    request: Request,
    target: ReplyTarget,
    screen: Screen,
    wanted: () => boolean,
  ): Promise<void> {
    const enclosures = await this.enclose(request, target, screen, wanted);
    // Only the files are sent, so that a tap that overtakes this edit keeps its own words and buttons.
    if (enclosures.length > 0 && wanted()) await this.edit(request, target, screen, enclosures, true);
  }

  private async enclose(
    request: Request,
    { panel }: ReplyTarget,
    screen: Screen,
    wanted?: () => boolean,
  ): Promise<Enclosure[]> {
    const { language, guildId, log } = request;
    const mayEmbed = missingFrom(request.permissions, ["EmbedLinks"]).length === 0;
    const pictures = (screen.pictures ?? []).map(async (picture, n): Promise<Enclosure[]> => {
      const name = fileNameOf(picture, language);
      const content =
        panel?.attachments.find((attachment) => attachment.name === name) ??
        (await this.pictureQueue
          .paint({ picture, language }, { guildId, wanted, expendable: wanted !== undefined })
          .catch((error: unknown) => {
            log.error({ err: error, kind: picture.kind }, "a picture failed");
          }));
      return content ? [{ ...enclosePicture(picture, language, content), below: n > 0 && mayEmbed }] : [];
    });
    return [...(await Promise.all(pictures)).flat(), ...(screen.download ? [encloseDownload(screen.download)] : [])];
  }

  private async edit(
    request: Request,
    target: ReplyTarget,
    screen: Screen,
    enclosures: Enclosure[] | null,
    filesOnly = false,
  ): Promise<void> {
    const { applicationId, token } = target.interaction;
    const { body, files } = compose(screen, request.language, enclosures);
    const { attachments, embeds, allowed_mentions } = body;
    const payload = {
      body: filesOnly ? { attachments, embeds, allowed_mentions } : body,
      files,
      auth: false,
    };
    try {
      await retrying(() => this.rest.patch(Routes.webhookMessage(applicationId, token), payload));
    } catch (error) {
      if (isTrouble(error, "interaction-gone", "message-gone")) return;
      // A kept attachment may be gone if two taps raced, which Discord calls malformed.
      if (!enclosures?.length || filesOnly || !isTrouble(error, "file-refused", "forbidden", "malformed")) throw error;
      await this.edit(request, target, withNote(screen, small(say("reply.no-files"))), []);
    }
  }
}

async function retrying(send: () => Promise<unknown>): Promise<unknown> {
  for (const pause of RETRY_PAUSES) {
    try {
      return await send();
    } catch (error) {
      if (isRefusal(error)) throw error;
      await sleep(pause);
    }
  }
  return send();
}

function isUnchanged({ panel }: ReplyTarget, { pictures = [] }: Screen, { language }: Request): boolean {
  if (!panel) return false;
  const embedded = panel.embeds.map(({ image }) => image?.url.split("?")[0]?.split("/").at(-1));
  const shown = new Set([...panel.attachments.map(({ name }) => name), ...embedded]);
  return shown.size === pictures.length && pictures.every((picture) => shown.has(fileNameOf(picture, language)));
}
