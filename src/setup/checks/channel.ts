import { ChannelType, MessageFlags, type REST, Routes } from "discord.js";
import { z } from "zod";
import { control } from "../../discord/controls.ts";
import { dataUri, NO_EMOJIS } from "../../discord/emojis.ts";
import { isTrouble, unless } from "../../discord/errors.ts";
import type { Enclosure, Message, Voice } from "../../discord/message.ts";
import { composePost, composePrivate, enclosePicture } from "../../discord/message.ts";
import type { Permission } from "../../discord/permissions.ts";
import { wordPermissions } from "../../discord/permissions.ts";
import type { Button, Screen } from "../../discord/screen.ts";
import type { LESSONS } from "../../discord/screens/lessons.ts";
import { illustration } from "../../discord/screens/lessons.ts";
import { createThread, withId } from "../../discord/threads.ts";
import { must } from "../../engine/lists.ts";
import type { Draw } from "../../jobs/picture-queue.ts";
import { Denial } from "../../text/denial.ts";
import { iconOf } from "../../text/icons.ts";
import type { BareKey, Phrase } from "../../text/phrase.ts";
import { say, spaced } from "../../text/phrase.ts";
import { asPlain } from "../../text/wording.ts";

const channel = z.object({ type: z.enum(ChannelType), name: z.string().default("") });
const media = z.object({ attachment_id: z.string().nullish(), width: z.number().nullish() });
const message = z.object({
  id: z.string(),
  content: z.string(),
  flags: z.number().default(0),
  attachments: z.array(z.object({ filename: z.string(), width: z.number().nullish() })),
  components: z.array(z.looseObject({ items: z.array(z.object({ media })).optional() })).default([]),
});
type Sent = z.infer<typeof message>;

const VOICE: Voice = { language: "en", emojis: NO_EMOJIS };
const EMOJI_NAME = "doctor_test";
const LINK_SECRET_LENGTH = 150;
export const PARENTS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

export const TRIALS = ["channel", "post", "panel", "redraw", "link", "edit", "emoji", "thread", "tidy"] as const;
export type Trial = (typeof TRIALS)[number];

/** What each trial needs that may be lacking. */
const NEEDS: Readonly<Record<Trial, readonly Permission[]>> = {
  channel: ["ViewChannel"],
  post: ["SendMessages", "AttachFiles"],
  panel: ["SendMessages", "AttachFiles"],
  redraw: ["SendMessages", "AttachFiles"],
  link: ["SendMessages"],
  edit: ["ReadMessageHistory"],
  emoji: ["SendMessages"],
  thread: ["CreatePublicThreads", "SendMessagesInThreads", "ReadMessageHistory"],
  tidy: ["ViewChannel"],
};

/** Sends one of each kind of thing that the bot relies on, built as the bot builds it, and checks Discord's answers. */
export class ChannelCheck {
  private posted: Sent | undefined;
  private isOpen = false;
  /** What there is to clear up, the latest first. */
  private readonly leftovers: (() => Promise<unknown>)[] = [];
  private threadStays = false;

  constructor(
    private readonly rest: REST,
    private readonly applicationId: string,
    private readonly channelId: string,
    private readonly draw: Draw,
    /** The touch board's address, if there is one. */
    private readonly linkTo = "https://discord.com/",
  ) {}

  async run(trial: Trial): Promise<Phrase> {
    if (trial !== "channel" && !this.isOpen) throw new Denial(say("doctor.needs-channel"));
    try {
      await this[trial]();
    } catch (error) {
      if (isTrouble(error, "channel-gone")) throw new Denial(say("doctor.no-such-channel"));
      if (isTrouble(error, "automod")) throw new Denial(say("doctor.automod"));
      if (!isTrouble(error, "forbidden")) throw error;
      throw new Denial(say("doctor.forbidden", { permissions: wordPermissions(NEEDS[trial]) }));
    }
    return say(trial === "tidy" && this.threadStays ? "doctor.thread-stays" : `doctor.${trial}-ok`);
  }

  async channel(): Promise<void> {
    const { type } = channel.parse(await this.rest.get(Routes.channel(this.channelId)));
    if (!PARENTS.includes(type)) throw new Denial(say("doctor.not-text"));
    this.isOpen = true;
  }

  async post(): Promise<void> {
    const board = await this.enclose("end");
    const { body, files } = composePost(this.screen(), VOICE, [board]);
    const request = { body: { ...body, nonce: String(Date.now()), enforce_nonce: true }, files };
    this.posted = await this.send(request);
    demand(this.posted.attachments[0]?.width, "doctor.no-picture");
    demand(this.posted.components.length === 1, "doctor.no-buttons");
    demand((await this.send(request)).id === this.posted.id, "doctor.no-nonce");
  }

  async panel(): Promise<void> {
    const screen = { ...this.screen(), blocks: [{ text: say("doctor.sample"), button: SAMPLE_BUTTON }] };
    const { body, files } = composePrivate(screen, VOICE, { picture: await this.enclose("track") });
    // Only a reply to an interaction can be private.
    const sent = await this.send({ body: { ...body, flags: V2 }, files });
    demand(sent.flags & V2, "doctor.no-v2");
    demand(sent.components[0]?.items?.[0]?.media.width, "doctor.no-picture");
  }

  /** Every reply begins without its picture, and gets it by an edit. */
  async redraw(): Promise<void> {
    const { body, files } = composePrivate(this.screen(), VOICE, { picture: await this.enclose("track") });
    const bare = composePrivate(this.screen(), VOICE, {});
    const { id } = await this.send({ body: { ...bare.body, flags: V2 }, files: [] });
    const route = Routes.channelMessage(this.channelId, id);
    const edited = message.parse(await this.rest.patch(route, { body: { ...body, flags: V2 }, files }));
    demand(edited.components[0]?.items?.[0]?.media.width, "doctor.no-picture");
  }

  async link(): Promise<void> {
    const button = { ...SAMPLE_BUTTON, action: `${this.linkTo}#${"0".repeat(LINK_SECRET_LENGTH)}` };
    const sent = await this.send(composePost({ ...this.screen(), rows: [[button]] }, VOICE, []));
    demand(sent.components.length === 1, "doctor.no-buttons");
  }

  async edit(): Promise<void> {
    if (!this.posted) throw new Denial(say("doctor.needs-post"));
    const other = await this.enclose("factory");
    const route = Routes.channelMessage(this.channelId, this.posted.id);
    await this.rest.patch(route, composePost(this.screen(), VOICE, [other]));
    const { attachments } = message.parse(await this.rest.get(route));
    demand(attachments.map(({ filename }) => filename).join() === other.name, "doctor.not-swapped");
  }

  async emoji(): Promise<void> {
    const png = await this.draw({ picture: { kind: "emoji", icon: "orange" }, language: "en" });
    const name = `${EMOJI_NAME}_${Date.now()}`;
    const { id } = withId.parse(
      await this.rest.post(Routes.applicationEmojis(this.applicationId), { body: { name, image: dataUri(png) } }),
    );
    this.leftovers.unshift(() => this.rest.delete(Routes.applicationEmoji(this.applicationId, id)));
    const screen = {
      text: spaced([iconOf("orange"), say("doctor.sample")]),
      rows: [[{ ...SAMPLE_BUTTON, emoji: iconOf("orange") }]],
    };
    const sent = await this.send(composePost(screen, { ...VOICE, emojis: new Map([["orange", { id, name }]]) }, []));
    demand(sent.content.includes(id), "doctor.no-emoji");
  }

  async thread(): Promise<void> {
    if (!this.posted) throw new Denial(say("doctor.needs-post"));
    const threadId = await createThread(
      this.rest,
      Routes.threads(this.channelId, this.posted.id),
      asPlain(say("doctor.sample")),
    );
    this.leftovers.unshift(() => this.removeThread(threadId));
    demand(threadId === this.posted.id, "doctor.other-thread-id");
    await this.send(composePost(this.screen(), VOICE, []), threadId);
  }

  async tidy(): Promise<void> {
    const failures: unknown[] = [];
    for (const clear of this.leftovers.splice(0)) {
      await unless(clear(), "message-gone").catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  /** Deleting a thread takes Manage Threads, which the bot does not ask for. */
  private async removeThread(threadId: string): Promise<void> {
    if (await unless(this.rest.delete(Routes.channel(threadId)), "forbidden")) return;
    this.threadStays = true;
    await unless(this.rest.patch(Routes.channel(threadId), { body: { archived: true } }), "forbidden");
  }

  private async send(request: { body: object; files: Message["files"] }, channelId = this.channelId): Promise<Sent> {
    const sent = message.parse(await this.rest.post(Routes.channelMessages(channelId), request));
    this.leftovers.unshift(() => this.rest.delete(Routes.channelMessage(channelId, sent.id)));
    return sent;
  }

  private async enclose(lesson: (typeof LESSONS)[number]): Promise<Enclosure> {
    const picture = must(illustration(lesson)[0]);
    return enclosePicture(picture, "en", await this.draw({ picture, language: "en" }));
  }

  private screen(): Screen {
    return { text: say("doctor.sample"), rows: [[SAMPLE_BUTTON]] };
  }
}

const V2: number = MessageFlags.IsComponentsV2;
const SAMPLE_BUTTON: Button = { label: say("button.help"), action: control("help") };

function demand(holds: unknown, otherwise: BareKey): void {
  if (!holds) throw new Denial(say("doctor.unexpected", { what: say(otherwise) }));
}
