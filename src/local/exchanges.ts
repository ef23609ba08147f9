import { InteractionType, MessageFlags, InteractionResponseType as Response } from "discord.js";
import { z } from "zod";
import { MINUTE, SECOND } from "../util/durations.ts";
import type { Directory } from "./directory.ts";
import { check, choices, messageBody } from "./limits.ts";
import { createMessage, type Draft, editMessage, type Upload } from "./messages.ts";
import { ApiError, type Channel, type Message, type Person } from "./model.ts";

const FIRST_RESPONSE_WITHIN = 3 * SECOND;
const TOKEN_LIFE = 15 * MINUTE;

const callback = z.object({ type: z.enum(Response), data: z.unknown().optional() });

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
  /** As it was dispatched, so that it can be sent twice. */
  payload: object = {};
  /** True once there is an answer to look at; false if the bot "did not respond". */
  readonly answered: Promise<boolean>;
  private readonly bornAt: number;
  private finish: (answered: boolean) => void = () => {};
  private readonly deadline = setTimeout(() => this.finish(false), FIRST_RESPONSE_WITHIN).unref();

  constructor(
    private readonly directory: Directory,
    readonly type: InteractionType,
    readonly person: Person,
    readonly channel: Channel,
    readonly tapped?: Message,
  ) {
    this.id = directory.newId();
    this.token = `token-${this.id}-${Math.random().toString(36).slice(2)}`;
    this.bornAt = directory.now();
    this.answered = new Promise((resolve) => {
      this.finish = resolve;
    });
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
    const updates = type === Response.DeferredMessageUpdate || type === Response.UpdateMessage;
    const suggests = type === Response.ApplicationCommandAutocompleteResult;
    if (suggests !== (this.type === InteractionType.ApplicationCommandAutocomplete) || (updates && !this.tapped)) {
      throw new ApiError(400, 50035, `Invalid Form Body\nresponse type ${type} does not fit this interaction`);
    }

    const loading = type === Response.DeferredChannelMessageWithSource;
    if (suggests) this.choices = check(z.object({ choices }), data).choices;
    else if (updates) this.original = this.tapped;
    else this.original = this.reply({ body: check(messageBody, data), uploads }, loading);
    if (type === Response.UpdateMessage && this.tapped)
      editMessage(this.directory, this.tapped, { body: check(messageBody, data), uploads });
    this.acknowledgedAfter = elapsed;
    clearTimeout(this.deadline);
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

  private reply(draft: Draft, loading: boolean): Message {
    const privateTo = (draft.body.flags ?? 0) & MessageFlags.Ephemeral ? this.person.id : undefined;
    return createMessage(this.directory, this.channel, draft, { privateTo, loading, answering: true });
  }
}
