// What a visitor gets. Every field is named here, so that nothing added to a view leaves the server by itself.

import { findCompetition, type Naming, type Overview, overviewOf, type Selection } from "../competitions/index.ts";
import {
  bareMap,
  exposureOf,
  type GameView,
  Refused,
  type Spectacle,
  spectacleOf,
  type World,
} from "../games/index.ts";
import { competitionOf, isOpen, restrictedGame } from "./rules.ts";
import type { Share } from "./types.ts";

/** With `game`, one of a competition's tables. */
export interface Wanted extends Selection {
  readonly game?: number;
}

export type Visit = (
  | { readonly kind: "game"; readonly spectacle: Spectacle }
  | { readonly kind: "competition"; readonly overview: Overview }
) & {
  /** For the link's preview. */
  readonly locale: string;
};

export function visitOf(world: World, token: string, wanted: Wanted): Visit | undefined {
  const share = world.store.shares.withToken(token);
  return share?.form === "link" ? shownBy(world, share, wanted) : undefined;
}

export function shownBy(world: World, share: Share, wanted: Wanted): Visit | undefined {
  if (!isOpen(world, share) || !fits(wanted, share)) return undefined;
  const server = world.store.preferences.server(share.guildId);
  const locale = server.language ?? server.locale;
  const naming: Naming = ({ userId, name }) => ({
    userId: null,
    name: userId !== null && world.store.preferences.person(userId).named ? name : "",
  });
  try {
    if (share.kind !== "game" && wanted.game === undefined) {
      const competition = findCompetition(world, { kind: share.kind, id: share.id });
      return competition && { kind: "competition", locale, overview: overviewOf(world, competition, wanted, naming) };
    }
    const gameId = wanted.game ?? share.id;
    const spectacle = covers(world, share, wanted.game) ? spectacleOf(world, gameId) : undefined;
    return spectacle && { kind: "game", locale, spectacle: forVisitors(spectacle, naming) };
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

/** What means nothing is refused, or each value of it would need an answer of its own. */
function fits({ round, season, division }: Wanted, { kind }: Share): boolean {
  return (round === undefined || kind === "tournament") && ((season ?? division) === undefined || kind === "league");
}

function covers(world: World, { kind, id }: Share, gameId: number | undefined): boolean {
  if (gameId === undefined) return true;
  const exposure = exposureOf(world, gameId);
  const owner = exposure && competitionOf(world, exposure);
  return owner?.kind === kind && owner.id === id && !restrictedGame(world, { kind: "game", id: gameId });
}

function forVisitors({ game, position, start, log, placing, conclusion }: Spectacle, naming: Naming): Spectacle {
  const map = bareMap(game.map);
  const { rules, status, turn, round, mover } = game;
  const players = game.players.map((player) => {
    const { level, difficulty, presence, forfeit } = player;
    return { ...naming(player), level, difficulty, presence, forfeit, awayUntil: null, turnsLeft: null };
  });
  return {
    game: { ...NOBODYS, map, rules, status, turn, round, mover, players },
    position: { ...position, map },
    start: { ...start, map },
    log,
    placing,
    conclusion,
  };
}

/** The rest of a game's view, with nothing in it. */
const NOBODYS = {
  id: 0,
  guildId: "",
  channelId: "",
  parentId: null,
  hostId: null,
  name: null,
  rated: false,
  pause: null,
  clock: null,
  version: 0,
  waitsFor: null,
  deadline: null,
  onHold: false,
  stopsForHolidays: false,
  terms: { seats: null, reliable: false, houseRules: [] },
  endedAt: null,
  seat: null,
  endsWithoutViewer: false,
  selfGoverned: false,
  tournamentId: null,
  purpose: null,
  sealedUntil: null,
  may: { record: false, review: false },
} satisfies Partial<GameView>;
