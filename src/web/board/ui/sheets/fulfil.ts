import { factoryAt } from "../../../../engine/game.ts";
import { groupBy, must } from "../../../../engine/lists.ts";
import { BANK, type Delivery } from "../../../../engine/move.ts";
import type { SeatView } from "../../../../engine/view.ts";
import {
  type FulfilDraft,
  legsOf,
  type SourceOffer,
  sourceOffers,
  suppliersOf,
  withLeg,
} from "../../../../planning/drafts/delivery.ts";
import type { FulfilPreview } from "../../../../planning/drafts/preview.ts";
import { wordBill } from "../../../../text/events.ts";
import { iconOf, seatIcon } from "../../../../text/icons.ts";
import { type Cast, goodsOf, hexName, rewardOf, seatName } from "../../../../text/names.ts";
import { allOf, dotted, joined, type Phrase, say, spaced } from "../../../../text/phrase.ts";
import type { Content } from "./content.ts";

export function fulfilContent(view: SeatView, cast: Cast, preview: FulfilPreview): Content {
  const { draft, goods, bill, emptied } = preview;
  const { contract, slot, detour } = draft;
  const heading = { title: say("board.fulfil.title", { goods: goodsOf(contract) }), gist: rewardOf(contract) };
  if (preview.refusal?.code === "no-network") return heading;

  const facts = [
    bill.total > 0 ? say("board.fulfil.pays", { payees: wordBill(bill, cast) }) : say("board.fulfil.free"),
    preview.decision && say("board.fulfil.leaves", { money: preview.left }),
    ...emptied.map(({ city, seat, points }) =>
      say("board.fulfil.empties", { city: hexName(view.map, city), points, who: seatName(cast, seat) }),
    ),
  ];
  if (detour) {
    return {
      ...heading,
      facts: preview.decision && facts,
      hint: say("board.fulfil.leg", { city: hexName(view.map, detour.from) }),
      choices: legsOf(view, draft).map((leg) => ({
        label: spaced([seatName(cast, must(view.links[leg.link]).seat), "→", hexName(view.map, leg.to)]),
        draft: withLeg(view, draft, leg),
      })),
    };
  }
  if (slot !== undefined) return { ...heading, facts, ...sourceList(view, cast, draft, slot) };
  const unused = suppliersOf(view, draft).some((city) => goods.every(({ delivery }) => delivery.from !== city));
  return {
    ...heading,
    facts,
    hint: unused && say("board.fulfil.change"),
    choices: goods.map((it, n) => ({
      label: spaced([iconOf(it.good), dotted([sourceName(view, it.delivery), say("price", { money: it.bill.total })])]),
      draft: { ...draft, slot: n },
    })),
  };
}

function sourceList(view: SeatView, cast: Cast, draft: FulfilDraft, slot: number): Pick<Content, "hint" | "choices"> {
  const offers = sourceOffers(view, draft, slot);
  const now = must(offers.find(({ current }) => current)).delivery;
  const label = ({ delivery, bill }: SourceOffer): Phrase => {
    const factory = factoryAt(view, delivery.from);
    const links = groupBy(delivery.via ?? [], (link) => must(view.links[link]).seat);
    const owners = [...links].map(([seat, { length }]) => spaced([seatName(cast, seat), length > 1 && `×${length}`]));
    const via = owners.length > 0 && say("board.fulfil.via", { owners: allOf(owners) });
    const source = joined([factory && seatIcon(factory.seat), sourceName(view, delivery), via], " ");
    return dotted([source, say("price", { money: bill.total })]);
  };
  return {
    hint: say("board.fulfil.sources", { good: iconOf(must(draft.contract.goods[slot])) }),
    choices: [
      ...offers.map((offer) => ({ label: label(offer), draft: offer.draft, chosen: offer.current })),
      Boolean(now.via?.length) && {
        label: say("board.fulfil.detour"),
        draft: { ...draft, detour: { from: now.from, via: [] } },
      },
    ],
  };
}

function sourceName({ map }: SeatView, { from }: Delivery): Phrase | string {
  return from === BANK ? say("board.fulfil.bank") : hexName(map, from);
}
