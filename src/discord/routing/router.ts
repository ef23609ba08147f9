import { randomBytes } from "node:crypto";
import {
  type ApplicationCommandOptionChoiceData,
  type AutocompleteInteraction,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
} from "discord.js";
import { LRUCache } from "lru-cache";
import { isDiskError, unlessDiskFails } from "../../games/index.ts";
import { languageOf } from "../../text/languages.ts";
import { type Phrase, say } from "../../text/phrase.ts";
import { asPlain } from "../../text/wording.ts";
import { shorten } from "../../util/strings.ts";
import { type Commands, findAction } from "../command.ts";
import { Components } from "../components.ts";
import type { Control } from "../controls.ts";
import { readControl } from "../controls.ts";
import { isTurnedDown, reasonFor, unlessRefused } from "../doors.ts";
import { NO_EMOJIS } from "../emojis.ts";
import { unless } from "../errors.ts";
import { fitted } from "../fit.ts";
import type { Suggestion } from "../input/options.ts";
import { asMarkdown } from "../markdown.ts";
import type { BlockedPosts } from "../outbox/blocked.ts";
import { inviteLink } from "../permissions.ts";
import type { Context } from "../request.ts";
import { type Request, requestOf } from "../request.ts";
import type { Row, Sequel } from "../screen.ts";
import { blocksOf, type Screen, withNote } from "../screen.ts";
import { DoubleTaps } from "./double-taps.ts";
import { Gate } from "./gate.ts";
import type { Answerable, Replies } from "./replies.ts";
import { FORMS, TAPS } from "./taps.ts";

const MOST_SUGGESTIONS = 25;

/** Takes an interaction from the gateway to its answer: acknowledge, then act, then reply. */
export class Router {
  private readonly gate = new Gate();
  /** Apart from the other, so that a fast typist never has a move turned away. */
  private readonly typing = new Gate();
  private readonly doubleTaps = new DoubleTaps();
  private readonly seen = new LRUCache<string, true>({ max: 50_000 });

  constructor(
    private readonly context: Context,
    private readonly commands: Commands,
    private readonly replies: Replies,
    private readonly blocked: Pick<BlockedPosts, "retry">,
    /** Takes work that goes on after the reply, so that a shutdown can wait for it. */
    private readonly later: (work: Promise<void>) => void,
  ) {}

  async handle(interaction: Interaction): Promise<void> {
    if (this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);
    if (interaction.isAutocomplete()) return this.suggest(interaction);
    if (!interaction.isChatInputCommand() && !interaction.isMessageComponent() && !interaction.isModalSubmit()) return;
    if (!interaction.inGuild()) return turnAway(interaction, say("reply.server-only"));
    // The Developer Portal's own link adds the commands without the bot, which could then post nothing.
    if (!interaction.client.guilds.cache.has(interaction.guildId)) {
      const invite = { label: say("button.invite"), action: inviteLink(interaction.applicationId) };
      return turnAway(interaction, say("reply.not-a-member"), [[invite]]);
    }
    if (this.gate.isFull(interaction.user.id, interaction.guildId))
      return turnAway(interaction, say("reply.slow-down"));

    const control = interaction.isChatInputCommand() ? undefined : controlOf(interaction);
    if (control && (await this.showsForm(interaction, control))) return;
    const inPlace =
      !interaction.isChatInputCommand() && (interaction.message?.flags.has(MessageFlags.Ephemeral) ?? false);
    const acknowledged = this.replies.acknowledge(interaction, inPlace).catch((error: unknown) => {
      this.context.log.warn({ err: error }, "an interaction could not be acknowledged");
      return false;
    });
    const accident =
      control && this.doubleTaps.isAccident(interaction.user.id, control.intent, interaction.createdTimestamp);
    // A tap on a post opens a new message, which cannot be left unanswered, and commits nothing.
    if (accident && inPlace) {
      await acknowledged;
      return;
    }
    await this.gate.run(interaction.user.id, interaction.guildId, async () => {
      // Someone who saw "did not respond" will try again, so without an acknowledgement nothing may happen.
      if (!(await acknowledged)) return;
      const screen = await this.answer(requestOf(this.context, interaction), interaction, control);
      await this.show(interaction, screen);
    });
  }

  /** False also if the person may not have the form, which the usual answer then explains. */
  private async showsForm(interaction: Answerable<"cached" | "raw">, control: Control): Promise<boolean> {
    const formFor = FORMS[control.intent];
    if (!formFor) return false;
    const request = requestOf(this.context, interaction);
    const form = unlessRefused(() => formFor(request, control));
    if (form) await this.replies.showForm(interaction, form, request.language);
    return form !== undefined;
  }

  private async show(interaction: Answerable<"cached" | "raw">, screen: Screen): Promise<void> {
    // Asked again, as the request may have changed the person's language.
    const request = requestOf(this.context, interaction);
    const outcome = screen.outcome?.catch((error: unknown): Screen => ({ text: this.explain(error, request) }));
    const shown = fitted(screen, request.language);
    for (const { tip } of blocksOf(shown)) if (tip) unlessDiskFails(() => request.games.people.tipSeen(tip));
    await this.replies.send(request, interaction, shown);
    if (screen.sequel) this.later(this.follow(interaction, screen.sequel));
    if (outcome) this.later(outcome.then((next) => this.replace(interaction, () => next)));
  }

  private async follow(interaction: Answerable<"cached" | "raw">, { gameId, when, screen }: Sequel): Promise<void> {
    const wanted = (): boolean => this.replies.isShown(interaction);
    if (await this.context.watcher.until(gameId, () => !wanted() || when())) await this.replace(interaction, screen);
  }

  /** In the person's queue, so that it cannot overtake a tap. */
  private async replace(interaction: Answerable<"cached" | "raw">, screen: () => Screen): Promise<void> {
    await this.gate.run(interaction.user.id, interaction.guildId, async () => {
      if (this.replies.isShown(interaction)) await this.show(interaction, screen());
    });
  }

  private async answer(request: Request, interaction: Answerable, control: Control | undefined): Promise<Screen> {
    let screen: Screen;
    try {
      screen = await this.dispatch(request, interaction, control);
    } catch (error) {
      screen = { text: this.explain(error, request) };
    }
    return withNote(screen, this.blocked.retry(request));
  }

  private dispatch(request: Request, interaction: Answerable, control: Control | undefined): Screen | Promise<Screen> {
    if (interaction.isChatInputCommand()) {
      const action = findAction(this.commands, interaction.commandName, interaction.options.getSubcommand(false));
      if (action) return action.run(request, interaction.options);
    }
    if (control) return TAPS[control.intent](request, control);
    return { text: say("reply.unknown") };
  }

  private explain(error: unknown, { guildId, channelId }: Request): Phrase {
    if (isTurnedDown(error)) return reasonFor(error);
    const reference = randomBytes(4).toString("hex");
    this.context.log.error({ err: error, reference, guildId, channelId }, "an interaction failed");
    return say(isDiskError(error) ? "reply.disk" : "reply.fault", { reference });
  }

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    if (!interaction.inGuild()) return;
    const { user, guildId } = interaction;
    const respond = async (choices: readonly ApplicationCommandOptionChoiceData[]): Promise<void> =>
      unless(interaction.respond(choices), "interaction-gone", "acknowledged");
    if (this.typing.isFull(user.id, guildId)) return respond([]);
    return this.typing.hold(user.id, guildId, this.choicesFor(interaction).then(respond));
  }

  private async choicesFor(
    interaction: AutocompleteInteraction<"cached" | "raw">,
  ): Promise<ApplicationCommandOptionChoiceData[]> {
    const request = requestOf(this.context, interaction);
    const { options } = interaction;
    const { name, value } = options.getFocused(true);
    const option = findAction(this.commands, interaction.commandName, options.getSubcommand(false))?.options[name];
    let suggestions: readonly Suggestion[] = [];
    try {
      const sibling = (other: string): string | undefined => options.get(other)?.value?.toString();
      suggestions = (await option?.suggest?.(request, value.trim(), sibling)) ?? [];
    } catch (error) {
      this.explain(error, request);
    }
    return suggestions
      .slice(0, MOST_SUGGESTIONS)
      .map((it) => ({ name: shorten(asPlain(it.label, request.language), 100), value: shorten(it.value, 100) }));
  }
}

async function turnAway(interaction: Answerable, why: Phrase, rows: readonly Row[] = []): Promise<void> {
  const language = languageOf(interaction.locale);
  const components = new Components(language, NO_EMOJIS).rows(rows);
  const reply = interaction.reply({ content: asMarkdown(why, language), components, flags: MessageFlags.Ephemeral });
  await unless(reply, "interaction-gone", "acknowledged");
}

function controlOf(tap: MessageComponentInteraction | ModalSubmitInteraction): Control | undefined {
  if (!tap.isModalSubmit()) return readControl((tap.isStringSelectMenu() && tap.values[0]) || tap.customId);
  const control = readControl(tap.customId);
  const typed = [...tap.fields.fields.keys()].toSorted().map((field) => tap.fields.getTextInputValue(field));
  return control && { ...control, args: [...control.args, ...typed] };
}
