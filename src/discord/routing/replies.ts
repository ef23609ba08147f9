import { setTimeout as sleep } from "node:timers/promises";
import {
  type CacheType,
  type ChatInputCommandInteraction,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  type REST,
  Routes,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { World } from "../../games/index.ts";
import type { PictureQueue } from "../../jobs/picture-queue.ts";
import type { Picture } from "../../render/picture.ts";
import type { Language } from "../../text/languages.ts";
import { lines, say, small } from "../../text/phrase.ts";
import { composeForm } from "../components.ts";
import { NO_EMOJIS } from "../emojis.ts";
import { isAboutEmoji, isRefusal, isTrouble, unless } from "../errors.ts";
import { composePrivate, type Enclosure, encloseDownload, enclosePicture } from "../message.ts";
import { whyNoFiles } from "../permissions.ts";
import type { Request } from "../request.ts";
import { type Button, blocksOf, buttonsIn, type Form, isMenu, type Screen, withNote } from "../screen.ts";
import { withId } from "../threads.ts";

export type Answerable<Cached extends CacheType = CacheType> =
  ChatInputCommandInteraction<Cached> | MessageComponentInteraction<Cached> | ModalSubmitInteraction<Cached>;

const RETRY_PAUSES = [0, 0, 0, 300, 1500];

/** Acknowledges an interaction, and later fills it with a screen and its pictures. */
export class Replies {
  /** Each person's newest screen. Pictures still owed to an older one are dropped. */
  private readonly newest = new LRUCache<string, symbol>({ max: 10_000 });

  /** For each private message, the interaction whose screen it shows; and the other way round. */
  private readonly shownIn = new LRUCache<string, string>({ max: 10_000 });
  private readonly messageOf = new WeakMap<Answerable, string>();
  private readonly lateEdits = new Map<string, Promise<void>>();

  constructor(
    private readonly rest: REST,
    private readonly pictureQueue: PictureQueue,
    private readonly log: World["log"],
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
      if (!isTrouble(error, "acknowledged")) throw error;
      if (attempts === 1) this.log.warn("another process answered first: is a second bot running with this token?");
      return attempts > 1;
    }
  }

  /** A form takes the place of the acknowledgement. */
  async showForm({ id, token }: Answerable, form: Form, language: Language): Promise<void> {
    const body = { type: InteractionResponseType.Modal, data: composeForm(form, language) };
    const send = (): Promise<unknown> => this.rest.post(Routes.interactionCallback(id, token), { body, auth: false });
    await unless(retrying(send), "acknowledged", "interaction-gone");
  }

  /** Whether no later tap has replaced the screen that answered an interaction. */
  isShown(interaction: Answerable): boolean {
    return this.shownIn.get(this.messageOf.get(interaction) ?? "") === interaction.id;
  }

  async send(request: Request, interaction: Answerable, screen: Screen): Promise<void> {
    const { userId } = request;
    const mark = Symbol("screen");
    this.newest.set(userId, mark);
    // An edit replaces the whole screen, so a late picture must not overtake this one.
    await this.lateEdits.get(userId);
    const [picture] = screen.pictures ?? [];
    const download = screen.download && encloseDownload(screen.download);
    if (!picture && !download) return this.edit(request, interaction, screen, {});

    if (!picture || !this.pictureQueue.isBusy(request)) {
      return this.edit(request, interaction, screen, {
        download,
        picture: picture && (await this.enclose(request, picture)),
      });
    }
    await this.edit(request, interaction, screen, { download });
    const wanted = (): boolean => this.newest.get(userId) === mark;
    const addPicture = async (): Promise<void> => {
      const late = await this.enclose(request, picture, wanted);
      if (!late || !wanted()) return;
      const edit = this.edit(request, interaction, screen, { download, picture: late });
      this.lateEdits.set(
        userId,
        edit.catch(() => {}),
      );
      await edit.finally(() => this.lateEdits.delete(userId));
    };
    this.later(addPicture());
  }

  private async enclose(
    { language, guildId, log }: Request,
    picture: Picture,
    wanted?: () => boolean,
  ): Promise<Enclosure | undefined> {
    const content = await this.pictureQueue
      .paint({ picture, language }, { guildId, wanted, expendable: wanted !== undefined })
      .catch((error: unknown) => log.error({ err: error, kind: picture.kind }, "a picture failed"));
    return content ? enclosePicture(picture, language, content) : undefined;
  }

  /** Whatever Discord refuses, something gets through: without files, without pictures and links, or as words alone. */
  private async edit(
    request: Request,
    interaction: Answerable,
    screen: Screen,
    files: { picture?: Enclosure; download?: Enclosure },
    form: "whole" | "simple" | "words" = "whole",
  ): Promise<void> {
    const { language, emojis } = request;
    const known = form === "whole" ? emojis.known : NO_EMOJIS;
    const shown = form === "whole" ? screen : form === "simple" ? withoutLinks(screen) : asWords(screen);
    const payload = { ...composePrivate(shown, { language, emojis: known }, files), auth: false };
    try {
      const route = Routes.webhookMessage(interaction.applicationId, interaction.token);
      const { id } = withId.parse(await retrying(() => this.rest.patch(route, payload)));
      this.messageOf.set(interaction, id);
      this.shownIn.set(id, interaction.id);
    } catch (error) {
      if (isTrouble(error, "interaction-gone", "message-gone")) return;
      if (isAboutEmoji(error) && known.size > 0) {
        emojis.doubt();
        return this.edit(request, interaction, screen, files);
      }
      if (isTrouble(error, "malformed") && form !== "words") {
        this.log.warn({ err: error, form }, "Discord refused a reply, which is sent again with less in it");
        const kept = form === "whole" ? { download: files.download } : {};
        return this.edit(request, interaction, screen, kept, form === "whole" ? "simple" : "words");
      }
      if (payload.files.length === 0 || !isTrouble(error, "file-refused", "forbidden")) throw error;
      await this.edit(request, interaction, withNote(screen, small(whyNoFiles(error))), {}, form);
    }
  }
}

function withoutLinks(screen: Screen): Screen {
  const isTap = (button: Button | undefined): boolean => typeof button?.action === "object";
  return {
    ...withNote(screen, small(say("reply.simplified"))),
    blocks: blocksOf(screen).map(({ text, button }) => ({ text, button: isTap(button) ? button : undefined })),
    rows: screen.rows?.map((row) => (isMenu(row) ? row : buttonsIn(row).filter(isTap))),
  };
}

function asWords(screen: Screen): Screen {
  return { text: lines([small(say("reply.words-only")), screen.text, ...blocksOf(screen).map(({ text }) => text)]) };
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
