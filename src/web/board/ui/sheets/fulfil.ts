import { billFor } from "../../../../engine/actions/fulfil.ts";
import { companyOf, factoryAt } from "../../../../engine/game.ts";
import { groupBy, must } from "../../../../engine/lists.ts";
import { BANK, type Delivery } from "../../../../engine/move.ts";
import { worthOf } from "../../../../engine/score.ts";
import type { SeatView } from "../../../../engine/view.ts";
import { choicesFor } from "../../../../planning/deliveries.ts";
import { wordBill } from "../../../../text/events.ts";
import { iconOf, seatIcon } from "../../../../text/icons.ts";
import { type Cast, goodsOf, hexName, rewardOf, seatName } from "../../../../text/names.ts";
import { allOf, dotted, joined, type Phrase, say, spaced } from "../../../../text/phrase.ts";
import {
  type FulfilDraft,
  isSameDelivery,
  legsOf,
  planOf,
  suppliersOf,
  withDelivery,
  withLeg,
} from "../../state/fulfil.ts";
import type { Preview } from "../../state/preview.ts";
import type { Content } from "./content.ts";

export function fulfilContent(view: SeatView, cast: Cast, draft: FulfilDraft, preview: Preview | undefined): Content {
  const { contract, slot, detour } = draft;
  const { deliveries, bill } = planOf(view, draft);
  const heading = { title: say("board.fulfil.title", { goods: goodsOf(contract) }), gist: rewardOf(contract) };
  if (detour) {
    return {
      ...heading,
      hint: say("board.fulfil.leg", { city: hexName(view.map, detour.from) }),
      choices: legsOf(view, draft).map((leg) => ({
        label: spaced([seatName(cast, must(view.links[leg.link]).seat), "→", hexName(view.map, leg.to)]),
        draft: withLeg(view, draft, leg),
      })),
    };
  }
  if (slot !== undefined) return { ...heading, ...sourceList(view, cast, draft, slot, must(deliveries[slot])) };
  if (preview?.ok === false && preview.refusal.code === "no-network") return heading;

  const emptied = preview?.ok && preview.event.did === "fulfil" ? preview.event.emptied : [];
  const unused = suppliersOf(view, draft).some((city) => deliveries.every(({ from }) => from !== city));
  return {
    ...heading,
    facts: [
      bill.total > 0 ? say("board.fulfil.pays", { payees: wordBill(bill, cast) }) : say("board.fulfil.free"),
      preview?.ok && say("board.fulfil.leaves", { money: companyOf(preview.view, view.seat).money }),
      ...emptied.map((city) => {
        const { good, seat } = must(factoryAt(view, city));
        const who = seatName(cast, seat);
        return say("board.fulfil.empties", { city: hexName(view.map, city), points: worthOf(view, good), who });
      }),
    ],
    hint: unused && say("board.fulfil.change"),
    choices: deliveries.map((delivery, n) => ({
      label: spaced([iconOf(must(contract.goods[n])), dotted([sourceName(view, delivery), priceOf(view, delivery)])]),
      draft: { ...draft, slot: n },
    })),
  };
}

function sourceList(
  view: SeatView,
  cast: Cast,
  draft: FulfilDraft,
  slot: number,
  current: Delivery,
): Pick<Content, "hint" | "choices"> {
  const offered = choicesFor(view, draft.contract, slot);
  const all = offered.some((it) => isSameDelivery(it, current)) ? offered : [current, ...offered];
  const label = (delivery: Delivery): Phrase => {
    const factory = factoryAt(view, delivery.from);
    const links = groupBy(delivery.via ?? [], (link) => must(view.links[link]).seat);
    const owners = [...links].map(([seat, { length }]) => spaced([seatName(cast, seat), length > 1 && `×${length}`]));
    const via = owners.length > 0 && say("board.fulfil.via", { owners: allOf(owners) });
    const source = joined([factory && seatIcon(factory.seat), sourceName(view, delivery), via], " ");
    return dotted([source, priceOf(view, delivery)]);
  };
  return {
    hint: say("board.fulfil.sources", { good: iconOf(must(draft.contract.goods[slot])) }),
    choices: [
      ...all.map((delivery) => ({
        label: label(delivery),
        draft: withDelivery(view, draft, slot, delivery),
        chosen: isSameDelivery(delivery, current),
      })),
      Boolean(current.via?.length) && {
        label: say("board.fulfil.detour"),
        draft: { ...draft, detour: { from: current.from, via: [] } },
      },
    ],
  };
}

function sourceName({ map }: SeatView, { from }: Delivery): Phrase | string {
  return from === BANK ? say("board.fulfil.bank") : hexName(map, from);
}

function priceOf(view: SeatView, delivery: Delivery): Phrase {
  return say("price", { money: billFor(view, view.seat, [delivery]).total });
}
