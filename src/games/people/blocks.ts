import { refused } from "../refusals.ts";
import type { Actor, Someone, World } from "../world.ts";
import type { Block } from "./types.ts";

const MOST_BLOCKS = 200;

export type BlockView = Omit<Block, "userId">;

/** A person's own blocks, which hold in every server. Nobody is ever shown who has blocked them. */
export function ownBlocks({ store }: World, { userId }: Actor): BlockView[] {
  return store.blocks.of(userId).map(({ mark, blockedId, name }) => ({ mark, blockedId, name }));
}

/** Gives the block's mark, by which it can be lifted. */
export function block({ store }: World, { userId }: Actor, other: Someone): string {
  if (other.userId === userId) throw refused({ code: "block.self" });
  const mark = store.blocks.markOf(other.userId);
  const others = store.blocks.of(userId).filter((it) => it.mark !== mark);
  if (others.length >= MOST_BLOCKS) throw refused({ code: "block.too-many", limit: MOST_BLOCKS });
  store.blocks.add(userId, other.userId, other.name);
  return mark;
}

export function unblock({ store }: World, { userId }: Actor, mark: string): void {
  store.blocks.remove(userId, mark);
}
