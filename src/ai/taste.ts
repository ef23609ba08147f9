/** How much an opponent cares about each thing, roughly in points. `bench/tune.ts` searches for these by self-play. */
export const TASTE = {
  /** A dollar, for a rich firm, and what is added when it has none. */
  dollar: 0.2,
  dollarWhenBroke: 0.5,
  /** A dollar that goes to a rival. */
  gift: 0.1,
  fulfil: 1.5,
  /** Pressing on towards the end, for each contract that it leads by. */
  haste: 0,
  points: 0.7,
  /** Points for each good on the card, which favours small cards if negative. */
  size: 0,
  bonusTrack: 1.5,
  bonusFactory: 2,
  bonusDraw: 1,
  emptyOwn: 0.5,
  emptyRival: 0.5,
  factory: 0,
  /** Each dollar that a new factory would save on the hand. */
  saving: 0.5,
  /** A factory's worth, in so far as it is likely to be emptied. */
  worth: 0.8,
  /** Goods of a colour that it expects the table to use in each round that is left. */
  turnover: 0.7,
  /** How far rivals' stock of a colour competes with its own. */
  competition: 0.4,
  /** Building in a city that a rival could take first. */
  contested: 0.3,
  awayFromHome: 1,
  track: 0,
  /** The factory that a new place makes room for, and the same when it already has such a site. */
  site: 0.8,
  spareSite: 0.3,
  /** Each dollar that a rival's factory there would save on the hand. */
  access: 0.3,
  purple: 0.7,
  /** What purple gains as the end comes near. */
  purpleLate: 0.3,
  /** Reaching the links of others. */
  junction: 0.3,
  /** A purple city one link further on. */
  gateway: 0.2,
  placement: 0.6,
  trackDollar: 1,
  finishLink: 0.3,
  draw: 4,
  drawPerCard: 1,
  money: 1,
  /** While more rounds than this are left, a bonus factory gets one good more rather than one fewer. */
  extraUntil: 6,
};

export type Taste = typeof TASTE;
