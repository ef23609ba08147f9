import { groupBy, must } from "../../engine/lists.ts";
import type { Viewer, World } from "../../games/index.ts";
import { type Title, titlesOf } from "../titles.ts";
import { RECORD_KINDS, type RecordKind, type ServerRecord } from "./types.ts";

export interface HallOfFame {
  /** The latest first. */
  readonly titles: readonly Title[];
  readonly records: readonly ServerRecord[];
}

/** It is worked out from the results whenever it is read, so it follows corrections. */
export function hallOfFame(world: World, viewer: Viewer): HallOfFame {
  const { honours, tournaments } = world.store;
  const titles = honours.finished(viewer.guildId).flatMap((id) => titlesOf(world, viewer, must(tournaments.get(id))));
  const figures = honours.figures(viewer.guildId);
  const byHolder = groupBy(
    titles.filter(({ userId }) => userId !== null),
    ({ userId }) => userId,
  );
  const contenders = (kind: RecordKind): { name: string; figure: number }[] =>
    kind === "titles"
      ? [...byHolder.values()].map((own) => ({ name: must(own[0]).name, figure: own.length }))
      : figures.map((row) => ({ name: row.name, figure: row[kind] ?? 0 }));
  const records = RECORD_KINDS.map((kind) => {
    const all = contenders(kind);
    const figure = all.reduce((best, it) => Math.max(best, it.figure), 0);
    return { kind, figure, holders: all.filter((it) => it.figure === figure).map(({ name }) => ({ name })) };
  });
  return { titles, records: records.filter(({ figure }) => figure > 0) };
}
