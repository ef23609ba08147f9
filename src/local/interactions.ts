import { ComponentType, InteractionType, ApplicationCommandOptionType as Type } from "discord.js";
import { BOT, type Directory } from "./directory.ts";
import { Exchange } from "./exchanges.ts";
import type { Gateway } from "./gateway.ts";
import { LARGEST_FILE, type RegisteredOption } from "./limits.ts";
import { type Entries, submission } from "./modals.ts";
import { type Channel, INVITED_PERMISSIONS, type Message, NotSendable, type Person } from "./model.ts";
import { wireChannel, wireFile, wireMember, wireMessage, wireRole, wireUser } from "./wire.ts";

/** A person, role, channel or file is given by its id. */
export type Values = Readonly<Record<string, string | number | boolean>>;

/** The people's side of the stand-in: running commands, tapping controls and filling in modals. */
export class Interactions {
  /** By token. */
  readonly exchanges = new Map<string, Exchange>();

  constructor(
    private readonly directory: Directory,
    private readonly gateway: Gateway,
  ) {}

  /** `path` is a command with any subcommand, such as `game new`. */
  command(person: Person, channel: Channel, path: string, values: Values = {}): Exchange {
    const missing = this.optionsOf(channel, path).find(({ required, name }) => required && !(name in values));
    if (missing) throw new NotSendable(`${missing.name} is required`);
    return this.begin(InteractionType.ApplicationCommand, person, channel, this.commandData(channel, path, values));
  }

  suggest(person: Person, channel: Channel, path: string, values: Values, focused: string): Exchange {
    return this.begin(
      InteractionType.ApplicationCommandAutocomplete,
      person,
      channel,
      this.commandData(channel, path, values, focused),
    );
  }

  /** Any id may be sent, as a phone may still show buttons that the message has since lost. */
  tap(person: Person, message: Message, customId: string, value?: string): Exchange {
    if (message.privateTo && message.privateTo !== person.id) throw new NotSendable("That message is someone else's");
    const data =
      value === undefined
        ? { custom_id: customId, component_type: ComponentType.Button }
        : { custom_id: customId, component_type: ComponentType.StringSelect, values: [value] };
    return this.begin(
      InteractionType.MessageComponent,
      person,
      this.directory.channel(message.channelId),
      data,
      message,
    );
  }

  /** Sends the modal that answered an interaction. Dismissing one sends nothing. */
  submit({ modal, person, channel, tapped }: Exchange, entries: Entries = {}): Exchange {
    if (!modal) throw new NotSendable("No form is open");
    return this.begin(InteractionType.ModalSubmit, person, channel, submission(modal, entries), tapped);
  }

  /** Delivers an interaction a second time, as a resumed gateway can. */
  repeat({ channel, payload }: Exchange): void {
    this.gateway.dispatch(channel.guildId ?? "0", "INTERACTION_CREATE", payload);
  }

  optionsOf(channel: Channel, path: string): readonly RegisteredOption[] {
    const [name, subname] = path.split(" ");
    const command = this.directory.commandsIn(channel).find((it) => it.name === name);
    const nested = command?.options.some(({ type }) => type === Type.Subcommand);
    const leaf = nested ? command?.options.find((it) => it.name === subname) : subname ? undefined : command;
    if (!leaf) throw new NotSendable(`There is no command /${path}`);
    return leaf.options;
  }

  private begin(type: InteractionType, person: Person, channel: Channel, data: object, tapped?: Message): Exchange {
    const { directory } = this;
    for (const [token, old] of this.exchanges) {
      if (!old.expired || this.exchanges.size < 1000) break;
      this.exchanges.delete(token);
    }
    if (channel.locked && (tapped || channel.archived)) throw new NotSendable("This thread is locked");
    if (directory.guildOf(channel)?.unavailable) throw new NotSendable("This server is unavailable");
    const exchange = new Exchange(directory, type, person, channel, tapped);
    this.exchanges.set(exchange.token, exchange);
    // Discord's app opens an archived thread before it sends anything.
    channel.archived = false;
    exchange.payload = {
      id: exchange.id,
      application_id: BOT.id,
      token: exchange.token,
      version: 1,
      type,
      data,
      guild_id: channel.guildId,
      guild_locale: directory.guildOf(channel)?.locale,
      channel_id: channel.id,
      channel: wireChannel(channel),
      ...(channel.guildId ? { member: wireMember(person) } : { user: wireUser(person) }),
      message: tapped && wireMessage(directory, tapped),
      app_permissions: String(directory.botPermissions(channel)),
      locale: person.locale,
      attachment_size_limit: LARGEST_FILE,
      entitlements: [],
      authorizing_integration_owners: { 0: channel.guildId ?? "0" },
      context: channel.guildId ? 0 : 1,
    };
    this.repeat(exchange);
    return exchange;
  }

  private commandData(channel: Channel, path: string, values: Values, focused?: string): object {
    const [name, subname] = path.split(" ");
    const known = this.optionsOf(channel, path);
    const resolved: Record<string, Record<string, object>> = {};
    const options = Object.entries(values).map(([option, value]) => {
      const { type, choices } = known.find((it) => it.name === option) ?? {};
      if (!type) throw new NotSendable(`/${path} has no option ${option}`);
      if (choices && !focused && !choices.some((choice) => choice.value === value))
        throw new NotSendable(`${value} is not a choice for ${option}`);
      for (const [kind, entity] of Object.entries(focused ? {} : this.resolve(type, String(value), channel))) {
        resolved[kind] = { ...resolved[kind], [String(value)]: entity };
      }
      return { name: option, type, value, ...(option === focused && { focused: true }) };
    });
    return {
      id: BOT.id,
      name,
      type: 1,
      resolved,
      options: subname ? [{ name: subname, type: Type.Subcommand, options }] : options,
    };
  }

  private resolve(type: Type, id: string, channel: Channel): Record<string, object> {
    const { directory } = this;
    const { guildId } = channel;
    const found = <T>(entity: T | undefined): T => {
      if (!entity) throw new NotSendable(`Pick ${id} from the list`);
      return entity;
    };
    switch (type) {
      case Type.User: {
        const person = found(directory.people.get(id));
        return { users: wireUser(person), members: wireMember(person) };
      }
      case Type.Channel:
        return { channels: wireChannel(found(directory.channels.get(id))) };
      case Type.Role: {
        const everyone = {
          id: guildId ?? "",
          name: "@everyone",
          mentionable: false,
          permissions: INVITED_PERMISSIONS,
          position: 0,
        };
        return {
          roles: wireRole(
            found([everyone, ...(directory.guildOf(channel)?.roles ?? [])].find((role) => role.id === id)),
          ),
        };
      }
      case Type.Attachment:
        return { attachments: wireFile(directory, found(directory.files.get(id))) };
      default:
        return {};
    }
  }
}
