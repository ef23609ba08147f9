import { plainOrder } from "../../ai/choose.ts";
import type { Question, Strategy } from "../../ai/levels.ts";
import { must } from "../../engine/lists.ts";
import type { Order } from "../../engine/order.ts";
import { type SeatView, seatView } from "../../engine/view.ts";
import { MINUTE } from "../../util/durations.ts";
import { changeMatch } from "../match/change.ts";
import type { Match } from "../match/types.ts";
import { seedFor } from "../private/chance.ts";
import { cueOf } from "../private/script.ts";
import { isAiTurn, mover } from "../seats/players.ts";
import type { World } from "../world.ts";
import { makeMove } from "./turns.ts";

const AT_ONCE = 3;
const MOST_RETRIES = 3;

/** A task was still running when its worker was taken to be stuck. */
export class TookTooLong extends Error {}

export function questionFor(world: World, match: Match, player: Strategy, view: SeatView): Question {
  const contracts = world.store.states.setupOf(match).deck.toSorted((a, b) => a.id - b.id);
  return { player, view, contracts, seed: seedFor(world, match) };
}

/** Plays the AI's moves, one at a time. Whose move it is lives in the database, so a restart simply carries on. */
export class Opponents {
  private readonly thinking = new Map<number, Promise<void>>();
  /** Games in which not even a plain move could be saved. In memory, as the disk may be the trouble. */
  private readonly resting = new Map<number, number>();

  constructor(
    private readonly world: World,
    private readonly onFree: () => void,
  ) {}

  get work(): Promise<void>[] {
    return [...this.thinking.values()];
  }

  poll(): void {
    const now = this.world.now();
    for (const [id, until] of this.resting) if (until <= now) this.resting.delete(id);
    for (const { subject } of this.world.store.alarms.thinking(now, AT_ONCE + this.resting.size)) {
      const id = Number(subject);
      if (this.thinking.size >= AT_ONCE || this.thinking.has(id) || this.resting.has(id)) continue;
      const work = this.move(id)
        .catch((error: unknown) => {
          this.world.log.error({ err: error, matchId: id }, "an AI move could not be saved");
          this.resting.set(id, now + MINUTE);
        })
        .finally(() => {
          this.thinking.delete(id);
          this.onFree();
        });
      this.thinking.set(id, work);
    }
  }

  private async move(matchId: number): Promise<void> {
    const { world } = this;
    const asked = world.store.matches.get(matchId);
    if (asked?.status !== "playing" || !isAiTurn(asked)) return world.store.alarms.clear(matchId, "think");
    const { current } = world.store.states.load(asked);
    const view = seatView(current, must(current.turn.seat));
    const play = (order: Order): void =>
      changeMatch(world, matchId, (match) => {
        // The seat's person may have come back while the AI was thinking.
        if (match.version === asked.version) makeMove(world, match, order);
      });
    try {
      const question = questionFor(world, asked, mover(asked).level ?? "normal", view);
      play((cueOf(asked) ?? (await world.think(question))).order);
    } catch (error) {
      const alarm = world.store.alarms.get("think", matchId);
      // A machine that is too busy makes the opponent slower, never weaker.
      if (error instanceof TookTooLong && alarm && alarm.count < MOST_RETRIES) {
        return world.store.alarms.set("think", matchId, world.now() + MINUTE, alarm.count + 1);
      }
      world.log.error({ err: error, matchId }, "an opponent failed and makes a plain move");
      play(plainOrder(view));
    }
  }
}
