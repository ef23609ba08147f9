import { type BaseInteraction, GuildMember, PermissionFlagsBits, type REST, type User } from "discord.js";
import { comeBack } from "../games/absence.ts";
import type { Venue } from "../games/lobby.ts";
import type { Thinker } from "../games/opponents.ts";
import type { PlayerView } from "../games/sitting.ts";
import { playerViewOf } from "../games/sitting.ts";
import type { Actor, World } from "../games/world.ts";
import type { Match } from "../store/match.ts";
import { Denial } from "../text/denial.ts";
import { type Language, languageOf } from "../text/languages.ts";
import { say } from "../text/phrase.ts";
import { shorten, tidyName } from "../util/strings.ts";

/** What handlers may use besides the games. */
export interface Services {
  readonly world: World;
  readonly think: Thinker;
  readonly rest: REST;
}

/** Who is asking, and where. */
export interface Request extends Services, Actor, Venue {
  readonly language: Language;
  /** Has Manage Server. */
  readonly manager: boolean;
  readonly roles: readonly string[];
  readonly inThread: boolean;
  /** What the bot may do in this channel. */
  readonly permissions: bigint;
}

const LONGEST_NAME = 32;

export function requestOf(services: Services, interaction: BaseInteraction<"cached" | "raw">): Request {
  const { user, member, memberPermissions, channel } = interaction;
  const manager = memberPermissions.has(PermissionFlagsBits.ManageGuild);
  const inThread = channel?.isThread() ?? false;
  return {
    ...services,
    userId: user.id,
    name: displayName(user, member),
    manager,
    moderator:
      manager || memberPermissions.any([PermissionFlagsBits.ManageMessages, PermissionFlagsBits.ManageThreads]),
    roles: member instanceof GuildMember ? [...member.roles.cache.keys()] : member.roles,
    guildId: interaction.guildId,
    channelId: interaction.channelId ?? "",
    parentId: inThread ? (channel?.parentId ?? null) : null,
    inThread,
    permissions: interaction.appPermissions.bitfield,
    language: services.world.store.preferences.person(user.id).language ?? languageOf(interaction.locale),
  };
}

export function displayName(user: User, member: GuildMember | { nick?: string | null } | null): string {
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return shorten(tidyName(nickname ?? user.displayName) || user.username, LONGEST_NAME);
}

/** The open game of this channel. */
export function gameHere({ world, channelId }: Request): Match {
  const match = world.store.matches.openIn(channelId);
  if (match) return match;
  throw new Denial(say(world.store.matches.latestIn(channelId) ? "game.ended" : "game.none-here"));
}

/** The running game of this channel, or else the last one played in it. */
export function latestGameHere(request: Request): Match {
  return request.world.store.matches.latestIn(request.channelId) ?? gameHere(request);
}

/** The game that a control names, wherever in its server the control was tapped. */
export function gameWithId({ world, guildId }: Request, id: number): Match {
  const match = world.store.matches.get(id);
  if (match?.guildId !== guildId) throw new Denial(say("game.gone"));
  return match;
}

/** Sits the person down at a game. Turning up is all it takes to get a seat back from the AI. */
export function sitAt({ world, userId }: Request, match: Match): PlayerView {
  return playerViewOf(world, comeBack(world, match, userId), userId);
}

export function requireManager({ manager }: Request): void {
  if (!manager) throw new Denial(say("permission.manager"));
}

/** The person's view of this channel's game, for autocomplete, which must change nothing. */
export function watch(request: Request): PlayerView {
  return playerViewOf(request.world, gameHere(request), request.userId);
}
