import type { TournamentView } from "../../competitions/index.ts";
import { hasEnded } from "../../competitions/index.ts";
import { Denial } from "../../text/denial.ts";
import { bestFits, withoutDetails } from "../../text/matching.ts";
import { oneOf, say, spaced } from "../../text/phrase.ts";
import { fold } from "../../util/strings.ts";
import type { Request } from "../request.ts";

const MOST_NAMED = 8;

/** What a command wants a tournament for. Only one that merely looks may guess. */
export interface Purpose {
  /** It applies to finished tournaments too. */
  readonly past?: boolean;
  readonly changes?: boolean;
}

/** The tournament that someone named, or else the one of this thread, of this channel, or the only one under way. */
export function findTournament(
  request: Request,
  typed: string | undefined,
  { past, changes }: Purpose = {},
): TournamentView {
  const all = request.tournaments.list();
  const own = typed === undefined && request.tournaments.ofThread(request.channelId);
  if (own && (past || changes || !hasEnded(own))) return own;

  if (all.length === 0) throw new Denial(say("tournament.none"));
  const named = typed === undefined ? all : byName(all, typed, changes);
  const here = named.filter(({ channelId }) => channelId === (request.parentId ?? request.channelId));
  const live = (list: TournamentView[]): TournamentView[] => list.filter((it) => !hasEnded(it));
  // A change that could mean a finished tournament as well as a running one is asked about.
  const groups =
    past && changes
      ? [here, named]
      : typed === undefined
        ? [live(here), past ? here : [], live(named), named]
        : [live(named), named];
  const fitting = groups.find((group) => group.length > 0) ?? [];
  const [tournament] = fitting;
  if (tournament && (fitting.length === 1 || (!changes && hasEnded(tournament)))) return tournament;
  const names = (tournament ? fitting : all).slice(0, MOST_NAMED).map(({ id, name }) => spaced([name, `(#${id})`]));
  throw new Denial(say("tournament.which", { names: oneOf(names) }));
}

/** A suggestion's value is `#id`, which tells two of one name apart. */
export function byName<T extends { id: number; name: string }>(
  tournaments: readonly T[],
  typed: string,
  whole = false,
): T[] {
  const exact = tournaments.filter(({ id }) => new RegExp(`(^|\\()#${id}\\)?$`).test(typed));
  if (exact.length > 0) return exact;
  const name = withoutDetails(typed);
  return whole
    ? tournaments.filter((it) => fold(it.name) === fold(name))
    : bestFits(name, tournaments, (it) => [it.name]);
}
