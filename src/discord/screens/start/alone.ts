import { LEVELS, type Level } from "../../../ai/levels.ts";
import { count } from "../../../engine/lists.ts";
import type { Agenda } from "../../../games/index.ts";
import { MOST_PRIVATE_GAMES } from "../../../games/index.ts";
import { lines, say, small } from "../../../text/phrase.ts";
import { type Control, control } from "../../controls.ts";
import { panelScreen } from "../../panel/opening.ts";
import type { Request } from "../../request.ts";
import type { Block, Row, Screen } from "../../screen.ts";

// The ways to play that need nobody else and no channel.

/** With `several`, the opponents are chosen in a private lobby. */
type Opposition = Level | "solo" | "several";

export function learnBlock(agenda: Agenda, isNew: boolean): Block | false {
  const begun = agenda.games.some(({ purpose }) => purpose?.kind === "lesson");
  if (!begun && isAtLimit(agenda)) return false;
  return {
    text: lines([say("start.learn"), small(say(begun ? "start.learn-on" : "start.learn-how"))]),
    button: {
      label: say(begun ? "button.play-on" : "button.learn-now"),
      style: isNew ? "success" : undefined,
      action: control("learn"),
    },
  };
}

export function aiBlock(agenda: Agenda, level: Level): Block {
  if (isAtLimit(agenda))
    return { text: lines([say("start.ai"), small(say("start.ai-full", { limit: MOST_PRIVATE_GAMES }))]) };
  return {
    text: lines([say("start.ai"), small(say("start.ai-how", { who: say(`ai.${level}`) }))]),
    button: { label: say("button.play-now"), style: "primary", action: against(level) },
  };
}

export function opponentMenu(agenda: Agenda): Row {
  return (
    !isAtLimit(agenda) && {
      placeholder: say("start.ai-other"),
      entries: [
        ...LEVELS.map((level) => ({ label: say(`ai.${level}`), action: against(level) })),
        { label: say("start.ai-several"), action: against("several") },
        { label: say("mode.solo"), action: against("solo") },
        { label: say("challenge.title"), action: control("challenge") },
      ],
    }
  );
}

export function playAlone(request: Request, choice: string | undefined): Screen {
  const games = request.games.private;
  const opposition = choice === "solo" ? choice : LEVELS.find((level) => level === choice);
  return panelScreen(request, (opposition ? games.playAtOnce(opposition) : games.newPrivateGame({})).id);
}

function against(opposition: Opposition): Control {
  return control("play-alone", null, opposition);
}

/** A private lobby does not count, as it makes way for the next game. */
function isAtLimit({ games }: Agenda): boolean {
  return count(games, ({ purpose, status }) => purpose !== null && status !== "lobby") >= MOST_PRIVATE_GAMES;
}
