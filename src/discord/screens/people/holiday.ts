import type { GameView, HolidayView } from "../../../games/index.ts";
import { DAYS_A_YEAR } from "../../../games/index.ts";
import { channelLink, dateTime } from "../../../text/mentions.ts";
import type { Phrase } from "../../../text/phrase.ts";
import { allOf, lines, say, small, spaced } from "../../../text/phrase.ts";
import { control } from "../../controls.ts";
import type { Request } from "../../request.ts";
import type { Screen } from "../../screen.ts";
import { withNote } from "../../screen.ts";

const MOST_NAMED = 8;

export function holidayScreen({ until, daysLeft, clocks, shares }: HolidayView): Screen {
  const named = (games: readonly GameView[]): Phrase =>
    allOf([
      ...games.slice(0, MOST_NAMED).map(({ channelId }) => channelLink(channelId)),
      ...(games.length > MOST_NAMED ? [say("away.more", { games: games.length - MOST_NAMED })] : []),
    ]);
  return {
    text: lines([
      until === null ? say("away.not") : say("away.until", { when: dateTime(until) }),
      clocks.length > 0 && spaced(["⚠️", say("away.clocks-run", { where: named(clocks) })]),
      shares.length > 0 && spaced(["⚠️", say("away.shares-run", { where: named(shares) })]),
      small(say("away.days-left", { days: daysLeft, most: DAYS_A_YEAR })),
    ]),
    rows: [[until !== null && { label: say("button.come-back"), action: control("come-back") }]],
  };
}

export function comeBackScreen({ games }: Request): Screen {
  const wasAway = games.clocks.comeBack();
  return withNote(holidayScreen(games.clocks.holiday()), wasAway && say("away.welcome-back"));
}
