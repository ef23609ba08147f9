import { count, must, range } from "../engine/lists.ts";
import { SOLO_COMPANIES } from "../engine/numbers.ts";
import { isSolo } from "../engine/rules.ts";
import type { Seat } from "../engine/vocabulary.ts";
import type { GameView, SeatInfo } from "../games/index.ts";
import { mention } from "./mentions.ts";
import type { Cast } from "./names.ts";
import { mapName, seatColour } from "./names.ts";
import type { Text } from "./phrase.ts";
import { say, spaced } from "./phrase.ts";

export function nameOf({ players }: Pick<GameView, "players">, seat: Seat): Text {
  const { name, level, difficulty } = must(players[seat], "player");
  if (level === "automa") return say("ai.automa-at", { money: difficulty });
  if (!level) return name === "" ? seatColour(seat) : name;
  const alike = (player: SeatInfo): boolean => player.level === level;
  return spaced([say(`ai.${level}`), count(players, alike) > 1 && count(players.slice(0, seat + 1), alike)]);
}

/** A mention where there is a person to mention. */
export function addressOf(game: GameView, seat: Seat): Text {
  const userId = game.players[seat]?.userId;
  return userId ? mention(userId) : nameOf(game, seat);
}

export function castOf(game: GameView): Cast {
  const names = isSolo(game) ? range(SOLO_COMPANIES).map(seatColour) : game.players.map((_, n) => playedName(game, n));
  return { map: game.map, names };
}

/** A game's name, or else what it is and its number, which tell it from any other. */
export function gameTitle(
  game: Pick<GameView, "id" | "name" | "map"> & Partial<Pick<GameView, "purpose" | "sealedUntil" | "status">>,
): Text {
  const { id, name, map, purpose } = game;
  const lapsed = purpose?.kind === "challenge" && game.sealedUntil === null && game.status !== "over";
  if (lapsed) return say("challenge.past-title");
  if (purpose?.kind === "lesson" || purpose?.kind === "challenge") return say(`${purpose.kind}.title`);
  if (purpose?.kind === "puzzle") return say("puzzle.title", { date: purpose.date });
  if (purpose?.kind === "trial") return say("game.trial-title", { map: mapName(map), number: String(purpose.of) });
  return name ?? say("game.title", { map: mapName(map), number: String(id) });
}

/** Says so while the AI plays on in the name of someone who has left. */
function playedName(game: GameView, seat: Seat): Text {
  const name = nameOf(game, seat);
  const left = game.status !== "over" && game.players[seat]?.presence === "resigned";
  return left ? say("seat.played-by-ai", { name }) : name;
}
