import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  type ChatInputCommandInteraction,
  InteractionContextType,
  Locale,
} from "discord.js";
import { CATALOGUES, isKey, languageOf } from "../text/languages.ts";
import { lines, say, small, type Text } from "../text/phrase.ts";
import { asPlain } from "../text/wording.ts";
import type { Option } from "./input/options.ts";
import type { Request } from "./request.ts";
import type { Screen } from "./screen.ts";

type Options = Readonly<Record<string, Option<unknown>>>;
type Values<O extends Options> = { [Name in keyof O]: ReturnType<O[Name]["read"]> };

/** A command or subcommand that can be run. It answers privately; the channel hears through the outbox. */
export interface Action {
  readonly options: Options;
  readonly run: (request: Request, given: ChatInputCommandInteraction["options"]) => Screen | Promise<Screen>;
}

export type Command = (Action | { readonly subcommands: Readonly<Record<string, Action>> }) & {
  /** Hides it from members without this permission. Servers can override that, so handlers check too. */
  readonly permission?: bigint;
};

export type Commands = Readonly<Record<string, Command>>;

export function action<O extends Options>(
  options: O,
  run: (request: Request, values: Values<O>) => Screen | Promise<Screen>,
): Action {
  return {
    options,
    async run(request, given) {
      const values = Object.fromEntries(
        Object.entries(options).map(([name, option]) => [name, option.read(given, name, request)]),
      );
      const echoes = Object.entries(options).flatMap(([name, option]) => {
        const value = option.echo?.(values[name], request);
        return value === undefined ? [] : [small(say("typed.read-as", { name, value }))];
      });
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each value was read by the option of its name
      const screen = await run(request, values as Values<O>);
      return { ...screen, text: lines([screen.text, ...echoes]) };
    },
  };
}

export function findAction(commands: Commands, name: string, subcommand: string | null): Action | undefined {
  const command = commands[name];
  return command && "subcommands" in command ? command.subcommands[subcommand ?? ""] : command;
}

/** The body that registers the commands. The description of `/game new map` is the key `command.game.new.map`. */
export function registration(commands: Commands, global: boolean): object[] {
  return Object.entries(commands).map(([name, command]) => ({
    ...named(name, `command.${name}`),
    ...(global && {
      contexts: [InteractionContextType.Guild],
      integration_types: [ApplicationIntegrationType.GuildInstall],
    }),
    default_member_permissions: command.permission?.toString(),
    options:
      "subcommands" in command
        ? Object.entries(command.subcommands).map(([subname, { options }]) => ({
            type: ApplicationCommandOptionType.Subcommand,
            ...named(subname, `command.${name}.${subname}`),
            options: optionsOf(options, `command.${name}.${subname}`),
          }))
        : optionsOf(command.options, `command.${name}`),
  }));
}

function optionsOf(options: Options, path: string): object[] {
  return Object.entries(options).map(([name, { type, required, suggest, choices, limits }]) => ({
    type,
    // An option that several subcommands share is described once, as `option.<name>`.
    ...named(name, isKey(`${path}.${name}`) ? `${path}.${name}` : `option.${name}`),
    required,
    autocomplete: suggest && true,
    choices: choices?.map(({ value, label }) => ({
      value,
      name: asPlain(label),
      name_localizations: translations(label),
    })),
    ...limits,
  }));
}

function named(name: string, key: string): object {
  if (!isKey(key)) throw new Error(`No description for ${name}: ${key}`);
  return { name, description: CATALOGUES.en[key], description_localizations: translations({ key, facts: {} }) };
}

function translations(text: Text): Record<string, string> {
  const locales = Object.values(Locale).filter((locale) => languageOf(locale) !== "en");
  return Object.fromEntries(locales.map((locale) => [locale, asPlain(text, languageOf(locale))]));
}
