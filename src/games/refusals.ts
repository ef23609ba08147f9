import type { Order } from "../engine/order.ts";
import type { Refusal } from "../engine/outcome.ts";
import type { DeckTooSmall } from "../formats/problems.ts";
import type { Misfit } from "./door.ts";
import { Refused } from "./door.ts";
import type { GameView } from "./looking/views.ts";
import type { Lesson } from "./private/script.ts";

/** Why the game service turns a request down. */
export type GameRefusal =
  | { code: "game.gone" | "game.none-here" | "game.not-started" | "game.ended" | "game.not-seated" }
  | { code: "game.is-paused" | "game.not-paused" | "game.ai-finishing" | "game.newer-rules" | "panel.stale" }
  | { code: "illegal-move"; reason: Refusal; game: GameView }
  | { code: "undo.nothing" | "undo.after-draw" | "undo.turn-passed" | "hint.rated" | "history.not-yet" }
  | { code: "lobby.solo-alone" | "lobby.channel-busy" | "lobby.already-seated" | "lobby.seat-gone" }
  | { code: "lobby.one-automa" | "lobby.closed" | "lobby.started" | "lobby.host-only" | "lobby.full" }
  | { code: "lobby.too-few" | "lobby.not-open" | "lobby.rematch-players" }
  | { code: "lobby.server-limit" | "lobby.person-limit" | "lobby.too-many-invited" | "map.too-many"; limit: number }
  | { code: "lobby.wrong-channel"; channelIds: readonly string[] }
  | { code: "nudge.nobody" | "clock.solo" | "clock.unchanged" }
  | { code: "nudge.too-soon"; at: number }
  | { code: "time.out-of-range"; least: number; most: number }
  | { code: "typed.quiet-too-long"; hours: number }
  | { code: "proposal.tournament" | "proposal.settled" | "proposal.not-asked" | "proposal.already-open" }
  | {
      code:
        | "replace.tournament"
        | "replace.solo"
        | "replace.rated"
        | "replace.forfeited"
        | "game.stranded"
        | "replace.not-yours";
    }
  | { code: "seat.not-for-them" | "replace.no-seat" | "replace.has-sat" | "lobby.has-seat"; userId: string }
  | { code: "map.taken" | "map.withdrawn" | "map.changed" | "cards.changed" | "permission.manager" }
  | { code: "map-draft.gone" | "map-draft.faulty" | "map-draft.too-large" | "offer.gone" | "offer.too-many" }
  | { code: "map-draft.too-many"; limit: number }
  | { code: "quota.running" | "quota.busy" }
  | { code: "quota.spent"; at: number }
  | { code: "private.alone" | "challenge.attempted" | "hint.challenge" | "hint.lesson" }
  | { code: "private.too-many" | "puzzle.too-old"; limit: number }
  | {
      code:
        | "puzzle.not-yet"
        | "puzzle.unmade"
        | "puzzle.done"
        | "puzzle.try-over"
        | "puzzle.no-draw"
        | "puzzle.no-record"
        | "hint.puzzle";
    }
  | { code: "challenge.sealed"; at: number }
  | { code: "review.unfinished" | "review.solo" | "review.lesson" | "review.no-such-move" }
  | { code: `lesson.not-now.${Exclude<Order["do"], "turn-up">}` | `lesson.missed.${Exclude<Lesson, "draw" | "money">}` }
  | { code: "lobby.unreliable" | "block.self" | "find.away" | "find.everyone" | "history.self" }
  | { code: "plan.on-turn" | "plan.no-turn" | "plan.too-long" | "away.past" }
  | { code: "block.too-many" | "note.too-long"; limit: number }
  | { code: "away.too-long"; limit: number; days: number }
  | { code: "nudge.away"; at: number }
  | DeckTooSmall
  | Misfit;

export function refuseIf(objection: GameRefusal | undefined): void {
  if (objection) throw refused(objection);
}

export function refused(refusal: GameRefusal): Refused<GameRefusal> {
  return new Refused(refusal);
}
