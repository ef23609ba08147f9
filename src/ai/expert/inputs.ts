import { PURPLE } from "../model/layout.ts";

// The network's inputs, by name and in the order of its weights. Any change here needs it to be trained again.
// A name that ends in a number stops growing there, which lets the network tell small amounts apart.

/** About the whole table, from one seat. */
// biome-ignore format: related inputs share a line
export const TABLE = numbered([
  // The turn. "To go" counts the contracts that bring on the last round.
  "twoSeats", "threeSeats", "fourSeats", "fiveSeats", "turnOrder", "lastSeat",
  "oneAction", "twoActions", "placementLeft", "trackBonus", "factoryBonus", "drawBonus",
  "toGo", "toGoTo5", "twoToGo", "oneToGo", "lastRound", "lastTurnPlayed", "round", "cutOffNear",
  // Its company
  "ownToGo", "ownToGoTo4", "ownTwoToGo", "ownOneToGo",
  "moneyTo2", "moneyTo5", "moneyTo10", "moneyTo25", "oddMoneyAtEnd", "noNetwork", "networkSize", "factoriesLeft",
  "building", "severalTilesLeft", "tilesBeyondAction", "owed", "cannotPayOwed",
  // Its hand. A card's gain is its points with its money, less the price of its goods.
  "cardsTo1", "cardsTo2", "cardsTo4", "cardsTo10", "unseenCards", "surplusCards",
  "usablePoints", "usableGain", "bestGain", "bestPayableGain", "secondPayableGain", "gainThisTurn",
  "payableTo1", "payableTo4", "cheapCards", "lowestPrice", "shortfall", "bestProfit",
  "trackCards", "factoryCards", "drawCards", "payableBonus", "deckSize",
  // Its rivals. The leader has the most points, and the racer is nearest to ending the game.
  "lead", "leadWithStock", "leadNearEnd", "leaderStock", "leaderToGo", "leaderCards",
  "racerToGo", "racerToGoTo4", "racerCardsShort", "racerMoney",
  "rivalMoney", "rivalCards", "rivalNetwork", "rivalsBuilding", "rivalToGo", "leaderMovesAgain",
  // Purple cities, in points
  "purpleClose", "purpleNear", "purpleBest", "purpleNearRivals", "purpleAtRisk", "purpleHeld",
  "purpleCloseAtEnd", "purpleAtRiskAtEnd",
]);

/** About one colour of goods. */
// biome-ignore format: related inputs share a line
export const COLOUR = numbered([
  // The demand
  "toGo", "toGoTo3", "seats", "twoSeats", "moving", "worth",
  "wanted", "priceOfOne", "priceOfTwo", "priceOfFive", "priceOfWanted",
  // The stock. "Home" is on the seat's network, and "ripe" points count more as a factory nears being emptied.
  "ownAtHome", "ownAway", "ownPoints", "ownRipePoints", "oneFromEmpty", "handCanEmpty", "lacking",
  "rivalsAtHome", "rivalsNearby", "rivalsInReach", "rivalStock", "rivalPoints", "rivalRipePoints",
  "rivalPrice", "customers", "rivalsSupplied",
  // Cities without a factory. An open one is in nobody's network.
  "sites", "ownSites", "sharedSites", "rivalSites", "rivalSitesNearby",
  "openSites", "nearestOpenSite", "openSitesNearerThanRivals", "rivalsNearestOpenSite",
]);

export const TABLE_INPUTS = Object.keys(TABLE).length;
export const COLOUR_INPUTS = Object.keys(COLOUR).length;
/** The table's inputs come first, then those of each colour of goods. */
export const INPUTS = TABLE_INPUTS + PURPLE * COLOUR_INPUTS;

/** Each name's position in the list. */
function numbered<Name extends string>(names: readonly Name[]): Readonly<Record<Name, number>>;
function numbered(names: readonly string[]): Readonly<Record<string, number>> {
  return Object.fromEntries(names.map((name, position) => [name, position]));
}
