import { board } from "./board.ts";
import { buttons } from "./buttons.ts";
import { coach } from "./coach.ts";
import { commands } from "./commands.ts";
import { common } from "./common.ts";
import { community } from "./community.ts";
import { events } from "./events.ts";
import { files } from "./files.ts";
import { games } from "./games.ts";
import { help } from "./help.ts";
import { honours } from "./honours.ts";
import { input } from "./input.ts";
import { leagues } from "./leagues.ts";
import { lobby } from "./lobby.ts";
import { maps } from "./maps.ts";
import { moves } from "./moves.ts";
import { news } from "./news.ts";
import { operator } from "./operator.ts";
import { panel } from "./panel.ts";
import { pictures } from "./pictures.ts";
import { plans } from "./plans.ts";
import { puzzles } from "./puzzles.ts";
import { reasons } from "./reasons.ts";
import { regions } from "./regions.ts";
import { settings } from "./settings.ts";
import { setup } from "./setup.ts";
import { sharing } from "./sharing.ts";
import { start } from "./start.ts";
import { studio } from "./studio.ts";
import { time } from "./time.ts";
import { tournaments } from "./tournaments.ts";
import { watching } from "./watching.ts";

export const de = {
  ...board,
  ...buttons,
  ...coach,
  ...commands,
  ...common,
  ...community,
  ...events,
  ...files,
  ...games,
  ...help,
  ...honours,
  ...input,
  ...leagues,
  ...lobby,
  ...maps,
  ...moves,
  ...news,
  ...operator,
  ...panel,
  ...pictures,
  ...plans,
  ...puzzles,
  ...reasons,
  ...regions,
  ...settings,
  ...setup,
  ...sharing,
  ...start,
  ...studio,
  ...time,
  ...tournaments,
  ...watching,
};
