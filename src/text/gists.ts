import type { Event } from "../engine/event.ts";
import { count, sum } from "../engine/lists.ts";
import { type Cast, hexName, linkName } from "./names.ts";
import { allOf, type Phrase, say } from "./phrase.ts";

/**
 * One seat's moves summed up, the weightiest first: points, links, factories, then the rest. The log has each move.
 * More links or cities than `mostNamed` are counted instead.
 */
export function wordGist(events: readonly Event[], { map }: Cast, mostNamed = 2): Phrase[] {
  const all = <Did extends Event["did"]>(did: Did): Extract<Event, { did: Did }>[] =>
    events.filter((event): event is Extract<Event, { did: Did }> => event.did === did);
  const [deals, tracks, draws] = [all("fulfil"), all("track"), all("draw")];
  const links = tracks.flatMap(({ finished }) => finished).map((link) => linkName(map, link));
  const sites = all("factory").map(({ city }) => hexName(map, city));
  const emptied = deals.flatMap((deal) => deal.emptied).map((city) => hexName(map, city));
  const tolls = sum(deals, ({ bill }) => bill.total - bill.bank);
  const tiles = sum(tracks, ({ steps }) => count(steps, (step) => "lay" in step));
  const cards = sum(draws, (draw) => draw.cards);
  const money = sum(all("money"), ({ amount }) => amount) + sum(all("skip"), ({ paid }) => paid);
  const deeds = [
    deals.length > 0 &&
      say("gist.contracts", { contracts: deals.length, points: sum(deals, ({ contract }) => contract.points) }),
    links.length > mostNamed
      ? say("gist.links", { links: links.length })
      : links.length > 0 && say("event.linked", { links: allOf(links) }),
    sites.length > mostNamed
      ? say("gist.factories", { factories: sites.length })
      : sites.length > 0 && say("gist.built", { cities: allOf(sites) }),
    emptied.length > mostNamed
      ? say("gist.emptied", { cities: emptied.length })
      : emptied.length > 0 && say("event.emptied", { cities: allOf(emptied) }),
    tolls > 0 && say("gist.tolls", { money: tolls }),
    tracks.length > 0 && links.length === 0 && say("gist.track", { tiles }),
    draws.length > 0 && say("event.draw", { cards }),
    money > 0 && say("event.money", { money }),
  ];
  return deeds.filter((deed) => deed !== false);
}
