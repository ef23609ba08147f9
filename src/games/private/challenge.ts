import { pick, shuffle } from "../../engine/dice.ts";
import { range } from "../../engine/lists.ts";
import { makeRules } from "../../engine/rules.ts";
import { rollCityTiles } from "../../engine/setup.ts";
import { mapsFor } from "../../formats/box.ts";
import { DAY } from "../../util/durations.ts";
import { begin } from "../lobby/start.ts";
import type { GameView } from "../looking/views.ts";
import { viewOf } from "../looking/views.ts";
import { equipped } from "../maps/cards.ts";
import { isUnderWay } from "../match/status.ts";
import type { MapLabel } from "../posts/news.ts";
import { refused } from "../refusals.ts";
import { newOpponent } from "../seats/players.ts";
import type { Actor, Viewer, World } from "../world.ts";
import { openPrivately } from "./private-games.ts";
import type { Challenge } from "./types.ts";

const WEEK = 7 * DAY;
/** Weeks turn on Mondays at midnight UTC. This was the first. */
const FIRST_MONDAY = 4 * DAY;
const SEATS = 2;

export interface Attempt {
  readonly userId: string;
  readonly name: string;
  /** Those with no margin share the last. */
  readonly place: number;
  /** Their points less the opponent's. Null unless the game was played to its end within the week. */
  readonly margin: number | null;
}

/** All that anyone may know of a challenge. Its tiles and its deck are not in it. */
export interface ChallengeView {
  readonly id: number;
  readonly map: MapLabel;
  readonly endsAt: number;
  readonly ranking: readonly Attempt[];
  /** The viewer's attempt. */
  readonly own: GameView | null;
  readonly previousId: number | null;
}

/** With no id, this week's. */
export function challengeFor(world: World, viewer: Viewer, id?: number): ChallengeView {
  const challenge = id === undefined ? currentChallenge(world, viewer) : world.store.challenges.get(id);
  if (challenge?.guildId !== viewer.guildId) throw refused({ code: "game.gone" });
  return challengeView(world, viewer, challenge);
}

/** Begins a person's one attempt at this week's challenge, or finds it again. */
export function attemptChallenge(world: World, actor: Actor): GameView {
  const { id: challengeId, board, deal, seat } = currentChallenge(world, actor);
  const earlier = world.store.matches.attemptAt(challengeId, actor.userId);
  if (earlier && !isUnderWay(earlier)) throw refused({ code: "challenge.attempted" });
  if (earlier) return viewOf(world, earlier, actor.userId);
  const seats = range(SEATS).map((each) => (each === seat ? null : newOpponent("expert", 0)));
  const particulars = { name: null, rules: makeRules(SEATS), map: world.store.maps.get(board), seats };
  return openPrivately(world, actor, { ...particulars, purpose: { kind: "challenge", challengeId } }, (match) =>
    begin(world, match, deal),
  );
}

export function closeChallenge({ store }: World, challengeId: number): void {
  const challenge = store.challenges.get(challengeId);
  if (!challenge || store.challenges.attempts(challenge).length === 0) return;
  const { guildId, challengeChannel: channelId } = store.preferences.server(challenge.guildId);
  if (channelId) store.outbox.post({ guildId, channelId }, { kind: "challenge", challengeId });
}

/** The deal is rolled when someone first asks, so it follows from nothing that could be known before. */
function currentChallenge(world: World, { guildId }: Viewer): Challenge {
  const { store, box, dice, now } = world;
  const endsAt = FIRST_MONDAY + (Math.floor((now() - FIRST_MONDAY) / WEEK) + 1) * WEEK;
  const known = store.challenges.endingBy(guildId, endsAt);
  if (known?.endsAt === endsAt) return known;
  const map = equipped(world, { guildId }, pick(mapsFor(box, SEATS), dice));
  const deal = { ...rollCityTiles(map, dice), deck: shuffle(map.deck ?? box.deck, dice) };
  const board = store.maps.keep(map);
  const challenge = store.challenges.add({ guildId, endsAt, board, deal, seat: dice(SEATS), seed: dice(2 ** 30) });
  store.alarms.set("challenge-end", challenge.id, endsAt);
  return challenge;
}

function challengeView(world: World, { userId }: Viewer, challenge: Challenge): ChallengeView {
  const { store } = world;
  const { id, guildId, endsAt } = challenge;
  const worth = ({ margin }: Pick<Attempt, "margin">): number => margin ?? Number.MIN_SAFE_INTEGER;
  const ranked = store.challenges.attempts(challenge).toSorted((a, b) => worth(b) - worth(a));
  const own = userId === null ? undefined : store.matches.attemptAt(id, userId);
  const map = store.maps.get(challenge.board);
  return {
    id,
    map: { id: map.id, name: map.name },
    endsAt,
    ranking: ranked.map((it) => ({ ...it, place: 1 + ranked.findIndex(({ margin }) => margin === it.margin) })),
    own: own ? viewOf(world, own, userId) : null,
    previousId: store.challenges.endingBy(guildId, endsAt - 1)?.id ?? null,
  };
}
