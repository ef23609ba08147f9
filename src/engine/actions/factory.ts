import { factoryAt, type Game, type Position } from "../game.ts";
import { count, must } from "../lists.ts";
import type { FactoryMove } from "../move.ts";
import { isLinked } from "../network.ts";
import { type Outcome, type Refusal, refuse } from "../outcome.ts";
import type { Hex, Seat } from "../vocabulary.ts";

export function buildFactory(game: Game, { seat, city, extra = 0 }: FactoryMove): Outcome {
  const refusal = checkFactorySite(game, seat, city);
  if (refusal) return refuse(refusal);
  const mayVary = game.turn.bonus === "factory" && seat !== game.automa?.seat;
  if (extra !== 0 && !(mayVary && Math.abs(extra) === 1)) return refuse({ code: "extra-goods" });

  const good = must(game.tiles[city]);
  const goods = game.rules.goodsPerFactory + extra;
  return {
    ok: true,
    game: { ...game, factories: [...game.factories, { seat, city, good, goods }] },
    event: { did: "factory", seat, city, good, goods },
  };
}

export function checkFactorySite(position: Position, seat: Seat, city: Hex): Refusal | undefined {
  const colour = position.tiles[city];
  if (!colour) return { code: "not-a-city", hex: city };
  if (colour === "purple") return { code: "points-city", city };
  if (factoryAt(position, city)) return { code: "city-taken", city };
  if (!isLinked(position, city)) return { code: "city-unlinked", city };
  const built = count(position.factories, (factory) => factory.seat === seat);
  return built >= position.rules.factories ? { code: "no-factories" } : undefined;
}
