/** How much `normal` cares about each thing, roughly in points. `bench/tune.ts` searches for these by self-play. */
export const WEIGHTS = {
  /** A dollar, for a rich company, and what is added when it has none. */
  dollar: 0.12,
  dollarWhenBroke: 0.75,
  /** A dollar that goes to a rival. */
  gift: 0.05,
  fulfil: 0.04,
  /** Pressing on towards the end, for each contract that it leads by. */
  haste: 0.04,
  points: 0.86,
  /** Points for each good on the card, which favours small cards if negative. */
  size: -0.13,
  bonusTrack: 2.33,
  bonusFactory: 0.59,
  bonusDraw: 1.98,
  emptyOwn: 0.19,
  emptyRival: 0.05,
  factory: -0.46,
  /** Each dollar that a new factory would save on the hand. */
  saving: 0.18,
  /** A factory's worth, in so far as it is likely to be emptied. */
  worth: 2.35,
  /** Goods of a colour that it expects the table to use in each round that is left. */
  turnover: 0.69,
  /** How far rivals' stock of a colour competes with its own. */
  competition: 0.26,
  /** Building in a city that a rival could take first. */
  contested: 0.51,
  awayFromHome: 2.4,
  track: 0.58,
  /** The factory that a new place makes room for, and the same when it already has such a site. */
  site: 1.28,
  secondSite: 0.96,
  /** Each dollar that a rival's factory there would save on the hand. */
  access: 0.33,
  purple: 2.24,
  /** What purple gains as the end comes near. */
  purpleLate: 0.4,
  /** Reaching the links of others. */
  junction: 0.11,
  /** A purple city one link further on. */
  gateway: 0.51,
  placement: 2.64,
  trackDollar: 1.82,
  finishLink: 0.4,
  draw: 6.78,
  drawPerCard: 1.41,
  money: 0.61,
  /** While more rounds than this are left, a bonus factory gets one good more rather than one fewer. */
  extraUntil: 3.58,
};

export type Weights = typeof WEIGHTS;
