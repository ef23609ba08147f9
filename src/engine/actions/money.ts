import { companyOf, type Game, withCompany } from "../game.ts";
import type { MoneyMove, SkipMove } from "../move.ts";
import { type Outcome, refuse } from "../outcome.ts";
import type { Seat } from "../vocabulary.ts";

export function takeMoney(game: Game, { seat }: MoneyMove): Outcome {
  const amount = game.rules.moneyPerAction;
  return { ok: true, game: pay(game, seat, amount), event: { did: "money", seat, amount } };
}

export function skipBonus(game: Game, { seat }: SkipMove): Outcome {
  const { bonus } = game.turn;
  if (!bonus) return refuse({ code: "nothing-to-skip" });
  const paid = game.automa?.seat === seat ? game.automa.difficulty : 0;
  return { ok: true, game: pay(game, seat, paid), event: { did: "skip", seat, bonus, paid } };
}

function pay(game: Game, seat: Seat, amount: number): Game {
  return { ...game, companies: withCompany(game, seat, { money: companyOf(game, seat).money + amount }) };
}
