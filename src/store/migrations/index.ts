import { games } from "./001-games.ts";
import { people } from "./002-people.ts";
import { tournaments } from "./003-tournaments.ts";
import { rules } from "./004-rules.ts";
import { results } from "./005-results.ts";
import { panel } from "./006-panel.ts";
import { sessions } from "./007-sessions.ts";
import { coach } from "./008-coach.ts";
import { community } from "./009-community.ts";
import { leagues } from "./010-leagues.ts";
import { hosting } from "./011-hosting.ts";
import { acts } from "./012-acts.ts";
import { admission } from "./013-admission.ts";
import { maps } from "./014-maps.ts";
import { puzzles } from "./015-puzzles.ts";
import { sharing } from "./016-sharing.ts";

/** A database's `user_version` counts those it has had. Add to the end; never edit one that has been released. */
export const MIGRATIONS: readonly string[] = [
  games,
  people,
  tournaments,
  rules,
  results,
  panel,
  sessions,
  coach,
  community,
  leagues,
  hosting,
  acts,
  admission,
  maps,
  puzzles,
  sharing,
];
