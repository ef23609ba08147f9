import { companyOf, withCompany } from "../engine/game.ts";
import { isSolo } from "../engine/rules.ts";
import { isLastRound } from "../engine/turn.ts";
import type { SeatView } from "../engine/view.ts";
import type { Contract } from "../engine/vocabulary.ts";
import { isPossible } from "./options.ts";

/** What an action would bring to an end. */
export interface Endings {
  /** It cannot be undone, as the turn is then over. */
  readonly final: boolean;
  /** What its button should name. In solo each action is a turn, which is not worth saying. */
  readonly ends: "game" | "turn" | null;
  /** It is the contract after which the round is played out. */
  readonly startsLastRound: boolean;
}

/** For a contract, pass it with what its goods cost, as that decides whether its bonus can be used. */
export function endingsOf(view: SeatView, deal?: { readonly contract: Contract; readonly price: number }): Endings {
  const { seat, turn } = view;
  const { money, fulfilled } = companyOf(view, seat);
  const change = deal && { money: money - deal.price + deal.contract.money, fulfilled: [...fulfilled, deal.contract] };
  const after = change ? { ...view, companies: withCompany(view, seat, change) } : view;
  const bonus = deal?.contract.bonus;
  const isLastAction = turn.actionsLeft === (turn.bonus ? 0 : 1);
  const final = isLastAction && !(bonus && isPossible(after, bonus));
  const lastToMove = isSolo(view) ? view.bag.length === 0 : seat === view.companies.length - 1;
  const endsGame = final && lastToMove && isLastRound(after);
  return {
    final,
    ends: endsGame ? "game" : final && !isSolo(view) ? "turn" : null,
    startsLastRound: isLastRound(after) && !isLastRound(view),
  };
}
