import type { LeagueView } from "../../competitions/index.ts";
import { Denial } from "../../text/denial.ts";
import { dotted, oneOf, say, spaced } from "../../text/phrase.ts";
import type { Request } from "../request.ts";
import { wordLeagueStatus } from "../screens/competitions/leagues.ts";
import { narrowed } from "./cities.ts";
import type { Suggest } from "./options.ts";
import { byName } from "./tournaments.ts";

/** The league that someone named, or else the one of this thread, of this channel, or the only one that goes on. */
export function whichLeague(
  { leagues, tournaments, parentId, channelId }: Request,
  typed: string | undefined,
): LeagueView {
  const all = leagues.list();
  if (all.length === 0) throw new Denial(say("league.none"));
  const division = typed === undefined && tournaments.ofThread(channelId)?.division;
  const own = division && all.find(({ id }) => id === division.leagueId);
  if (own) return own;
  const named = typed === undefined ? all : byName(all, typed);
  const live = named.filter(({ status }) => status !== "ended");
  const here = live.filter((league) => league.channelId === (parentId ?? channelId));
  const [league, ...others] = [here, live, named].find((group) => group.length > 0) ?? [];
  if (league && (others.length === 0 || league.status === "ended")) return league;
  const names = (league ? [league, ...others] : all).slice(0, 8).map(({ id, name }) => spaced([name, `(#${id})`]));
  throw new Denial(say("league.which", { names: oneOf(names) }));
}

export const suggestLeagues: Suggest = ({ leagues }, typed) =>
  narrowed(leagues.list(), typed, ({ name }) => [name]).map((it) => ({
    value: `#${it.id}`,
    label: dotted([it.name, wordLeagueStatus(it)]),
  }));
