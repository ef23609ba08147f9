// The day's puzzle in a server's challenge channel.
import { addDays, dateOf } from "../../util/dates.ts";
import { MINUTE } from "../../util/durations.ts";
import type { Address } from "../posts/types.ts";
import type { World } from "../world.ts";
import type { PuzzlePost } from "./types.ts";

/** Posts today's if the server wants it and has not had it, and comes back tomorrow. */
export function postPuzzle({ store, now }: World, guildId: string): void {
  const { postsPuzzle, challengeChannel: channelId } = store.preferences.server(guildId);
  if (!postsPuzzle || !channelId) return store.alarms.clear(guildId, "puzzle");
  const date = dateOf(now());
  if (!store.puzzles.has(date)) return store.alarms.set("puzzle", guildId, now() + MINUTE);
  store.alarms.set("puzzle", guildId, Date.parse(addDays(date, 1)));
  if (store.puzzles.post(guildId)?.date === date) return;
  store.puzzles.savePost({ guildId, date, channelId, postId: null });
  store.outbox.post({ guildId, channelId }, { kind: "puzzle", date });
}

export function countSolver({ store }: World, guildId: string, date: string): void {
  const post = store.puzzles.post(guildId);
  if (post?.date === date) store.outbox.refresh(post, { kind: "puzzle-solvers", date });
}

export function puzzlePostOf({ store }: World, guildId: string): PuzzlePost | undefined {
  return store.puzzles.post(guildId);
}

export function puzzlePosted(world: World, { guildId }: Address, date: string, postId: string): void {
  const post = puzzlePostOf(world, guildId);
  if (post?.date === date) world.store.puzzles.savePost({ ...post, postId });
}
