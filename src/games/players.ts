import type { Level } from "../ai/levels.ts";
import { count, must, range } from "../engine/lists.ts";
import { SOLO_COMPANIES } from "../engine/numbers.ts";
import { isSolo } from "../engine/rules.ts";
import type { Seat } from "../engine/vocabulary.ts";
import type { Match, Player } from "../store/match.ts";
import { Denial } from "../text/denial.ts";
import { mention } from "../text/mentions.ts";
import { type Cast, seatColour } from "../text/names.ts";
import { say, spaced, type Text } from "../text/phrase.ts";
import type { World } from "./world.ts";

const FRESH = {
  seenMoves: 0,
  turns: 0,
  timeUsed: 0,
  timeouts: 0,
  timeoutsInARow: 0,
  timedOutRound: null,
  overdrawn: false,
};

export function newPerson(userId: string | null, name: string): Player {
  return { ...FRESH, userId, name, level: null, difficulty: 0, presence: "seated", headings: {} };
}

export function newOpponent(level: Level, difficulty: number): Player {
  return { ...newPerson(null, level), level, difficulty };
}

/** Whether a person is playing the seat themselves. */
export function isPresent(player: Player): player is Player & { userId: string } {
  return player.userId !== null && player.presence === "seated";
}

export function peoplePresent(match: Match): string[] {
  return match.players.filter(isPresent).map(({ userId }) => userId);
}

export function playerAt(match: Match, seat: Seat): Player {
  return must(match.players[seat], "player");
}

export function mover(match: Match): Player {
  return playerAt(match, match.progress.seat);
}

export function isAiTurn(match: Match): boolean {
  return match.progress.standIn || !isPresent(mover(match));
}

export function isWaitingFor(match: Match, userId: string): boolean {
  return match.status === "playing" && !isAiTurn(match) && mover(match).userId === userId;
}

/** The seat that a person holds and has not given up. */
export function seatOf(match: Match, userId: string): Seat | undefined {
  const seat = match.players.findIndex((player) => player.userId === userId && player.presence !== "resigned");
  return seat < 0 ? undefined : seat;
}

export function requireSeat(match: Match, userId: string): Seat {
  const seat = seatOf(match, userId);
  if (seat === undefined) throw new Denial(say("game.not-seated"));
  return seat;
}

export function nameOf({ players }: Match, seat: Seat): Text {
  const { name, level, difficulty } = must(players[seat], "player");
  if (level === "automa") return say("ai.automa-at", { money: difficulty });
  if (!level) return name === "" ? seatColour(seat) : name;
  const alike = (player: Player): boolean => player.level === level;
  return spaced([say(`ai.${level}`), count(players, alike) > 1 && count(players.slice(0, seat + 1), alike)]);
}

/** A mention where there is a person to mention. */
export function addressOf(match: Match, seat: Seat): Text {
  const { userId } = playerAt(match, seat);
  return userId ? mention(userId) : nameOf(match, seat);
}

export function castOf({ store }: World, match: Match): Cast {
  const names = isSolo(match) ? range(SOLO_COMPANIES).map(seatColour) : match.players.map((_, n) => nameOf(match, n));
  return { map: store.maps.get(match.board), names };
}
