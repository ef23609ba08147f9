import type { TournamentRefusal } from "../competitions/index.ts";
import type { Refusal } from "../engine/outcome.ts";
import type { GameRefusal } from "../games/index.ts";
import type { SharingRefusal } from "../sharing/index.ts";
import { wordDuration } from "./durations.ts";
import { castOf } from "./games.ts";
import { channelLink, mention, timestamp } from "./mentions.ts";
import { type Cast, colourName, hexName, seatName } from "./names.ts";
import { oneOf, type Phrase, say, type Text } from "./phrase.ts";
import { wordProblem } from "./problems.ts";

export function wordRefusal(refusal: Refusal, cast: Cast): Phrase {
  const facts: Record<string, Text> = { ...refusal };
  if ("seat" in refusal) facts.seat = seatName(cast, refusal.seat);
  if ("hex" in refusal) facts.hex = hexName(cast.map, refusal.hex);
  if ("city" in refusal) facts.city = hexName(cast.map, refusal.city);
  if ("from" in refusal) facts.from = hexName(cast.map, refusal.from);
  if ("other" in refusal) facts.other = hexName(cast.map, refusal.other);
  if ("good" in refusal) facts.good = colourName(refusal.good);
  if ("bonus" in refusal) facts.bonus = say(`bonus.${refusal.bonus}`);
  return { key: `refusal.${refusal.code}`, facts };
}

/** Why a service turned a request down. */
export function wordServiceRefusal(refusal: GameRefusal | TournamentRefusal | SharingRefusal): Phrase {
  switch (refusal.code) {
    case "illegal-move":
      return wordRefusal(refusal.reason, castOf(refusal.game));
    case "lobby.server-limit":
    case "lobby.person-limit":
    case "lobby.too-many-invited":
    case "private.too-many":
    case "puzzle.too-old":
    case "block.too-many":
    case "note.too-long":
    case "league.full":
    case "league.too-many":
    case "league.no-such-division":
    case "map.too-many":
    case "map-draft.too-many":
    case "tournament.too-many":
    case "tournament.full":
      return say(refusal.code, { limit: refusal.limit });
    case "seat.not-for-them":
    case "replace.no-seat":
    case "replace.has-sat":
    case "lobby.has-seat":
    case "tournament.not-entered":
    case "tournament.is-entered":
    case "tournament.no-result":
    case "correction.not-here":
    case "removal.theirs":
    case "league.no-member":
      return say(refusal.code, { who: mention(refusal.userId) });
    case "request.invalid":
      return say(refusal.code, { field: refusal.field });
    case "request.too-small":
    case "request.too-big":
      return say(refusal.code, { field: refusal.field, limit: refusal.limit });
    case "lobby.wrong-channel":
      return say(refusal.code, { channels: oneOf(refusal.channelIds.map(channelLink)) });
    case "challenge.sealed":
    case "quota.spent":
    case "nudge.away":
    case "nudge.too-soon":
      return say(refusal.code, { when: timestamp(refusal.at) });
    case "time.out-of-range":
      return say(refusal.code, { least: wordDuration(refusal.least), most: wordDuration(refusal.most) });
    case "typed.quiet-too-long":
      return say(refusal.code, { hours: refusal.hours });
    case "tournament.too-few":
      return say(refusal.code, { least: refusal.least });
    case "league.too-few":
      return say(refusal.code, { least: refusal.least, members: refusal.members });
    case "tournament.no-such-place":
      return say(refusal.code, { seats: refusal.seats });
    case "away.too-long":
      return say(refusal.code, { days: refusal.days, limit: refusal.limit });
    case "league.too-many-threads":
      return say(refusal.code, { threads: refusal.threads, limit: refusal.limit, members: refusal.members });
    case "league.which-table":
      return say(refusal.code, { tables: oneOf(refusal.tables) });
    case "map.deck-too-small":
      return wordProblem(refusal);
    default:
      return say(refusal.code);
  }
}
