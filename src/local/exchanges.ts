import { InteractionType, MessageFlags, InteractionResponseType as Response } from "discord.js";
import { z } from "zod";
import { MINUTE, SECOND } from "../util/durations.ts";
import type { Draft, Upload } from "./attachments.ts";
import type { Directory } from "./directory.ts";
import { check, choices, messageBody } from "./limits.ts";
import { createMessage, editMessage } from "./messages.ts";
import { type Modal, readModal } from "./modals.ts";
import { ApiError, type Channel, invalid, type Message, type Person } from "./model.ts";

const FIRST_RESPONSE_WITHIN = 3 * SECOND;
const TOKEN_LIFE = 15 * MINUTE;

const callback = z.object({ type: z.enum(Response), data: z.unknown().optional() });
const deferral = z.object({
  flags: z.literal([0, MessageFlags.Ephemeral], "a deferral takes only the ephemeral flag").nullish(),
});

/** One interaction, from the tap to the bot's answer. */
export class Exchange {
  readonly id: string;
  readonly token: string;
  readonly startedAt = performance.now();
  /** Milliseconds until the first response, once there is one. */
  acknowledgedAfter: number | undefined;
  /** The reply, or the message that was tapped if the bot chose to update that. */
  original: Message | undefined;
  choices: z.infer<typeof choices> = [];
  /** The modal that the bot answered with, if it did. */
  modal: Modal | undefined;
  /** As it was dispatched, so that it can be sent twice. */
  payload: object = {};
  private readonly bornAt: number;
  private acknowledge: (inTime: boolean) => void = () => {};
  private finish: (answered: boolean) => void = () => {};
  /** False if the bot "did not respond". */
  readonly acknowledged = new Promise<boolean>((resolve) => {
    this.acknowledge = resolve;
  });
  /** True once there is an answer to look at, which a tap that is only acknowledged never gets. */
  readonly answered = new Promise<boolean>((resolve) => {
    this.finish = resolve;
  });
  private readonly deadline = setTimeout(() => {
    this.acknowledge(false);
    this.finish(false);
  }, FIRST_RESPONSE_WITHIN).unref();

  constructor(
    private readonly directory: Directory,
    readonly type: InteractionType,
    readonly person: Person,
    readonly channel: Channel,
    readonly tapped?: Message,
  ) {
    this.id = directory.newInteractionId();
    this.token = `token-${this.id}-${Math.random().toString(36).slice(2)}`;
    this.bornAt = directory.now();
  }

  get expired(): boolean {
    return this.directory.now() - this.bornAt > TOKEN_LIFE;
  }

  respond(body: unknown, uploads: readonly Upload[]): void {
    if (this.acknowledgedAfter !== undefined)
      throw new ApiError(400, 40060, "Interaction has already been acknowledged");
    const elapsed = performance.now() - this.startedAt;
    if (elapsed > FIRST_RESPONSE_WITHIN) throw new ApiError(404, 10062, "Unknown interaction");
    const { type, data = {} } = check(callback, body);
    if (!this.accepts(type)) throw invalid(`response type ${type} does not fit this interaction`);

    const loading = type === Response.DeferredChannelMessageWithSource;
    if (type === Response.ApplicationCommandAutocompleteResult)
      this.choices = check(z.object({ choices }), data).choices;
    else if (type === Response.Modal) this.modal = readModal(this.directory, data);
    else if (loading) this.original = this.reply({ body: check(deferral, data), uploads: [] }, true);
    else if (type === Response.ChannelMessageWithSource)
      this.original = this.reply({ body: check(messageBody, data), uploads }, false);
    else if (this.tapped) {
      if (type === Response.DeferredMessageUpdate) check(deferral, data);
      else editMessage(this.directory, this.tapped, { body: check(messageBody, data), uploads });
      this.original = this.tapped;
    }
    this.acknowledgedAfter = elapsed;
    clearTimeout(this.deadline);
    this.acknowledge(true);
    if (!loading && type !== Response.DeferredMessageUpdate) this.finish(true);
  }

  edit(draft: Draft): Message {
    const message = this.requireOriginal();
    editMessage(this.directory, message, draft);
    this.finish(true);
    return message;
  }

  /** Straight after a deferral, a follow-up fills the placeholder instead of making a message. */
  followUp(draft: Draft): Message {
    return this.requireOriginal().loading ? this.edit(draft) : this.reply(draft, false);
  }

  requireOriginal(): Message {
    if (this.expired) throw new ApiError(401, 50027, "Invalid Webhook Token");
    if (!this.original) throw new ApiError(404, 10015, "Unknown Webhook");
    return this.original;
  }

  private accepts(response: Response): boolean {
    if (this.type === InteractionType.ApplicationCommandAutocomplete)
      return response === Response.ApplicationCommandAutocompleteResult;
    if (response === Response.Modal) return this.type !== InteractionType.ModalSubmit;
    if (response === Response.DeferredMessageUpdate || response === Response.UpdateMessage)
      return this.tapped !== undefined;
    return response === Response.ChannelMessageWithSource || response === Response.DeferredChannelMessageWithSource;
  }

  private reply(draft: Draft, loading: boolean): Message {
    const privateTo = (draft.body.flags ?? 0) & MessageFlags.Ephemeral ? this.person.id : undefined;
    return createMessage(this.directory, this.channel, draft, { privateTo, loading, answering: true });
  }
}
