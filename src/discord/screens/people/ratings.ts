import { count } from "../../../engine/lists.ts";
import { wordDuration } from "../../../text/durations.ts";
import { mention } from "../../../text/mentions.ts";
import { mapName } from "../../../text/names.ts";
import { bold, dotted, lines, say, spaced } from "../../../text/phrase.ts";
import { control } from "../../controls.ts";
import type { Request } from "../../request.ts";
import { pageButtons, pageNote, pageOf, type Screen } from "../../screen.ts";
import { hallButton } from "./hall.ts";

const ROWS_PER_PAGE = 10;

export function leaderboardScreen(request: Request, wanted: number): Screen {
  const ratings = request.ratings.leaderboard();
  if (ratings.length === 0) return { text: say("leaderboard.empty"), rows: [[hallButton()]] };
  const page = pageOf(ratings, ROWS_PER_PAGE, wanted);
  const own = ratings.find(({ userId }) => userId === request.userId);
  const shown = own && !page.items.includes(own) ? [...page.items, own] : page.items;
  const held = request.tournaments.titles(shown.map(({ userId }) => userId));
  const rows = shown.map(({ userId, name, rating }) => {
    const { games, wins, averageScore, pace } = request.ratings.ratedCareer(userId);
    const titles = count(held, (title) => title.userId === userId);
    const place = 1 + ratings.findIndex((other) => other.rating === rating);
    return dotted([
      spaced([
        say("place", { place }),
        userId === request.userId ? bold(name) : name,
        titles > 0 && say("stats.cups", { titles }),
      ]),
      bold(rating),
      say("stats.brief", { wins, games }),
      averageScore !== null && say("stats.brief-score", { score: Math.round(averageScore) }),
      pace !== null && wordDuration(pace),
    ]);
  });
  return {
    text: lines([bold(say("leaderboard.title")), ...rows, pageNote(page)]),
    rows: [[...pageButtons(page, (to) => control("leaderboard", null, to)), hallButton()]],
  };
}

export function statsScreen(request: Request, userId: string): Screen {
  const { games, wins, averageScore, pace, rating, soloBests } = request.ratings.stats(userId);
  const bests = soloBests.map(({ map, score, offered }) =>
    spaced([offered ? mapName(map) : say("map.retired", { map: mapName(map) }), bold(score)]),
  );
  return {
    text: lines([
      say("stats.title", { who: mention(userId) }),
      rating ? say("stats.rating", { rating: rating.rating, games: rating.games }) : say("stats.unrated"),
      say("stats.games", { games, wins }),
      averageScore !== null && say("stats.score", { score: Math.round(averageScore * 10) / 10 }),
      pace !== null && say("stats.pace", { time: wordDuration(pace) }),
      say("stats.titles", { titles: request.tournaments.titles([userId]).length }),
      bests.length > 0 && say("stats.solo", { bests: dotted(bests) }),
    ]),
  };
}
