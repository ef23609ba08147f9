export const events = {
  // What happened
  "event.run": "{who} {deeds}.",
  "event.lay": "laid track on {hexes}{money, plural, =0 {} other { for $#}}",
  "event.swap": "swapped the tile on {hex}",
  "event.lift": "lifted the tile on {hex}",
  "event.linked": "linked {links}",
  "event.factory": "built a factory in {city} ({goods, number} {good})",
  "event.fulfil":
    "fulfilled {goods} for {points, plural, one {# point} other {# points}}{money, plural, =0 {} other { and $#}}",
  "event.paid": "paid {payees}",
  "event.emptied": "emptied {cities}",
  "event.draw": "drew {cards, plural, one {# contract} other {# contracts}}",
  "event.taken": "{cards, number} from {seat}",
  "event.money": "took ${money, number}",
  "event.skip": "skipped the {bonus}{money, plural, =0 {} other { and got $#}}",
  "event.turn-up": "turned up {contract}",
  "payment.seat": "${money, number} to {seat}",
  "payment.bank": "${money, number} to the bank",
  "symbol.track": "else track",
  "symbol.factory": "else factory",
} as const;
