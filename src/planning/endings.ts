import { companyOf, withCompany } from "../engine/game.ts";
import { isSolo } from "../engine/rules.ts";
import { isLastRound } from "../engine/turn.ts";
import type { SeatView } from "../engine/view.ts";
import type { Contract } from "../engine/vocabulary.ts";
import { isPossible } from "./options.ts";

/** Whether the action about to be taken is the turn's last, unless it earns a bonus. */
export function isLastAction({ turn }: SeatView): boolean {
  return turn.actionsLeft === (turn.bonus ? 0 : 1);
}

/** What an action would bring to an end. */
export interface Endings {
  readonly turn: boolean;
  readonly game: boolean;
  /** It is the contract after which the round is played out. */
  readonly startsLastRound: boolean;
}

/** For a contract, pass it with what its goods cost, as that decides whether its bonus can be used. */
export function endingsOf(view: SeatView, deal?: { readonly contract: Contract; readonly price: number }): Endings {
  const { seat } = view;
  const { money, fulfilled } = companyOf(view, seat);
  const change = deal && { money: money - deal.price + deal.contract.money, fulfilled: [...fulfilled, deal.contract] };
  const after = change ? { ...view, companies: withCompany(view, seat, change) } : view;
  const bonus = deal?.contract.bonus;
  const turn = isLastAction(view) && !(bonus && isPossible(after, bonus));
  const lastToMove = isSolo(view) ? view.bag.length === 0 : seat === view.companies.length - 1;
  return {
    turn,
    game: turn && lastToMove && isLastRound(after),
    startsLastRound: isLastRound(after) && !isLastRound(view),
  };
}
