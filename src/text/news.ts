import type { Holder, Motion, News } from "../games/index.ts";
import { ERASED_ID } from "../util/strings.ts";
import { wordClock, wordDuration } from "./durations.ts";
import { dateTime, mention, timestamp } from "./mentions.ts";
import { mapName, seatColour } from "./names.ts";
import type { Phrase } from "./phrase.ts";
import { allOf, lines, say, spaced } from "./phrase.ts";
import { roundName, tableName } from "./tournaments.ts";

export function wordNews(news: News): Phrase {
  switch (news.code) {
    case "news.timed-out":
    case "news.seat-kept":
      return spaced([say(news.code, { who: wordHolder(news.who) }), wordTurnsLeft(news.turnsLeft)]);
    case "news.seat-lost":
    case "news.left-server":
      return spaced([
        say(news.code, { who: wordHolder(news.who) }),
        wordTurnsLeft(news.turnsLeft) || say("news.absent-at-end"),
      ]);
    case "news.away":
      return spaced([
        say(news.code, { who: wordHolder(news.who), when: dateTime(news.at) }),
        say(news.clockStops ? "away.clock-stops" : "away.clock-runs"),
      ]);
    case "news.holiday-over":
    case "news.back":
      return say(news.code, { who: wordHolder(news.who) });
    case "news.forfeit":
      return spaced([
        say(`forfeit.${news.why}`, { who: wordHolder(news.who) }),
        news.goesOn && say("news.ai-takes-seat"),
      ]);
    case "news.rated-idle":
      return say(news.code, { who: allOf(news.who.map(wordHolder)), when: timestamp(news.at) });
    case "news.replaced":
      return spaced([
        say(news.code, { who: wordHolder(news.who), old: wordHolder(news.old) }),
        wordTurnsLeft(news.turnsLeft),
      ]);
    case "news.went-back":
      return say(news.code, { round: news.round });
    case "news.clock":
      return say(news.code, { clock: wordClock(news.clock) });
    case "news.lobby-idle":
    case "news.game-idle":
      return say(news.code, { when: timestamp(news.at) });
    case "news.overtime":
      return lines([
        say(news.code, { time: wordDuration(news.clock) }),
        news.overdrawn.length > 0 && say("news.overdrawn", { who: allOf(news.overdrawn.map(wordHolder)) }),
        news.due && say("news.due", { who: wordHolder(news.due.who), when: timestamp(news.due.at) }),
      ]);
    case "lobby.invitation-lapsed":
      return say(news.code, { who: allOf(news.userIds.map(mention)) });
    case "find.fell-through":
    case "lobby.cancelled-by":
    case "lobby.invites":
    case "lobby.filled":
    case "find.lapsed":
      return say(news.code, { who: mention(news.userId) });
    case "proposal.refused":
      return say(news.code, { who: mention(news.userId), what: wordMotion(news.motion) });
    case "tournament.welcome":
      return say(news.code, {
        who: allOf(news.userIds.map(mention)),
        when: dateTime(news.deadline),
        time: wordDuration(news.allowance),
      });
    case "tournament.round-opens":
      return say(news.code, {
        name: news.name,
        round: roundName(news.round),
        map: mapName(news.map),
        when: dateTime(news.deadline),
      });
    case "tournament.dropped":
    case "tournament.added":
    case "tournament.back":
    case "league.may-rejoin":
      return say(news.code, { name: news.name, who: mention(news.userId) });
    case "tournament.replaced":
      return spaced([
        say(news.code, { name: news.name, who: mention(news.userId), old: mention(news.oldId) }),
        news.seatLost && say("tournament.seat-lost"),
      ]);
    case "table.corrected":
    case "table.restored": {
      const who = news.userId ? mention(news.userId) : say("tournament.erased");
      const facts = { table: tableName(news.table, news.table), who, place: news.place };
      return news.forfeit ? say("table.forfeit-restored", { table: facts.table, who }) : say(news.code, facts);
    }
    case "league.moved-up":
      return say(news.code, { who: allOf(news.userIds.map(mention)) });
    case "league.moved-down":
      return say(news.code, { who: allOf(news.userIds.map(mention)), least: news.least, most: news.most });
    case "tournament.extended":
    case "tournament.delayed":
      return say(news.code, { name: news.name, when: dateTime(news.deadline) });
    case "tournament.corrected":
      return say(news.code, {
        name: news.name,
        round: roundName(news.round),
        who: mention(news.userId),
        place: news.place,
      });
    case "league.waiting":
    case "tournament.postponed":
      return say(news.code, { name: news.name, least: news.least });
    case "league.season-opens": {
      const { name, season, members, divisions, deadline } = news;
      return say(news.code, { name, season, members, divisions, when: dateTime(deadline) });
    }
    case "league.struck-off":
    case "league.dropped":
      return say(news.code, { name: news.name, who: allOf(news.userIds.map(mention)) });
    case "league.corrected":
      return say(news.code, { name: news.name, who: mention(news.userId), place: news.place, table: news.table });
    case "league.ended":
    case "league.closing":
    case "tournament.cancelled":
      return say(news.code, { name: news.name });
    default:
      return say(news.code);
  }
}

export function wordMotion(motion: Motion): Phrase {
  if (motion.kind === "clock") return say("motion.clock", { clock: wordClock(motion.clock) });
  if (motion.kind === "replace")
    return say("motion.replace", { old: wordHolder({ seat: motion.seat, userId: motion.from }) });
  return say(`motion.${motion.kind}`);
}

function wordHolder({ seat, userId }: Holder): Phrase {
  return userId && userId !== ERASED_ID ? mention(userId) : seatColour(seat);
}

function wordTurnsLeft(turns: number | null): Phrase | false {
  return turns !== null && say("news.turns-left", { turns });
}
