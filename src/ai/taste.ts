/** How much an opponent cares about each thing, roughly in points. `bench/tune.ts` searches for these by self-play. */
export const TASTE = {
  /** A dollar, for a rich firm, and what is added when it has none. */
  dollar: 0.12,
  dollarWhenBroke: 0.94,
  /** A dollar that goes to a rival. */
  gift: 0.03,
  fulfil: -0.29,
  /** Pressing on towards the end, for each contract that it leads by. */
  haste: -0.09,
  points: 0.64,
  /** Points for each good on the card, which favours small cards if negative. */
  size: -0.29,
  bonusTrack: 1.54,
  bonusFactory: 0.6,
  bonusDraw: 1.35,
  emptyOwn: 0.12,
  emptyRival: 0.1,
  factory: -0.32,
  /** Each dollar that a new factory would save on the hand. */
  saving: 0.15,
  /** A factory's worth, in so far as it is likely to be emptied. */
  worth: 2.49,
  /** Goods of a colour that it expects the table to use in each round that is left. */
  turnover: 0.85,
  /** How far rivals' stock of a colour competes with its own. */
  competition: 0.15,
  /** Building in a city that a rival could take first. */
  contested: 0.71,
  awayFromHome: 1.38,
  track: 0.31,
  /** The factory that a new place makes room for, and the same when it already has such a site. */
  site: 1.03,
  spareSite: 0.67,
  /** Each dollar that a rival's factory there would save on the hand. */
  access: 0.47,
  purple: 1.59,
  /** What purple gains as the end comes near. */
  purpleLate: 0.4,
  /** Reaching the links of others. */
  junction: 0.1,
  /** A purple city one link further on. */
  gateway: 0.26,
  placement: 1.8,
  trackDollar: 2.09,
  finishLink: 0.52,
  draw: 6.22,
  drawPerCard: 1.05,
  money: 0.5,
  /** While more rounds than this are left, a bonus factory gets one good more rather than one fewer. */
  extraUntil: 9,
};

export type Taste = typeof TASTE;
