import { billFor, deliver } from "../../engine/actions/fulfil.ts";
import { factoryAt, withCompany } from "../../engine/game.ts";
import { count, must } from "../../engine/lists.ts";
import { BANK, type Delivery } from "../../engine/move.ts";
import { worthOf } from "../../engine/score.ts";
import { type SeatView, withoutHand } from "../../engine/view.ts";
import type { Contract } from "../../engine/vocabulary.ts";
import type { PlayerView } from "../../games/index.ts";
import { cheapestDeliveries, choicesFor, sourcesFor } from "../../planning/deliveries.ts";
import { isLastAction } from "../../planning/endings.ts";
import { isPossible } from "../../planning/options.ts";
import { rankedQuotes } from "../../planning/rankings.ts";
import { Denial } from "../../text/denial.ts";
import { wordBill } from "../../text/events.ts";
import { castOf } from "../../text/games.ts";
import { iconOf, seatIcon } from "../../text/icons.ts";
import { contractName, hexName, rewardOf, seatName } from "../../text/names.ts";
import { bold, dotted, lines, type Phrase, say, spaced } from "../../text/phrase.ts";
import { wordRefusal } from "../../text/refusals.ts";
import { control, numberIn } from "../controls.ts";
import type { Request } from "../request.ts";
import { type Entry, pagedMenu, type Screen } from "../screen.ts";
import { backButton, confirmButton } from "./buttons.ts";
import { handPage, handPicture, wordQuote } from "./hand.ts";
import { withTip } from "./tips.ts";
import { mayTake, moneyOf, planningNote } from "./turn.ts";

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
export function wordSource({ game, view }: PlayerView, delivery: Delivery): Phrase {
  const cast = castOf(game);
  const bill = billFor(view, view.seat, [delivery]);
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

export function contractsScreen(player: PlayerView, page: number): Screen {
  const { game } = player;
  const quotes = rankedQuotes(player.view);
  const entries = quotes.map(
    (quote): Entry => ({
      label: dotted([contractName(quote.contract), rewardOf(quote.contract)]),
      details: wordQuote(player, quote),
      action: control("deal", game, quote.contract.id),
    }),
  );
  return {
    text: lines([bold(say("fulfil.which")), say("hand.money", { money: moneyOf(player) }), planningNote(player)]),
    pictures: [handPicture(player, handPage(quotes, 0))],
    rows: [
      pagedMenu(say("fulfil.choose"), entries, page, (to) => control("contracts", game, to)),
      [backButton(player)],
    ],
  };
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
  const bonusFollows =
    contract.bonus && isPossible({ ...view, companies: withCompany(view, view.seat, { money: left }) }, contract.bonus);
  const cities = deliveries.flatMap(({ from, via = [] }) =>
    from === BANK ? [] : [from, ...via.flatMap((link) => [must(view.links[link]).from, must(view.links[link]).to])],
  );

  return withTip(request, "fulfil", {
    text: lines([
      dotted([bold(contractName(contract)), rewardOf(contract)]),
      ...deliveries.map((delivery, slot) =>
        dotted([wordGood(view, contract, delivery, slot), wordSource(player, delivery)]),
      ),
      ...emptied.map(({ city, seat, good }) =>
        say("fulfil.empties", {
          city: hexName(view.map, city),
          who: seatName(cast, seat),
          points: worthOf(view, good),
        }),
      ),
      bill.total > money
        ? bold(say("refusal.goods-too-dear", { price: bill.total, money }))
        : say("fulfil.net", {
            price: bill.total,
            income: contract.money,
            left,
            points: contract.points,
            net: say(left < money ? "loss" : "gain", { money: Math.abs(left - money) }),
          }),
      planningNote(player),
    ]),
    pictures:
      cities.length > 0 ? [{ kind: "close-up", view: withoutHand(view), marks: { deliveries }, focus: cities }] : [],
    rows: [
      [
        confirmButton(
          player,
          control("deliver", game, contract.id, deal.picks),
          bill.total <= money && mayTake(player, "fulfil"),
          isLastAction(view) && !bonusFollows,
        ),
        backButton(player),
      ],
      pagedMenu(say("fulfil.change"), alternatives(player, deal, contract, deliveries), page, (to) =>
        control("deal", game, contract.id, deal.picks, to),
      ),
    ],
  });
}

function wordGood({ map }: SeatView, contract: Contract, { from }: Delivery, slot: number): Phrase {
  return spaced([iconOf(must(contract.goods[slot])), from === BANK ? say("source.bank") : hexName(map, from)]);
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
            source: wordGood(view, contract, choice, slot),
            city: hexName(view.map, current.from),
          }),
          details: wordSource(player, choice),
          action: control("deal", game, contract.id, picks.with(slot, String(pick)).join()),
        },
      ];
    });
  });
}
