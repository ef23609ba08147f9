import type { Position } from "../../engine/game.ts";
import { count, must } from "../../engine/lists.ts";
import { placesOf } from "../../engine/score.ts";
import type { Match, Player } from "../../store/match.ts";

const TIMEOUTS_TO_FORFEIT = 5;

/** The seat was resigned, or lost to timeouts. */
export function isLost({ rated }: Match, { presence, timeouts }: Player): boolean {
  return presence === "resigned" || presence === "away" || (rated && timeouts >= TIMEOUTS_TO_FORFEIT);
}

export function isForfeit(match: Match, player: Player): boolean {
  return isLost(match, player) || player.overdrawn;
}

/** Each seat's place. A forfeit seat is last, whatever it scored. */
export function placingsOf(match: Match, position: Position): number[] {
  const { players } = match;
  const places = placesOf(position);
  const standing = places.filter((_, seat) => !isForfeit(match, must(players[seat])));
  return players.map((player, seat) =>
    isForfeit(match, player) ? players.length : 1 + count(standing, (place) => place < must(places[seat])),
  );
}
