import { foreseenLine } from "../../ai/coach/lines.ts";
import type { Advice } from "../../ai/coach/verdict.ts";
import type { Event } from "../../engine/event.ts";
import type { Game } from "../../engine/game.ts";
import { playOn } from "../../engine/record.ts";
import { seatView } from "../../engine/view.ts";
import type { Match } from "../match/types.ts";
import type { World } from "../world.ts";

/** In Try it, the next move of the better turn, for as long as the player has followed it. */
export function suggestionIn({ store }: World, match: Match, turnStart: Game): Advice | null {
  const { purpose, progress } = match;
  if (purpose?.kind !== "trial" || !purpose.advice || progress.turnBegan > purpose.move) return null;
  const before = store.states.moves(match, progress.turnBegan, purpose.move).map(({ move }) => move);
  const made = store.states.moves(match, purpose.move, progress.moves).map(({ event }) => event);
  const view = seatView(playOn(turnStart, before).game, progress.seat);
  const { own } = foreseenLine(
    view,
    purpose.advice.map(({ order }) => order),
  );
  // Routes may be written in more than one way, so moves are compared by what they did.
  const gist = (event: Event | undefined): string =>
    JSON.stringify(event?.did === "fulfil" ? [event.contract.id, event.bill, event.emptied] : event);
  const isFollowed = made.every((event, n) => gist(event) === gist(own[n]));
  return (isFollowed && own[made.length] && purpose.advice[made.length]) || null;
}
