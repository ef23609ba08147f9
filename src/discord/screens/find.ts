import { must, range } from "../../engine/lists.ts";
import { FEWEST_SEATS, MOST_SEATS } from "../../engine/numbers.ts";
import type { GameView, OpenTables, Wish } from "../../games/index.ts";
import { PACE_TERMS, PACES } from "../../games/index.ts";
import { wordClock } from "../../text/durations.ts";
import { gameTitle, nameOf } from "../../text/games.ts";
import type { Language } from "../../text/languages.ts";
import { channelLink, roleMention, timestamp } from "../../text/mentions.ts";
import type { Phrase, Text } from "../../text/phrase.ts";
import { allOf, bold, bullet, dotted, lines, say, small, spaced } from "../../text/phrase.ts";
import { wordHouseRules } from "../../text/rules.ts";
import type { Control } from "../controls.ts";
import { control, numberIn } from "../controls.ts";
import { withAsManyAsFit } from "../fit.ts";
import type { Request } from "../request.ts";
import { venueOf } from "../request.ts";
import type { Block, Button, Screen } from "../screen.ts";
import { pageButtons, pageNote, pageOf, withNote } from "../screen.ts";
import { requireRoomForThreads } from "../threads.ts";
import { homeButton } from "./start/button.ts";

const TABLES_PER_PAGE = 4;
const MOST_LISTED = 15;

/** The lobbies that the reader could join, and their place in the queue. */
export function findScreen(request: Request, wanted = 0): Screen {
  const { lobbies, waiting, own } = request.games.finding.openTables();
  const page = pageOf(lobbies, TABLES_PER_PAGE, wanted);
  const blocks = page.items.map(
    (game): Block => ({
      text: lines([dotted([bold(gameTitle(game)), channelLink(game.channelId)]), small(wordTable(game))]),
      button: { label: say("button.join"), style: "primary", action: control("join", game) },
    }),
  );
  const place = own ? say("find.queued", { wish: wordWish(own), when: timestamp(own.lapsesAt) }) : say("find.offer");
  return {
    text: lines([bold(say(blocks.length > 0 ? "find.title" : "find.none")), pageNote(page)]),
    blocks: [...blocks, { text: lines([place, wordQueue(waiting)]) }],
    rows: [
      pageButtons(page, (to) => control("find", null, to)),
      [
        {
          label: say(own ? "button.change" : "button.queue"),
          style: own ? undefined : "success",
          action: wishControl("wish", own ?? usualWish(request)),
        },
        own !== null && { label: say("button.unqueue"), action: control("unqueue") },
        { label: say("button.refresh"), action: control("find", null, page.index) },
        homeButton(),
      ],
    ],
  };
}

/** What to queue for, chosen by taps. */
export function wishScreen({ games }: Request, wish: Wish): Screen {
  const changed = (change: Partial<Wish>): Control => wishControl("wish", { ...wish, ...change });
  const counts = [null, ...range(MOST_SEATS + 1).slice(FEWEST_SEATS)];
  return {
    text: lines([
      say("find.wish", { wish: wordWish(wish) }),
      small(say("find.how")),
      wordQueue(games.finding.openTables().waiting),
    ]),
    rows: [
      {
        placeholder: say("find.choose-players"),
        entries: counts.map((players) => ({ label: wordSeats(players), action: changed({ players }) })),
      },
      {
        placeholder: say("find.choose-pace"),
        entries: PACES.map((pace) => ({ label: say(`pace.${pace}`), action: changed({ pace }) })),
      },
      [
        { label: say(wish.rated ? "button.unrated" : "button.rated"), action: changed({ rated: !wish.rated }) },
        {
          label: say(wish.reliable ? "button.anyone" : "button.reliable"),
          action: changed({ reliable: !wish.reliable }),
        },
      ],
      [
        { label: say("button.queue"), style: "success", action: wishControl("queue", wish) },
        { label: say("button.back"), action: control("find") },
      ],
    ],
  };
}

export function queueFor(request: Request, wish: Partial<Wish>): Screen {
  const { games } = request;
  if (!games.servers.serverSettings().listChannel) requireRoomForThreads(request, say("find.wrong-channel"), true);
  const game = games.finding.joinQueue(venueOf(request), wish);
  if (!game) return findScreen(request);
  const who = allOf(game.players.map((_, seat) => nameOf(game, seat)));
  return { text: say("find.matched", { who, where: channelLink(must(game.parentId)) }) };
}

export function readWish([players, pace, rated, reliable]: Control["args"]): Wish {
  const known = PACES.find((it) => it === pace) ?? "daily";
  return { players: numberIn(players) || null, pace: known, rated: rated === "1", reliable: reliable === "1" };
}

/** The list that a server keeps in a channel. It gives no names, as a lobby's channel may be closed to single readers. */
export function openTablesPost({ lobbies, waiting }: OpenTables, language: Language): Screen {
  const listed = lobbies.slice(0, MOST_LISTED);
  const title = (game: GameView): Text => gameTitle({ ...game, name: null });
  const post = (shown: readonly GameView[]): Screen => ({
    text: lines([
      spaced(["🚂", bold(say(listed.length > 0 ? "find.title" : "find.none"))]),
      ...shown.map((game) => bullet(dotted([channelLink(game.channelId), bold(title(game)), wordTable(game)]))),
      lobbies.length > shown.length && small(say("find.more", { tables: lobbies.length - shown.length })),
      wordQueue(waiting),
    ]),
    rows: [
      {
        placeholder: say("find.join"),
        entries: listed.map((game) => ({
          label: title(game),
          details: wordTable(game),
          action: control("join", game),
        })),
      },
      [findButton()],
    ],
  });
  return withAsManyAsFit(listed, post, { language });
}

/** Shows what a request for a seat gives, and says so if that has cost the person their place in the queue. */
export function notingQueue({ games }: Request, takeSeat: () => Screen): Screen {
  const isQueued = (): boolean => games.finding.openTables().own !== null;
  const wasQueued = isQueued();
  return withNote(takeSeat(), wasQueued && !isQueued() && say("find.live-given-up"));
}

export function callPost(roleId: string): Screen {
  return { text: say("find.call", { who: roleMention(roleId) }), pingsRole: roleId, rows: [[findButton()]] };
}

export function findButton(): Button {
  return { label: say("button.find"), style: "primary", action: control("find") };
}

function usualWish({ games }: Request): Wish {
  return { players: null, pace: "daily", rated: games.servers.serverSettings().rated, reliable: false };
}

function wishControl(intent: "wish" | "queue", { players, pace, rated, reliable }: Wish): Control {
  return control(intent, null, players ?? 0, pace, Number(rated), Number(reliable));
}

function wordTable({ players, terms, clock, rated }: GameView): Phrase {
  return dotted([
    say("find.seats", { taken: players.length, most: terms.seats ?? MOST_SEATS }),
    wordClock(clock),
    rated && players.every(({ level }) => !level) && say("lobby.rated"),
    terms.reliable && say("lobby.reliable"),
    wordHouseRules(terms.houseRules),
  ]);
}

function wordWish({ players, pace, rated, reliable }: Wish): Phrase {
  return dotted([
    wordSeats(players),
    say(`pace.${pace}`),
    say(rated ? "lobby.rated" : "find.unrated"),
    reliable && say("lobby.reliable"),
  ]);
}

function wordSeats(players: number | null): Phrase {
  return players === null ? say("find.any-number") : say("find.players", { players });
}

function wordQueue(waiting: OpenTables["waiting"]): Phrase | false {
  const paces = PACES.filter((pace) => waiting[pace] > 0);
  const counts = paces.map((pace) =>
    say("find.waiting-at", { people: waiting[pace], clock: wordClock(PACE_TERMS[pace].clock) }),
  );
  return paces.length > 0 && small(say("find.waiting", { counts: dotted(counts) }));
}
