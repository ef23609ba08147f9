import { isDeepStrictEqual } from "node:util";
import { billFor, deliver } from "../../engine/actions/fulfil.ts";
import { factoryAt } from "../../engine/game.ts";
import { count, groupBy, must, range } from "../../engine/lists.ts";
import { BANK, type Delivery } from "../../engine/move.ts";
import { worthOf } from "../../engine/score.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Contract } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/index.ts";
import { cheapestDeliveries, choicesFor, sourcesFor } from "../../planning/deliveries.ts";
import { endingsOf } from "../../planning/endings.ts";
import { Denial } from "../../text/denial.ts";
import { wordBill } from "../../text/events.ts";
import { castOf } from "../../text/games.ts";
import { iconOf, seatIcon } from "../../text/icons.ts";
import { contractName, goodsOf, hexName, rewardOf, seatName } from "../../text/names.ts";
import type { Text } from "../../text/phrase.ts";
import { bold, dotted, lines, type Phrase, say, small, spaced } from "../../text/phrase.ts";
import { wordRefusal } from "../../text/refusals.ts";
import { control, numberIn } from "../controls.ts";
import type { Request } from "../request.ts";
import { type Entry, pagedMenu, type Screen } from "../screen.ts";
import { backButton, confirmButton } from "./buttons.ts";
import { cropOf, networkHexes } from "./pictures.ts";
import { tipBlock } from "./tips.ts";
import { mayTake, moneyOf, moveControl, planningNote } from "./turn.ts";

/**
 * A contract, and the player's own picks for its goods: `_,2,_` takes the third of `choicesFor` for the second good
 * and leaves the others to the planner. Numbers keep a control short, and its version keeps them true.
 */
export interface Deal {
  readonly contractId: number;
  readonly picks: string;
}

export function settle(
  { view }: PlayerView,
  { contractId, picks }: Deal,
): { contract: Contract; deliveries: readonly Delivery[] } {
  const contract = view.hand.find(({ id }) => id === contractId);
  if (!contract) throw new Denial(say("refusal.not-in-hand"));
  const chosen = picks
    .split(",")
    .map((pick, slot) => (/^\d+$/.test(pick) ? choicesFor(view, contract, slot)[numberIn(pick)] : undefined));
  return { contract, ...cheapestDeliveries(view, view.seat, contract, sourcesFor(view, view.seat), chosen) };
}

/** Whose factory a good comes from, and who is paid for it. */
export function wordSource({ game, view }: PlayerView, delivery: Delivery, goods = 1): Phrase {
  const cast = castOf(game);
  const bill = billFor(
    view,
    view.seat,
    range(goods).map(() => delivery),
  );
  const factory = factoryAt(view, delivery.from);
  return dotted([
    factory &&
      say("source.factory", {
        owner: factory.seat === view.seat ? say("source.yours") : seatIcon(factory.seat),
        goods: factory.goods,
      }),
    bill.total > 0 ? wordBill(bill, cast) : say("price", { money: 0 }),
  ]);
}

export function dealScreen(request: Request, player: PlayerView, deal: Deal, page: number): Screen {
  const { game, view } = player;
  const cast = castOf(player.game);
  const { contract, deliveries } = settle(player, deal);
  const delivered = deliver(view, view.seat, contract, deliveries);
  if (!delivered.ok) throw new Denial(wordRefusal(delivered.refusal, cast));
  const { bill, factories } = delivered;
  const money = moneyOf(player);
  const left = money - bill.total + contract.money;
  const emptied = factories.filter(({ city, goods }) => goods === 0 && deliveries.some(({ from }) => from === city));
  const ends = endingsOf(view, { contract, price: bill.total });
  const cities = deliveries.flatMap(({ from, via = [] }) =>
    from === BANK ? [] : [from, ...via.flatMap((link) => [must(view.links[link]).from, must(view.links[link]).to])],
  );

  const ways = groupBy(deliveries.keys(), (slot) => JSON.stringify([contract.goods[slot], deliveries[slot]]));
  const sources = [...ways.values()].map((slots) => {
    const delivery = must(deliveries[must(slots[0])]);
    const goods = goodsOf({ goods: slots.map((slot) => must(contract.goods[slot])) });
    return dotted([spaced([goods, wordOrigin(view, delivery)]), wordSource(player, delivery, slots.length)]);
  });
  return {
    text: lines([
      dotted([bold(contractName(contract)), rewardOf(contract)]),
      bill.total > money
        ? bold(say("refusal.goods-too-dear", { price: bill.total, money }))
        : say("fulfil.net", {
            price: bill.total,
            income: contract.money,
            left,
            points: contract.points,
            net: say(left < money ? "loss" : "gain", { money: Math.abs(left - money) }),
          }),
      ends.startsLastRound && bold(say(ends.game ? "fulfil.ends-game" : "fulfil.last-round")),
      planningNote(player),
    ]),
    pictures: [cropOf(view, cities.length > 0 ? cities : networkHexes(view, view.seat), { deliveries })],
    blocks: [
      { text: lines(sources.map(small)) },
      emptied.length > 0 && {
        text: lines(
          emptied.map(({ city, seat, good }) =>
            small(
              say("fulfil.empties", {
                city: hexName(view.map, city),
                who: seatName(cast, seat),
                points: worthOf(view, good),
              }),
            ),
          ),
        ),
      },
      tipBlock(request, "fulfil"),
    ],
    rows: [
      pagedMenu(say("fulfil.change"), alternatives(player, deal, contract, deliveries), page, (to) =>
        control("deal", game, contract.id, deal.picks, to),
      ),
      [
        confirmButton(
          player,
          moveControl(player, "deliver", contract.id, deal.picks),
          bill.total <= money && mayTake(player, "fulfil"),
          ends,
        ),
        backButton(player),
      ],
    ],
  };
}

/** The picks that stand for deliveries that were typed or hinted. */
export function dealFor(view: SeatView, contract: Contract, chosen: readonly (Delivery | undefined)[]): Deal {
  const picks = contract.goods.map((_, slot) => {
    const pick = choicesFor(view, contract, slot).findIndex((choice) => isDeepStrictEqual(choice, chosen[slot]));
    return pick < 0 ? "_" : pick;
  });
  return { contractId: contract.id, picks: picks.join() };
}

function wordOrigin({ map }: SeatView, { from }: Delivery): Text {
  return from === BANK ? say("source.bank") : hexName(map, from);
}

/** Every other way to bring one of the goods, with the rest as they are. */
function alternatives(player: PlayerView, deal: Deal, contract: Contract, deliveries: readonly Delivery[]): Entry[] {
  const { game, view } = player;
  const feesOf = (delivery: Delivery): string => JSON.stringify([delivery.from, billFor(view, view.seat, [delivery])]);
  const picks = contract.goods.map((_, slot) => deal.picks.split(",")[slot] || "_");
  return deliveries.flatMap((current, slot) => {
    // Two goods that come the same way need only one set of entries.
    const twin = deliveries.slice(0, slot).some((other) => feesOf(other) === feesOf(current));
    if (twin || current.from === BANK) return [];
    return choicesFor(view, contract, slot).flatMap((choice, pick): Entry[] => {
      const taken = count(deliveries.toSpliced(slot, 1), ({ from }) => from === choice.from);
      if (feesOf(choice) === feesOf(current) || taken >= (factoryAt(view, choice.from)?.goods ?? 0)) return [];
      return [
        {
          label: say("source.instead", {
            source: spaced([iconOf(must(contract.goods[slot])), wordOrigin(view, choice)]),
            city: hexName(view.map, current.from),
          }),
          details: wordSource(player, choice),
          action: control("deal", game, contract.id, picks.with(slot, String(pick)).join()),
        },
      ];
    });
  });
}
