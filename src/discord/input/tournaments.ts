import type { TournamentView } from "../../competitions/index.ts";
import { hasEnded } from "../../competitions/index.ts";
import { Denial } from "../../text/denial.ts";
import { bestFits, withoutDetails } from "../../text/matching.ts";
import { oneOf, say } from "../../text/phrase.ts";
import type { Request } from "../request.ts";

/** The tournament that someone named, or else the only one they could mean. */
export function findTournament(
  { tournaments, channelId, parentId }: Request,
  typed: string | undefined,
): TournamentView {
  const all = tournaments.list();
  if (all.length === 0) throw new Denial(say("tournament.none"));
  const named = typed === undefined ? all : byName(all, typed);
  const live = named.filter((tournament) => !hasEnded(tournament));
  const here = live.filter((tournament) => tournament.channelId === (parentId ?? channelId));
  const [tournament, ...others] =
    live.length === 0 ? named.slice(0, 1) : here.length > 0 && typed === undefined ? here : live;
  if (tournament && others.length === 0) return tournament;
  throw new Denial(
    say("tournament.which", { names: oneOf((tournament ? live : all).slice(0, 8).map(({ name }) => name)) }),
  );
}

/** A suggestion's value is `#id`, which tells two of one name apart. */
function byName(tournaments: readonly TournamentView[], typed: string): TournamentView[] {
  const exact = tournaments.filter(({ id }) => `#${id}` === typed);
  return exact.length > 0 ? exact : bestFits(withoutDetails(typed), tournaments, ({ name }) => [name]);
}
