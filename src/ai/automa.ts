import { symbolOf } from "../engine/actions/automa.ts";
import { billFor } from "../engine/actions/fulfil.ts";
import { companyOf } from "../engine/game.ts";
import { coordinatesOf } from "../engine/hex.ts";
import { count, sum } from "../engine/lists.ts";
import { BANK, type Delivery } from "../engine/move.ts";
import { isLinked } from "../engine/network.ts";
import type { Order } from "../engine/order.ts";
import type { SeatView } from "../engine/view.ts";
import type { CardSymbol, Contract } from "../engine/vocabulary.ts";
import { sourcesFor } from "../planning/deliveries.ts";
import { cardsToDraw, factorySites } from "../planning/options.ts";
import { automaPlacements } from "./automa-track.ts";
import { Coin, lowest } from "./coin.ts";

/** The Automa's procedure. It has no choices: the card and the coin decide everything. */
export function automaOrder(view: SeatView): Order {
  const { seat, turn } = view;
  if (turn.bonus) return (turn.bonus !== "draw" && follow(view, turn.bonus)) || { seat, do: "skip" };
  const contract = view.automa?.card?.contract;
  if (!contract) return { seat, do: cardsToDraw(view) > 0 ? "turn-up" : "money" };
  const symbol = symbolOf(contract);
  return (
    fulfil(view, contract) ??
    follow(view, symbol) ??
    follow(view, symbol === "track" ? "factory" : "track") ?? { seat, do: "money" }
  );
}

function follow(view: SeatView, symbol: CardSymbol): Order | undefined {
  const { seat } = view;
  const coin = new Coin(view);
  if (symbol === "track") {
    const steps = automaPlacements(view, seat, coin);
    return steps.length > 0 ? { seat, do: "track", steps, ...noted(coin) } : undefined;
  }
  const stock = (city: string): number => sum(view.factories, (it) => (it.good === view.tiles[city] ? it.goods : 0));
  const nearest = lowest(factorySites(view, seat), (city) => (isLinked(view, city, seat) ? 0 : 1));
  const city = coin.settle(lowest(nearest, stock), coordinatesOf);
  return city === undefined ? undefined : { seat, do: "factory", city, ...noted(coin) };
}

function fulfil(view: SeatView, contract: Contract): Order | undefined {
  const { seat } = view;
  if (!view.links.some((link) => link.seat === seat)) return undefined;
  const coin = new Coin(view);
  const sources = sourcesFor(view, seat);
  const goods: Delivery[] = [];
  for (const good of contract.goods) {
    const stocked = sources.filter(
      ({ factory }) => factory.good === good && count(goods, ({ from }) => from === factory.city) < factory.goods,
    );
    const cheapest = lowest(stocked, ({ price, factory }) => price * 2 + (factory.seat === seat ? 0 : 1));
    const source = coin.settle(cheapest, ({ factory }) => coordinatesOf(factory.city));
    goods.push(source ? { from: source.factory.city, via: source.via } : { from: BANK });
  }
  if (billFor(view, seat, goods).total > companyOf(view, seat).money) return undefined;
  return { seat, do: "fulfil", contract: contract.id, goods, ...noted(coin) };
}

function noted(coin: Coin): { coin?: true } {
  return coin.used ? { coin: true } : {};
}
