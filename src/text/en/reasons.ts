export const reasons = {
  "ai.expert": "Expert AI",

  // A move as advice
  "order.track-to": "Lay track to {cities}",
  "order.track-beyond": "Lay track to {cities}, and towards {city}",
  "order.track-towards": "Lay track towards {city}",
  "order.track-on": "Lay track on {hexes}",
  "order.lift": "Lift your track on {hexes}",
  "order.factory": "Build a factory in {city}",
  "order.factory-of": "Build a factory of {goods, number} goods in {city}",
  "order.fulfil": "Fulfil {contract}",
  "order.draw": "Draw contracts",
  "order.money": "Take money",
  "order.skip": "Skip the bonus",
  "order.turn-up": "Turn up a card",

  // What speaks for it
  "why.last-round": "Makes {contracts, number} contracts: this round is the last",
  "why.last-round-ahead": "Makes {contracts, number} contracts: this round is the last, and you lead by {lead, number}",
  "why.empties": "Empties {cities}: {points, number} more points for you",
  "why.scores":
    "Scores {points, plural, one {# point} other {# points}}, and the goods {price, plural, =0 {are free} other {cost $#}}",
  "why.earns-bonus": "Earns a {bonus}",
  "why.no-use": "No {bonus} is possible now",
  "why.in-reach":
    "Brings {good} within reach: {contracts, plural, one {# of your contracts needs} other {# of your contracts need}} it",
  "why.wanted": "{contracts, plural, one {# of your contracts needs} other {# of your contracts need}} {good}",
  "why.then-fulfil": "Then {contract} costs {price, plural, =0 {nothing} other {$#}}",
  "why.affords": "Then you can pay the ${price, number} for {contract}",
  "why.cheaper": "Makes {contract} ${money, number} cheaper",
  "why.last-site": "Takes the last factory site in the network of {seat}",
  "why.takes-card": "The deck has run out, so you draw from the hand of {seat}",
  "why.last-of-colour": "Takes the map's last site for {good}",
  "why.once-emptied": "Scores {points, number} points once it is emptied",
  "why.purple": "{city} is purple: {points, plural, one {# point} other {# points}} for you as things stand",
  "why.cuts-share": "Costs {seat} {points, plural, one {# point} other {# points}} for purple",
  "why.site":
    "{city} has room for a factory that makes {good}{contracts, plural, =0 {} one {: # of your contracts needs it} other {: # of your contracts need it}}",
  "why.stocked": "{city} has {goods, number} {good} in stock",
  "why.joins": "Adds {city} to your network",
  "why.heads-for": "{city} is not in your network yet",
  "why.hand": "You hold {cards, plural, =0 {no contracts} one {only # contract} other {# contracts}}",
  "why.none-payable": "You cannot pay for any of your {cards, number} contracts now",
  "why.cash": "Leaves you with ${money, number}",
  "why.first-link": "You need a link before you can fulfil a contract",
  "why.money-point": "Completes another $5, which is a point at the end",

  // steam-power review
  "cli.review-solo": "{path} is a solo game. A review weighs chances of winning, so it needs rivals.",
  "cli.review-unfinished":
    "{path} is not finished: it stops in round {round, number}. Only a finished game has a review.",
  "cli.review-seat": "This game has no seat {seat, number}. Give --seat a number from 0 to {last, number}.",
  "cli.review-chances": "Chances of winning, after each round",
  "cli.review-start": "Start",
  "cli.review-costliest": "The costliest moves of {who}",
  "cli.review-flawless": "No costly move found for {who}",
  "cli.review-mistake": "Round {round, number}, move {move}: {played}. It cost {cost} points of winning chance.",
  "cli.review-better": "Better: {order}",
} as const;
