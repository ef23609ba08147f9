import { rulesFor } from "../../engine/house-rules.ts";
import { range } from "../../engine/lists.ts";
import type { GameMap } from "../../engine/vocabulary.ts";
import { deckSizeProblem } from "../../formats/map-checks.ts";
import type { Actor, Venue, World } from "../../games/index.ts";
import { checkVenue, chooseMap, newBoard } from "../../games/index.ts";
import { DAY } from "../../util/durations.ts";
import { fold } from "../../util/strings.ts";
import { refused } from "../refusals.ts";
import { MOST_ENTRANTS, MOST_ROUNDS, type NewTournament } from "../schemas.ts";
import { hasEnded, requireOrganiser, showSignUp } from "./entries.ts";
import { scheduleStart } from "./sign-up.ts";
import type { TournamentRules } from "./types.ts";

const MOST_TOURNAMENTS = 20;
const LATEST_START = 365 * DAY;

/** With no maps it is played on the server's usual one. Returns its id. */
export function createTournament(world: World, actor: Actor, venue: Venue, draft: NewTournament): number {
  const { channelId } = venue;
  const { store } = world;
  const { guildId } = actor;
  const { name, maps: ids = [], startsAt = null } = draft;
  requireOrganiser(world, actor);
  checkVenue(world, actor, venue);
  // Chosen for every round there could be, so that `random` differs from round to round.
  const maps = range(MOST_ROUNDS + 1).map((round) => chooseMap(world, actor, ids[round % ids.length]));
  if (startsAt !== null) checkStartTime(world, startsAt);
  const rules = rulesOf(draft, store.preferences.server(guildId).clock);
  const others = store.tournaments.onServer(guildId).filter((other) => !hasEnded(other));
  if (others.some((other) => fold(other.name) === fold(name))) throw refused({ code: "tournament.name-taken" });
  if (others.length >= MOST_TOURNAMENTS) throw refused({ code: "tournament.too-many", limit: MOST_TOURNAMENTS });
  checkDecks(maps, rules);

  const tournament = store.tournaments.add({
    guildId,
    channelId,
    name,
    rules,
    startsAt,
    status: "sign-up",
    boards: maps.map((map) => newBoard(world, actor, map)),
    round: 0,
    roundTime: rules.roundTime,
    deadline: null,
    postId: null,
    division: null,
    announced: null,
  });
  scheduleStart(world, tournament);
  showSignUp(world, tournament);
  return tournament.id;
}

function rulesOf(draft: NewTournament, usualClock: number | null): TournamentRules {
  const { format = "swiss", rounds = 3, final = false, tableSize = 4, cap = MOST_ENTRANTS, checkIn = false } = draft;
  const { clock = usualClock, roundTime = 21 * DAY, houseRules = [] } = draft;
  return { format, rounds, final, tableSize, clock, roundTime, cap, checkIn, houseRules };
}

export function checkStartTime({ now }: World, startsAt: number): void {
  if (startsAt <= now() || startsAt > now() + LATEST_START) throw refused({ code: "typed.start-unclear" });
}

export function checkDecks(
  maps: readonly GameMap[],
  { tableSize, houseRules }: Pick<TournamentRules, "tableSize" | "houseRules">,
): void {
  // An odd field in pairs has one table of three.
  const tooSmall = maps
    .map(({ deck }) => deck && deckSizeProblem(deck, rulesFor("standard", Math.max(3, tableSize), houseRules)))
    .find(Boolean);
  if (tooSmall) throw refused(tooSmall);
}
