import type { Guild } from "discord.js";
import { type BaseInteraction, ChannelType, GuildMember, PermissionFlagsBits, type REST, type User } from "discord.js";
import type { Actor, GameView, Page, PlayerView, Venue, World } from "../games/index.ts";
import type { Services } from "../services.ts";
import type { Subject } from "../sharing/index.ts";
import { Denial } from "../text/denial.ts";
import type { Language } from "../text/languages.ts";
import { languageOf } from "../text/languages.ts";
import { channelLink } from "../text/mentions.ts";
import { allOf, lines, say } from "../text/phrase.ts";
import { shorten, tidyName } from "../util/strings.ts";
import type { Doors } from "./doors.ts";
import { doorsFor, reasonFor } from "./doors.ts";
import type { Emojis } from "./emojis.ts";
import type { GameWatcher } from "./routing/game-watcher.ts";
import { seesFromCache } from "./sight.ts";

/** What the Discord front end is given. */
export interface Context {
  readonly services: Services;
  readonly rest: REST;
  /** A server's roles and channels, as the gateway keeps them. */
  readonly guildOf: (guildId: string) => Guild | undefined;
  readonly emojis: Emojis;
  readonly now: () => number;
  readonly log: World["log"];
  readonly watcher: GameWatcher;
  readonly touchBoard?: {
    linkFor(actor: Actor, page: Page): string | undefined;
    /** Whether its address will still be the same after a restart. */
    isLasting(): boolean;
    shareLink(kind: Subject["kind"], token: string, turn?: number): string | undefined;
  };
  /** Who runs this bot, if they have said. */
  readonly operator: { readonly contact?: string; readonly privacyUrl?: string };
}

/** Who is asking and where, with the doors opened in their name. */
export interface Request extends Omit<Context, "services">, Doors<Actor>, Actor, Venue {
  readonly language: Language;
  readonly inThread: boolean;
  /** The kind of this channel or, in a thread, of its parent. */
  readonly channelType: ChannelType | undefined;

  /** What the bot may do in this channel. */
  readonly permissions: bigint;
}

const LONGEST_NAME = 32;
const MOST_POINTED_TO = 3;

export function requestOf({ services, ...context }: Context, interaction: BaseInteraction<"cached" | "raw">): Request {
  const { user, member, memberPermissions, channel } = interaction;
  const manager = memberPermissions.has(PermissionFlagsBits.ManageGuild);
  const inThread = channel?.isThread() ?? false;
  const actor: Actor = {
    userId: user.id,
    name: displayName(user, member),
    guildId: interaction.guildId,
    manager,
    moderator:
      manager || memberPermissions.any([PermissionFlagsBits.ManageMessages, PermissionFlagsBits.ManageThreads]),
    roles: member instanceof GuildMember ? [...member.roles.cache.keys()] : member.roles,
    sees: (place) =>
      place.channelId === interaction.channelId ||
      (member instanceof GuildMember && seesFromCache(member.guild, member, place)),
  };
  const doors = doorsFor(services, actor);
  return {
    ...context,
    ...actor,
    ...doors,
    channelId: interaction.channelId ?? "",
    parentId: inThread ? (channel?.parentId ?? null) : null,
    inThread,
    hidden: channel?.type === ChannelType.PrivateThread,
    channelType: channel?.isThread() ? channel.parent?.type : channel?.type,

    permissions: interaction.appPermissions.bitfield,
    language: languageOf(doors.games.people.personalSettings().language ?? interaction.locale),
  };
}

export function displayName(user: User, member: GuildMember | { nick?: string | null } | null): string {
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return shorten(tidyName(nickname ?? user.displayName) || user.username, LONGEST_NAME);
}

export function venueOf({ channelId, parentId, hidden }: Request): Venue {
  return { channelId, parentId, hidden };
}

/** The language of public posts. */
export function serverLanguage({ games }: Doors): Language {
  const { language, locale } = games.servers.serverSettings();
  return languageOf(language ?? locale);
}

/** The open game of this channel. Without one, the refusal points to the games that are waiting for the person. */
export function gameHere({ games, channelId }: Request): GameView {
  try {
    return games.looking.gameIn(channelId);
  } catch (error) {
    const reason = reasonFor(error);
    const agenda = games.looking.agenda();
    const waiting = agenda.waiting.slice(0, MOST_POINTED_TO);
    const where = allOf(waiting.map((game) => channelLink(game.channelId)));
    const hasPrivate = agenda.games.some(({ purpose }) => purpose);
    throw new Denial(
      lines([
        reason,
        hasPrivate && say("private.not-typed"),
        waiting.length > 0 && say("game.waiting-elsewhere", { where }),
      ]),
    );
  }
}

/** The running game of this channel, or else the last one played in it. */
export function latestGameHere({ games, channelId }: Request): GameView {
  return games.looking.latestGameIn(channelId);
}

/** Sits the person down at this channel's game. */
export function sitHere(request: Request): PlayerView {
  return request.games.play.sit({ id: gameHere(request).id });
}

/** The person's view of this channel's game, for autocomplete, which must change nothing. */
export function watch(request: Request): PlayerView {
  return request.games.play.watch(gameHere(request).id);
}
