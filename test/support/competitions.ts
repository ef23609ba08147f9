import { GUILD, granted, ORGANISER, people, Service, WATCHER } from "./service.ts";

/** A tournament whose first round has begun, in pairs unless the options say otherwise. */
export async function cup(options = {}, entrants = people(4)) {
  const service = new Service();
  const id = await service.tournament(entrants, { tableSize: 2, rounds: 2, maps: ["ireland"], ...options });
  const entry = ({ userId }) => service.standings(id).find(({ entrant }) => entrant.userId === userId).entrant;
  return { service, id, entry };
}

/** A league whose first season has begun, with one game for each. The lower a member's id, the higher their rating. */
export async function league(members, options = {}) {
  const service = new Service();
  const terms = { name: "Premier", maps: ["ireland"], games: 1, ...options };
  const id = granted(service.leagues.create(ORGANISER, service.venue(), terms));
  for (const [n, member] of members.entries()) {
    const { guildId, userId, name } = member;
    service.store.ratings.save({ guildId, userId, name, rating: 2000 - n, mu: 25, sigma: 1, games: 1 });
    granted(service.leagues.join(member, id));
  }
  const nextSeason = async () => {
    granted(service.leagues.start(ORGANISER, id));
    await service.settle();
  };
  await nextSeason();
  /** Someone's row in a season's tables, with the number of its division. */
  const row = ({ userId }, season?) =>
    service
      .divisions(id, season)
      .flatMap(({ standings }, n) => standings.map((it) => ({ ...it, division: n + 1 })))
      .find(({ entrant }) => entrant.userId === userId);
  return { service, id, row, nextSeason };
}

/** Ends every running game, with lower ids ahead. */
export async function finishAll(service) {
  for (const { id } of service.store.matches.openOnServer(GUILD)) {
    await service.finish(id, ...service.seats(id).toSorted((a, b) => a.userId - b.userId));
  }
}

export async function resign(service, who, id) {
  granted(service.games.seats.resign(who, id));
  await service.settle();
}

/** The first running game at which someone sits. */
export const gameOf = (service, { userId }) => service.store.matches.allOpenOf(userId)[0].id;

export const titles = (service, { userId }) => granted(service.tournaments.titles(WATCHER, [userId])).length;
