import {
  type Attachment,
  ChannelType,
  type ChatInputCommandInteraction,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import type { z } from "zod";
import { must } from "../../engine/lists.ts";
import { LONGEST_TITLE, type Someone } from "../../games/index.ts";
import { Denial } from "../../text/denial.ts";
import { CATALOGUES, isLanguage, LANGUAGES, type Language } from "../../text/languages.ts";
import { checkLength, LONGEST_TYPED } from "../../text/matching.ts";
import { type BareKey, say, type Text } from "../../text/phrase.ts";
import { shorten, tidyName } from "../../util/strings.ts";
import { displayName, type Request } from "../request.ts";

type Given = ChatInputCommandInteraction["options"];

export interface Suggestion {
  readonly label: Text;
  readonly value: string;
}

/** `sibling` gives what has been typed so far in another option. */
export type Suggest<Answer = readonly Suggestion[]> = (
  request: Request,
  typed: string,
  sibling: (name: string) => string | undefined,
) => Answer;

/** It may ask a worker. */
type AnySuggest = Suggest<readonly Suggestion[] | Promise<readonly Suggestion[]>>;

/** One option of a slash command: how it is registered, and how its value is read. */
export interface Option<T> {
  readonly type: Type;
  readonly read: (given: Given, name: string, request: Request) => T;
  /** How its value was understood, which the reply then shows. */
  echo?(value: T, request: Request): Text | undefined;
  readonly required?: boolean;
  readonly suggest?: AnySuggest;
  readonly choices?: readonly { readonly value: string; readonly label: Text }[];
  /** More fields for its registration, as Discord names them. */
  readonly limits?: object;
}

/** Text that is only kept and shown, such as a note. */
export function prose(longest: number): Option<string | undefined> {
  return {
    type: Type.String,
    limits: { max_length: longest },
    read: (given, name) => given.getString(name)?.trim() || undefined,
  };
}

/**
 * Text that is read or matched. Neither its handler nor `suggest` ever gets more than `LONGEST_TYPED`.
 * Suggestions bind nobody: a handler gets whatever was typed, or a suggestion's label.
 */
export function text(suggest?: AnySuggest): Option<string | undefined> {
  const checked = (typed: string | undefined): string | undefined => typed && checkLength(typed);
  const option = prose(LONGEST_TYPED);
  return {
    ...option,
    suggest:
      suggest && ((request, typed, sibling) => suggest(request, checkLength(typed), (name) => checked(sibling(name)))),
    read: (...asked) => checked(option.read(...asked)),
  };
}

/** Text that stands for a value, such as a time. It could be misread, so the value is always shown back. */
export function parsedText<T>(
  suggest: Suggest,
  parse: (typed: string, request: Request) => T,
  echo: (value: T, request: Request) => Text | undefined,
): Option<T | undefined> {
  const option = text(suggest);
  return {
    ...option,
    read(given, name, request) {
      const typed = option.read(given, name, request);
      return typed === undefined ? undefined : parse(typed, request);
    },
    echo: (value, request) => (value === undefined ? undefined : echo(value, request)),
  };
}

export function choice<const V extends string>(
  values: readonly V[],
  labelOf: (value: V) => BareKey,
): Option<V | undefined> {
  return {
    type: Type.String,
    choices: values.map((value) => ({ value, label: say(labelOf(value)) })),
    read: (given, name) => values.find((value) => value === given.getString(name)),
  };
}

export function integer(least: number, most: number): Option<number | undefined> {
  return {
    type: Type.Integer,
    limits: { min_value: least, max_value: most },
    read(given, name) {
      const value = given.getInteger(name) ?? undefined;
      if (value !== undefined && (value < least || value > most))
        throw new Denial(say("option.range", { name, least, most }));
      return value;
    },
  };
}

/** An integer within the range of the request's own schema. */
export function ranged({ minValue, maxValue }: z.ZodNumber): Option<number | undefined> {
  return integer(must(minValue ?? undefined), must(maxValue ?? undefined));
}

export const flag: Option<boolean | undefined> = {
  type: Type.Boolean,
  read: (given, name) => given.getBoolean(name) ?? undefined,
};

export const person: Option<Someone | undefined> = {
  type: Type.User,
  read(given, name) {
    const user = given.getUser(name);
    if (user?.bot) throw new Denial(say("option.bot"));
    return user ? { userId: user.id, name: displayName(user, given.getMember(name)) } : undefined;
  },
};

export const role: Option<string | undefined> = {
  type: Type.Role,
  read: (given, name) => given.getRole(name)?.id,
};

export const channel: Option<string | undefined> = {
  type: Type.Channel,
  limits: { channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement, ChannelType.GuildForum] },
  read: (given, name) => given.getChannel(name)?.id,
};

/** A channel that can be posted in, which a forum cannot. */
export const textChannel: Option<string | undefined> = {
  ...channel,
  limits: { channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement] },
};

export const file: Option<Attachment | undefined> = {
  type: Type.Attachment,
  read: (given, name) => given.getAttachment(name) ?? undefined,
};

export function required<T>(option: Option<T | undefined>): Option<T> {
  return {
    ...option,
    required: true,
    read(given, name, request) {
      const value = option.read(given, name, request);
      if (value === undefined) throw new Denial(say("option.missing", { name }));
      return value;
    },
  };
}

/** A name that someone gives to a game or a tournament. */
export const title: Option<string | undefined> = {
  ...prose(LONGEST_TITLE),
  read: (given, name) => checkLength(shorten(tidyName(given.getString(name) ?? ""), LONGEST_TITLE)) || undefined,
};

export const LANGUAGE_CHOICES: readonly Suggestion[] = [
  ...LANGUAGES.map((code) => ({ value: code, label: CATALOGUES[code]["language.name"] })),
  { value: "auto", label: say("language.auto") },
];

/** Null stands for following Discord's own setting. */
export const language: Option<Language | null | undefined> = {
  type: Type.String,
  choices: LANGUAGE_CHOICES,
  read(given, name) {
    const value = given.getString(name);
    return value === null ? undefined : isLanguage(value) ? value : null;
  },
};
