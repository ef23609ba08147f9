import type { Commands } from "../src/discord/command.ts";
import { away } from "./away.ts";
import { block } from "./block.ts";
import { board } from "./board.ts";
import { challenge } from "./challenge.ts";
import { draw } from "./draw.ts";
import { factory } from "./factory.ts";
import { fulfil } from "./fulfil.ts";
import { game } from "./game.ts";
import { games } from "./games.ts";
import { hand } from "./hand.ts";
import { help } from "./help.ts";
import { hint } from "./hint.ts";
import { history } from "./history.ts";
import { leaderboard } from "./leaderboard.ts";
import { league } from "./league.ts";
import { learn } from "./learn.ts";
import { map } from "./map.ts";
import { money } from "./money.ts";
import { note } from "./note.ts";
import { plan } from "./plan.ts";
import { play } from "./play.ts";
import { puzzle } from "./puzzle.ts";
import { rules } from "./rules.ts";
import { score } from "./score.ts";
import { server } from "./server.ts";
import { settings } from "./settings.ts";
import { skip } from "./skip.ts";
import { stats } from "./stats.ts";
import { tournament } from "./tournament.ts";
import { track } from "./track.ts";
import { turn } from "./turn.ts";
import { undo } from "./undo.ts";

/** Their names and options are public: add to them, and never rename or remove one. */
export const COMMANDS: Commands = {
  away,
  block,
  board,
  challenge,
  puzzle,
  draw,
  factory,
  fulfil,
  game,
  games,
  hand,
  help,
  hint,
  history,
  leaderboard,
  league,
  learn,
  map,
  money,
  note,
  plan,
  play,
  rules,
  score,
  server,
  settings,
  skip,
  stats,
  tournament,
  track,
  turn,
  undo,
};
