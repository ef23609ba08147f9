import { randomInt } from "node:crypto";
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIMessageComponentEmoji,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import type { Language } from "../text/languages.ts";
import type { Text } from "../text/phrase.ts";
import { asPlain } from "../text/wording.ts";
import { shorten } from "../util/strings.ts";
import { writeControl } from "./controls.ts";
import type { EmojiSet } from "./emojis.ts";
import type { Button, Emoji, Form, Menu, Row } from "./screen.ts";
import { buttonsIn, isMenu } from "./screen.ts";

const LIMITS = { button: 80, entry: 100, placeholder: 150 } as const;
const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

/** Makes the buttons and menus of one message, within Discord's limits. */
export class Components {
  private slot = 0;

  constructor(
    private readonly language: Language,
    private readonly emojis: EmojiSet,
  ) {}

  rows(rows: readonly Row[] = []): APIActionRowComponent<APIComponentInMessageActionRow>[] {
    return rows
      .map((row) => (isMenu(row) ? this.menu(row) : buttonsIn(row).map((button) => this.button(button))))
      .filter((components) => components.length > 0)
      .map((components) => ({ type: ComponentType.ActionRow, components }));
  }

  button({ label, action, emoji, style, disabled }: Button): APIButtonComponent {
    const face = {
      type: ComponentType.Button,
      label: this.plain(label, LIMITS.button),
      emoji: this.emoji(emoji),
      disabled,
    } as const;
    if (typeof action === "string") return { ...face, style: ButtonStyle.Link, url: action };
    return {
      ...face,
      style: style ? STYLES[style] : ButtonStyle.Secondary,
      custom_id: writeControl(action, this.slot++),
    };
  }

  private menu({ placeholder, entries }: Menu): APIComponentInMessageActionRow[] {
    if (entries.length === 0) return [];
    const options = entries.map(({ label, details, action, emoji }) => ({
      label: this.plain(label, LIMITS.entry),
      description: details === undefined ? undefined : this.plain(details, LIMITS.entry),
      emoji: this.emoji(emoji),
      value: writeControl(action, this.slot++),
    }));
    return [
      {
        type: ComponentType.StringSelect,
        custom_id: `menu|${this.slot++}`,
        placeholder: this.plain(placeholder, LIMITS.placeholder),
        options,
      },
    ];
  }

  private plain(text: Text, limit: number): string {
    return shorten(asPlain(text, this.language), limit);
  }

  private emoji(emoji: Emoji | undefined): APIMessageComponentEmoji | undefined {
    if (emoji === undefined) return undefined;
    return (typeof emoji !== "string" && this.emojis.get(emoji.icon)) || { name: asPlain(emoji) };
  }
}

export function composeForm(
  { title, fields, action }: Form,
  language: Language,
): APIModalInteractionResponseCallbackData {
  return {
    // Phones are reported to cache a form by its id, and would offer an old note for saving over a newer one.
    custom_id: writeControl(action, randomInt(2 ** 47)),
    title: asPlain(title, language),
    components: fields.map(({ label, value, longest, lines }, n) => ({
      type: ComponentType.Label,
      label: asPlain(label, language),
      component: {
        type: ComponentType.TextInput,
        // They are read in the order of their ids.
        custom_id: `text${n || ""}`,
        style: lines === "one" ? TextInputStyle.Short : TextInputStyle.Paragraph,
        required: false,
        max_length: longest,
        value: value ?? undefined,
      },
    })),
  };
}
