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

  // steam-power review
  "cli.review-solo": "{path} is a solo game. A review weighs chances of winning, so it needs rivals.",
  "cli.review-unfinished":
    "{path} is not finished: it stops in round {round, number}. Only a finished game has a review.",
  "cli.review-seat": "This game has no seat {seat, number}. Give --seat a number from 0 to {last, number}.",
  "cli.review-chances": "Chances of winning, after each round",
  "cli.review-start": "Start",
  "cli.review-costliest": "The costliest turns of {who}",
  "cli.review-flawless": "No costly turn found for {who}",
  "cli.review-story": "The game of {who}",
  "cli.review-lesson": "{title} (from move {move})",
  "margin.ahead": "{points, number} ahead",
  "margin.behind": "{points, number} behind",
  "margin.level": "level",
  "differs.result": "Ends the game {better}, not {other}",
  "differs.race":
    "Fulfils {better, plural, one {a contract} other {# contracts}}, not {other, plural, =0 {none} other {#}}, for {points, number} more points, {toGo, plural, =0 {in the last round} one {with the end one contract away} other {with the end # contracts away}}",
  "differs.ends-behind": "Does not begin the last round while {points, number} behind",
  "differs.contract-points": "Scores {points, plural, one {a point} other {# points}} more from contracts",
  "differs.factory-points": "Scores {points, plural, one {a point} other {# points}} more by emptying an own factory",
  "differs.purple-points": "Scores {points, plural, one {a point} other {# points}} more from purple cities",
  "differs.money-points": "Scores {points, plural, one {a point} other {# points}} more from money",
  "differs.rival-gains": "Gives {points, plural, one {a point} other {# points}} less to {who}",
  "differs.rival-loses":
    "Leaves {who} {points, plural, one {a point} other {# points}} poorer, by sharing a purple city",
  "differs.site-handed": "Does not open {city} to {who}, who built there at once: {points, number} points when emptied",
  "differs.site-lost": "Takes {city} before {who}, who built there next: {points, number} points when emptied",
  "differs.site-first": "Takes {city} before {who} can: {points, number} points when emptied",
  "differs.actions":
    "Makes use of {better, plural, one {one action} other {# actions}}, {other, plural, =0 {instead of only taking money} other {not #}}",
  "differs.bill": "Pays ${better, number} for the same goods, not ${other, number}",
  "differs.money": "Leaves ${better, number} in hand, not ${other, number}",
  "differs.affords": "Leaves the ${price, number} to fulfil {contract} next, for {points, number} points",
  "differs.affords-cheaper":
    "Makes {contract} affordable next, at ${price, number} and not ${otherPrice, number}: {points, number} points",
  "differs.bank": "The hand then needs {better, plural, =0 {no} other {#}} {good} from the bank, not {other, number}",
  "differs.hand-price": "The cards in hand then cost ${better, number} to fulfil, not ${other, number}",
  "differs.cards":
    "Leaves {better, plural, one {one contract} other {# contracts}} to work with, not {other, plural, =0 {none} other {#}}",
  "differs.factory": "Adds a factory for {good} in {city}: {points, number} points when emptied",
  "differs.site": "Has {city} free next, for a factory for {good}: {points, number} points when emptied",
  "differs.purple-near": "Brings purple {city} within one action: {points, number} points",
  "story.score": "{who} scored {own, number} and {other} {rival, number}.",
  "story.race":
    "{winner} won the race by {won, number} contracts to {lost, number}, and {loser} ended with {left, plural, =0 {none} other {#}} in hand.",
  "story.cards": "{winner} fulfilled richer cards: {won, number} points each, against {lost, number} for {loser}.",
  "story.ran-out":
    "{loser} ran out of {good} goods in round {round, number}, while {winner} still had some. Buying {goods, plural, one {one more} other {# more}} cost ${money, number}.",
  "story.tolls": "{loser} paid {winner} ${lost, number} for goods and tolls, and got ${won, number} back.",
  "story.bank": "{loser} paid the bank ${lost, number} for goods that were out of reach, and {winner} ${won, number}.",
  "story.factories":
    "{winner} had {won, plural, one {one factory} other {# factories}} emptied and {loser} {lost, number}{unemptied, plural, =0 {} other {, with # more still holding goods}}.",
  "story.purple": "{winner} reached purple {cities} for {points, number} points, and {loser} never did.",
  "story.fall":
    "Between two turns of {who}, the largest fall was from {from, number}% to {to, number}%, in round {round, number}. It {why}.",
  "story.why-mistake": "was a mistake: {who} {deeds}",
  "story.why-handed": "was a mistake: {who} linked {city} and left it, and a rival built there",
  "story.why-taken": "was a rival’s strong turn: {rival} built in {city}, which {who} had linked and left free",
  "story.why-rival": "was a rival’s strong turn: {who} {deeds}",
  "story.why-luck": "was luck: {who} drew cards that fitted",
  "story.why-own-luck": "was luck: the cards drawn did not fit",
  "story.best": "⭐ Best turn: round {round, number}, from {from, number}% to {to, number}% ({deeds}).",
  "story.best-steady": "⭐ Best turn: round {round, number} ({deeds}).",
  "story.score-gap":
    "{who} scored {own, number} and {other} {rival, number}, with the widest gap in {part, select, contracts {contracts} factories {emptied factories} cities {purple cities} money {money} other {the head start}}: {ownPart, number} to {rivalPart, number}.",
} as const;
