import { ApplicationCommandOptionType as Type } from "discord.js";
import { z } from "zod";
import type { Directory } from "./directory.ts";
import type { Exchange } from "./exchanges.ts";
import type { Values } from "./interactions.ts";
import type { RegisteredOption } from "./limits.ts";
import type { Channel, Role } from "./model.ts";
import { NotSendable } from "./model.ts";
import type { Answer } from "./page/protocol.ts";
import type { StandIn } from "./stand-in.ts";

const who = { personId: z.string(), channelId: z.string() };
const typed = { path: z.string(), values: z.record(z.string(), z.string()) };

export const pageRequest = z.discriminatedUnion("do", [
  z.object({
    ...who,
    ...typed,
    do: z.literal("command"),
    file: z.object({ name: z.string(), base64: z.base64() }).optional(),
  }),
  z.object({ ...who, ...typed, do: z.literal("suggest"), focused: z.string() }),
  z.object({
    ...who,
    do: z.literal("tap"),
    messageId: z.string(),
    customId: z.string().max(100),
    value: z.string().max(100).optional(),
  }),
  z.object({
    ...who,
    do: z.literal("submit"),
    modalId: z.string(),
    entries: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
  }),
  z.object({ ...who, do: z.literal("dismiss"), messageId: z.string() }),
]);

/** Does for the page what Discord's app does for a person. It knows nothing of the game. */
export async function act({ directory, interactions }: StandIn, request: z.infer<typeof pageRequest>): Promise<Answer> {
  const person = directory.requireMember(undefined, request.personId);
  const channel = directory.channel(request.channelId);
  if (request.do === "submit") {
    const opener = [...interactions.exchanges.values()].find(({ id }) => id === request.modalId);
    if (opener?.person !== person) throw new NotSendable("That form is gone.");
    return outcomeOf(interactions.submit(opener, request.entries));
  }
  if ("messageId" in request) {
    const index = channel.messages.findIndex(({ id }) => id === request.messageId);
    const message = channel.messages[index];
    if (!message) throw new NotSendable("That message is gone.");
    if (request.do === "tap") return outcomeOf(interactions.tap(person, message, request.customId, request.value));
    if (message.privateTo !== person.id) return {};
    channel.messages.splice(index, 1);
    for (const { id } of message.attachments) directory.files.delete(id);
    return {};
  }

  const options = interactions.optionsOf(channel, request.path);
  if (request.do === "command") {
    const fileId = request.file && directory.addFile(request.file.name, Buffer.from(request.file.base64, "base64")).id;
    return outcomeOf(
      interactions.command(
        person,
        channel,
        request.path,
        valuesOf(directory, channel, options, request.values, fileId),
      ),
    );
  }
  const option = options.find(({ name }) => name === request.focused);
  if (option?.autocomplete) {
    const texts = Object.entries(request.values).filter(([name]) =>
      options.some((it) => it.name === name && it.autocomplete),
    );
    const exchange = interactions.suggest(person, channel, request.path, Object.fromEntries(texts), option.name);
    await exchange.answered;
    return { choices: exchange.choices.map(({ name, value }) => ({ name, value: String(value) })) };
  }
  const start = request.values[request.focused]?.toLowerCase() ?? "";
  return {
    choices: option
      ? fixedChoices(directory, channel, option).filter(({ name, value }) =>
          `${name} ${value}`.toLowerCase().includes(start),
        )
      : [],
  };
}

async function outcomeOf(exchange: Exchange): Promise<Answer> {
  if (!(await exchange.acknowledged)) return { error: "The application did not respond." };
  return exchange.modal ? { modal: { ...exchange.modal, id: exchange.id } } : {};
}

function fixedChoices(
  directory: Directory,
  channel: Channel,
  { type, choices }: RegisteredOption,
): NonNullable<Answer["choices"]> {
  const named = (names: readonly string[]): { name: string; value: string }[] =>
    names.map((name) => ({ name, value: name }));
  if (type === Type.Boolean) return named(["True", "False"]);
  if (type === Type.User) return named([...directory.people.values()].map(({ name }) => `@${name}`));
  if (type === Type.Role) return named(rolesBeside(directory, channel).map(({ name }) => `@${name}`));
  if (type === Type.Channel) return named(channelsBeside(directory, channel).map(({ name }) => `#${name}`));
  return choices ?? [];
}

function rolesBeside(directory: Directory, channel: Channel): Role[] {
  return directory.guildOf(channel)?.roles ?? [];
}

function channelsBeside({ channels }: Directory, { guildId }: Channel): Channel[] {
  return [...channels.values()].filter((it) => it.guildId === guildId && !it.parentId);
}

function valuesOf(
  directory: Directory,
  channel: Channel,
  options: readonly RegisteredOption[],
  texts: Record<string, string>,
  fileId?: string,
): Values {
  const idOf = (all: Iterable<{ id: string; name: string }>, text: string): string | undefined =>
    [...all].find(({ name }) => name.toLowerCase() === text.replace(/^[@#]/, "").toLowerCase())?.id;
  const read = (name: string, text: string): Values[string] => {
    const type = options.find((option) => option.name === name)?.type;
    if (type === Type.Boolean) return /^(true|yes|1)$/i.test(text);
    if (type === Type.User) return idOf(directory.people.values(), text) ?? text;
    if (type === Type.Channel) return idOf(channelsBeside(directory, channel), text) ?? text;
    if (type === Type.Role) return idOf(rolesBeside(directory, channel), text) ?? text;
    if (type === Type.Attachment) return fileId ?? text;
    if (type !== Type.Integer)
      return text.replace(/@\w+/g, (handle) =>
        idOf(directory.people.values(), handle) ? `<@${idOf(directory.people.values(), handle)}>` : handle,
      );
    if (!/^-?\d+$/.test(text)) throw new NotSendable(`${name} must be a whole number.`);
    return Number(text);
  };
  return Object.fromEntries(
    Object.entries(texts)
      .filter(([, text]) => text !== "")
      .map(([name, text]) => [name, read(name, text)]),
  );
}
