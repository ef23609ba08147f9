// What may be shown outside a server. Making a link and opening one both ask here.

import { findCompetition, placeOf } from "../competitions/index.ts";
import { type Exposure, exposureOf, type GameRefusal, isRemovedFrom, type World } from "../games/index.ts";
import type { Share, SharingRefusal, Subject } from "./types.ts";

/** Why nobody may share it, whoever agrees. */
export function objectionTo(world: World, guildId: string, subject: Subject): SharingRefusal | GameRefusal | undefined {
  if (!world.store.preferences.server(guildId).sharing || isRemovedFrom(world, guildId)) return { code: "share.off" };
  if (subject.kind === "game") return objectionToGame(exposureOf(world, subject.id));
  const competition = findCompetition(world, { kind: subject.kind, id: subject.id });
  return competition && world.everyoneSees(guildId, placeOf(competition)) ? undefined : { code: "share.restricted" };
}

function objectionToGame(exposure: Exposure | undefined): SharingRefusal | GameRefusal | undefined {
  if (!exposure?.hasBegun) return { code: "game.not-started" };
  const { purpose, game } = exposure;
  if (game.sealedUntil !== null) return { code: "challenge.sealed", at: game.sealedUntil };
  // A puzzle would be spoiled, and Try it begins with other people's game.
  return purpose && purpose.kind !== "game" && purpose.kind !== "challenge" ? { code: "share.not-this" } : undefined;
}

/** Who has yet to agree. Nobody need, where the whole server can see the game. */
export function awaitedFor(world: World, subject: Subject, share: Share | undefined): string[] {
  const agreed = share ? world.store.shares.agreed(share) : [];
  return restrictedGame(world, subject)?.people.filter((userId) => !agreed.includes(userId)) ?? [];
}

/** A game that not all of its server can see. */
export function restrictedGame(world: World, { kind, id }: Subject): Exposure | undefined {
  const exposure = kind === "game" ? exposureOf(world, id) : undefined;
  return exposure?.place && world.everyoneSees(exposure.game.guildId, exposure.place) ? undefined : exposure;
}

/** The competition that a game is a table of. */
export function competitionOf({ store }: World, { game }: Exposure): Subject | undefined {
  const table = game.tournamentId === null ? undefined : store.tournaments.get(game.tournamentId);
  if (!table) return undefined;
  return table.division ? { kind: "league", id: table.division.leagueId } : { kind: "tournament", id: table.id };
}

export function isOpen(world: World, share: Share): boolean {
  return !objectionTo(world, share.guildId, share) && awaitedFor(world, share, share).length === 0;
}
