import { apply } from "./apply.ts";
import type { Event } from "./event.ts";
import type { Game } from "./game.ts";
import type { Move } from "./move.ts";
import type { Refusal } from "./outcome.ts";
import { type Setup, startGame } from "./setup.ts";
import { stopGame } from "./turn.ts";
import type { Seat } from "./vocabulary.ts";

/** Everything needed to play a game again. */
export interface GameRecord extends Setup {
  readonly moves: readonly Move[];
  /** Seats that place last whatever they scored. */
  readonly forfeits?: readonly Seat[];
  /** Why the game ended after its last move, before the rules would have ended it. */
  readonly stopped?: "walkover" | "deadline";
}

export interface Step {
  readonly before: Game;
  readonly move: Move;
  readonly event: Event;
}

export interface Replay {
  /** The state after the last move that was allowed. */
  readonly game: Game;
  readonly steps: readonly Step[];
  /** Why move number `steps.length` was not allowed. */
  readonly refusal?: Refusal;
}

export function replay(record: GameRecord): Replay {
  const played = playOn(startGame(record), record.moves);
  return record.stopped && !played.refusal ? { ...played, game: stopGame(played.game) } : played;
}

export function playOn(start: Game, moves: readonly Move[]): Replay {
  let game = start;
  const steps: Step[] = [];
  for (const move of moves) {
    const outcome = apply(game, move);
    if (!outcome.ok) return { game, steps, refusal: outcome.refusal };
    steps.push({ before: game, move, event: outcome.event });
    game = outcome.game;
  }
  return { game, steps };
}
