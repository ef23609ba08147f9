import { billFor } from "../../../engine/actions/fulfil.ts";
import { factoryAt } from "../../../engine/game.ts";
import { groupBy, must, range } from "../../../engine/lists.ts";
import { BANK, type Delivery } from "../../../engine/move.ts";
import type { SeatView } from "../../../engine/view.ts";
import type { PlayerView } from "../../../games/index.ts";
import { type FulfilDraft, isSameDelivery, sourceOffers } from "../../../planning/drafts/delivery.ts";
import { type FulfilPreview, previewFulfil } from "../../../planning/drafts/preview.ts";
import { wordBill } from "../../../text/events.ts";
import { castOf } from "../../../text/games.ts";
import { iconOf, seatIcon } from "../../../text/icons.ts";
import { contractName, goodsOf, hexName, rewardOf, seatName } from "../../../text/names.ts";
import { bold, dotted, lines, type Phrase, say, small, spaced, type Text } from "../../../text/phrase.ts";
import type { Request } from "../../request.ts";
import { type Entry, pagedMenu, type Screen } from "../../screen.ts";
import { backButton, confirmButton } from "../buttons.ts";
import { cropOf, networkHexes } from "../pictures.ts";
import { tipBlock } from "../tips.ts";
import { confirmNote, moneyOf } from "../turn.ts";
import { dealControl, deliverControl, denialOf } from "./controls.ts";

/** Whose factory a good comes from, and who is paid for it. */
export function wordSource({ game, view }: PlayerView, delivery: Delivery, goods = 1): Phrase {
  const bill = billFor(
    view,
    view.seat,
    range(goods).map(() => delivery),
  );
  if (delivery.from === BANK) return say("money", { money: bill.total });
  const factory = factoryAt(view, delivery.from);
  return dotted([
    factory &&
      say("source.factory", {
        owner: factory.seat === view.seat ? say("source.yours") : seatIcon(factory.seat),
        goods: factory.goods,
      }),
    bill.total > 0 ? wordBill(bill, castOf(game)) : say("price", { money: 0 }),
  ]);
}

export function dealScreen(request: Request, player: PlayerView, draft: FulfilDraft, page = 0): Screen {
  const { game, view } = player;
  const { contract } = draft;
  const preview = previewFulfil(view, draft);
  const { refusal, goods, bill, emptied, endings } = preview;
  // A card can be looked at while the money is short or a bonus waits.
  if (refusal && refusal.code !== "goods-too-dear" && refusal.code !== "bonus-waits") throw denialOf(player, refusal);
  const money = moneyOf(player);
  const net = contract.money - bill.total;
  const deliveries = goods.map(({ delivery }) => delivery);
  const cities = deliveries.flatMap(({ from, via = [] }) =>
    from === BANK ? [] : [from, ...via.flatMap((link) => [must(view.links[link]).from, must(view.links[link]).to])],
  );
  const sources = [...groupBy(goods, (it) => JSON.stringify(it)).values()].map((alike) => {
    const { delivery } = must(alike[0]);
    const icons = goodsOf({ goods: alike.map(({ good }) => good) });
    return dotted([spaced([icons, wordOrigin(view, delivery)]), wordSource(player, delivery, alike.length)]);
  });
  const others = alternatives(player, preview);
  const empties = emptied.map(({ city, seat, points }) =>
    say("fulfil.empties", { city: hexName(view.map, city), who: seatName(castOf(game), seat), points }),
  );
  return {
    text: lines([
      dotted([bold(contractName(contract)), rewardOf(contract)]),
      bill.total > money
        ? bold(say("refusal.goods-too-dear", { price: bill.total, money }))
        : say("fulfil.net", {
            price: bill.total,
            income: contract.money,
            left: money + net,
            points: contract.points,
            net: say(net < 0 ? "loss" : "gain", { money: Math.abs(net) }),
          }),
      endings.startsLastRound && bold(say(endings.ends === "game" ? "fulfil.ends-game" : "fulfil.last-round")),
      confirmNote(player, preview),
    ]),
    pictures: [cropOf(view, cities.length > 0 ? cities : networkHexes(view, view.seat), { deliveries })],
    blocks: [
      { text: lines(sources.map(small)) },
      empties.length > 0 && { text: lines(empties.map(small)) },
      others.length > 0 && tipBlock(request, game, "fulfil"),
    ],
    rows: [
      pagedMenu(say("fulfil.change"), others, page, (to) => dealControl(player, draft, to)),
      [confirmButton(player, deliverControl(player, draft), preview), backButton(player)],
    ],
  };
}

function wordOrigin({ map }: SeatView, { from }: Delivery): Text {
  return from === BANK ? say("source.bank") : hexName(map, from);
}

/** Every other way to bring one of the goods, with the rest as they are. */
function alternatives(player: PlayerView, { draft, goods }: FulfilPreview): Entry[] {
  const { view } = player;
  return goods.flatMap(({ good, delivery }, slot) => {
    // Two goods that come the same way need only one set of entries.
    if (goods.slice(0, slot).some((earlier) => isSameDelivery(earlier.delivery, delivery))) return [];
    return sourceOffers(view, draft, slot)
      .filter(({ current }) => !current)
      .map((offer) => ({
        label: say("source.instead", {
          source: spaced([iconOf(good), wordOrigin(view, offer.delivery)]),
          city: wordOrigin(view, delivery),
        }),
        details: wordSource(player, offer.delivery),
        action: dealControl(player, offer.draft),
      }));
  });
}
