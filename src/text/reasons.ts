import { boardOf, placeOf } from "../engine/board.ts";
import { hexOfPlacement } from "../engine/move.ts";
import type { Order } from "../engine/order.ts";
import type { SeatView } from "../engine/view.ts";
import type { Hex } from "../engine/vocabulary.ts";
import { contractName, hexName } from "./names.ts";
import { allOf, type Phrase, say } from "./phrase.ts";

/** A move as a short imperative, without a full stop. It may be a later move of the turn that `view` is in. */
export function orderPhrase(view: SeatView, order: Order, heading?: Hex): Phrase {
  const { map } = view;
  switch (order.do) {
    case "track": {
      const ends = order.steps.flatMap((step) => ("to" in step && Object.hasOwn(map.cities, step.to) ? [step.to] : []));
      const names = (hexes: readonly Hex[]): Phrase => allOf([...new Set(hexes)].map((hex) => hexName(map, hex)));
      const board = boardOf(map);
      const goesOn = heading !== undefined && ends.every((end) => placeOf(board, end) !== board.at.get(heading)?.place);
      if (ends.length > 0 && goesOn)
        return say("order.track-beyond", { cities: names(ends), city: hexName(map, heading) });
      if (ends.length > 0) return say("order.track-to", { cities: names(ends) });
      const hexes = names(order.steps.map(hexOfPlacement));
      if (order.steps.every((step) => "lift" in step)) return say("order.lift", { hexes });
      if (heading !== undefined) return say("order.track-towards", { city: hexName(map, heading) });
      return say("order.track-on", { hexes });
    }
    case "factory": {
      const city = hexName(map, order.city);
      const goods = view.rules.goodsPerFactory + (order.extra ?? 0);
      return order.extra ? say("order.factory-of", { city, goods }) : say("order.factory", { city });
    }
    case "fulfil": {
      const contract = view.hand.find(({ id }) => id === order.contract);
      return say("order.fulfil", { contract: contract ? contractName(contract) : `#${order.contract}` });
    }
    default:
      return say(`order.${order.do}`);
  }
}
