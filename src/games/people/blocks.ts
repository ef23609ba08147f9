import { wakeQueue } from "../finding/places.ts";
import { vacate } from "../lobby/seating.ts";
import type { GameView } from "../looking/views.ts";
import { viewOf } from "../looking/views.ts";
import { changeMatch } from "../match/change.ts";
import type { Match } from "../match/types.ts";
import { refused } from "../refusals.ts";
import { seatOf } from "../seats/players.ts";
import type { Actor, Someone, World } from "../world.ts";
import type { Block } from "./types.ts";

const MOST_BLOCKS = 200;

export type BlockView = Omit<Block, "userId">;

/** A person's own blocks, which hold in every server. Nobody is ever shown who has blocked them. */
export function ownBlocks({ store }: World, { userId }: Actor): BlockView[] {
  return store.blocks.of(userId).map(({ mark, blockedId, name }) => ({ mark, blockedId, name }));
}

export interface Blocked {
  /** By which the block can be lifted. */
  readonly mark: string;
  /** The lobbies of this server in which both have a seat, and which the blocker may wish to leave. */
  readonly shared: readonly GameView[];
  /** How many such lobbies other servers have. */
  readonly sharedElsewhere: number;
}

/** An invitation that the block makes useless is withdrawn. */
export function block(world: World, { userId, guildId }: Actor, other: Someone): Blocked {
  const { store } = world;
  if (other.userId === userId) throw refused({ code: "block.self" });
  const mark = store.blocks.markOf(other.userId);
  const others = store.blocks.of(userId).filter((it) => it.mark !== mark);
  if (others.length >= MOST_BLOCKS) throw refused({ code: "block.too-many", limit: MOST_BLOCKS });
  store.blocks.add(userId, other.userId, other.name);
  const lobbies = (): Match[] =>
    store.matches.allOpenOf(userId).filter((it) => it.status === "lobby" && seatOf(it, other.userId) !== undefined);
  for (const { id } of lobbies()) {
    changeMatch(world, id, (match) => {
      const invited = (who: string): number =>
        match.players.findIndex((it) => it.userId === who && it.presence === "invited");
      const seat = [other.userId, userId].map(invited).find((it) => it >= 0);
      if (seat !== undefined) vacate(world, match, seat);
    });
  }
  const shared = lobbies();
  const here = shared.filter((match) => match.guildId === guildId);
  return {
    mark,
    shared: here.map((match) => viewOf(world, match, userId)),
    sharedElsewhere: shared.length - here.length,
  };
}

export function unblock(world: World, { userId }: Actor, mark: string): void {
  world.store.blocks.remove(userId, mark);
  for (const { guildId } of world.store.seekers.ofPerson(userId)) wakeQueue(world, guildId);
}
