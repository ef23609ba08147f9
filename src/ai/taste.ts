/** How much an opponent cares about each thing, roughly in points. `bench/tune.ts` searches for these by self-play. */
export const TASTE = {
  /** A dollar, for a rich firm, and what is added when it has none. */
  dollar: 0.15,
  dollarWhenBroke: 0.67,
  /** A dollar that goes to a rival. */
  gift: 0.07,
  fulfil: 0.43,
  /** Pressing on towards the end, for each contract that it leads by. */
  haste: 0.05,
  points: 0.43,
  /** Points for each good on the card, which favours small cards if negative. */
  size: -0.11,
  bonusTrack: 2.04,
  bonusFactory: 1.2,
  bonusDraw: 1.11,
  emptyOwn: 0.43,
  emptyRival: -0.38,
  factory: -0.2,
  /** Each dollar that a new factory would save on the hand. */
  saving: 0.15,
  /** A factory's worth, in so far as it is likely to be emptied. */
  worth: 1.42,
  /** Goods of a colour that it expects the table to use in each round that is left. */
  turnover: 0.68,
  /** How far rivals' stock of a colour competes with its own. */
  competition: 0.32,
  /** Building in a city that a rival could take first. */
  contested: 0.3,
  awayFromHome: 1.21,
  track: 0.09,
  /** The factory that a new place makes room for, and the same when it already has such a site. */
  site: 1.24,
  spareSite: 0.68,
  /** Each dollar that a rival's factory there would save on the hand. */
  access: 0.26,
  purple: 1.46,
  /** What purple gains as the end comes near. */
  purpleLate: 0.29,
  /** Reaching the links of others. */
  junction: -0.17,
  /** A purple city one link further on. */
  gateway: 0.32,
  placement: 1.54,
  trackDollar: 1.54,
  finishLink: 0.33,
  draw: 5.03,
  drawPerCard: 0.84,
  money: 0.6,
  /** While more rounds than this are left, a bonus factory gets one good more rather than one fewer. */
  extraUntil: 8.97,
};

export type Taste = typeof TASTE;
