import { must } from "../../engine/lists.ts";
import { isDecoy } from "../lobby/seating.ts";
import { maySee } from "../match/audience.ts";
import type { Member } from "../people/types.ts";
import { reaches } from "../seats/proposal-posts.ts";
import type { Proposal } from "../seats/types.ts";
import type { Viewer, World } from "../world.ts";
import type { GameView } from "./views.ts";
import { viewOf } from "./views.ts";

/** What a person has on in their server. */
export interface Agenda {
  /** Their open games: first those in which the AI has their seat, then those that wait for them, the most urgent foremost. */
  readonly games: readonly GameView[];
  /** Those of them in which others are waiting for their move. */
  readonly waiting: readonly GameView[];
  /** The votes and offers that wait for their answer. */
  readonly questions: readonly Proposal[];
}

export function agendaOf(world: World, viewer: Viewer & Member): Agenda {
  const { matches, proposals } = world.store;
  const { userId, guildId } = viewer;
  const waits = ({ waitsFor, purpose }: GameView): boolean => waitsFor === userId && !purpose;
  const urgency = (game: GameView): number => {
    if (game.seat !== null && game.players[game.seat]?.presence === "away") return 0;
    return waits(game) ? (game.deadline ?? Number.MAX_SAFE_INTEGER - 1) : Number.MAX_SAFE_INTEGER;
  };
  const games = matches
    .openOf(userId, guildId)
    .filter(({ purpose }) => purpose?.kind !== "puzzle")
    .filter((match) => !match.players.some((it) => it.userId === userId && isDecoy(world, match, it)))
    .map((match) => viewOf(world, match, userId))
    .toSorted((a, b) => urgency(a) - urgency(b));
  const questions = proposals
    .awaiting(userId, guildId)
    .filter((proposal) => reaches(world, proposal, userId))
    .filter(({ matchId }) => maySee(world, viewer, must(matches.get(matchId))));
  return { games, waiting: games.filter(waits), questions };
}
