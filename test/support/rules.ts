import fc from "fast-check";

const between = (min, max) => fc.integer({ min, max });

/** Other values for every number of a standard game, within bounds that let it end. */
export const alteredRules = fc.record({
  trains: between(4, 25),
  factories: between(3, 15),
  startingHand: between(2, 7),
  startingMoney: between(0, 12),
  actionsPerTurn: between(1, 3),
  placementsPerAction: between(1, 4),
  cardsPerDraw: between(1, 3),
  moneyPerAction: between(2, 6),
  terrainPrice: fc.record({ plain: between(0, 1), hill: between(0, 3), mountain: between(2, 6) }),
  crossingPrice: between(0, 4),
  rivalFee: between(0, 3),
  bankPrice: between(2, 7),
  goodsPerFactory: between(2, 7),
  contractsToEnd: between(3, 8),
  moneyPerPoint: between(3, 8),
  emptiedCityPoints: between(0, 4),
  purpleCityPoints: between(1, 8),
});
