import type { events as english } from "../en/events.ts";

export const events: Record<keyof typeof english, string> = {
  // What happened
  "event.run": "{who} {deeds}.",
  "event.lay": "baute Gleise auf {hexes}{money, plural, =0 {} other { für # $}}",
  "event.swap": "tauschte das Gleis auf {hex}",
  "event.lift": "entfernte das Gleis auf {hex}",
  "event.linked": "verband {links}",
  "event.factory": "baute eine Fabrik in {city} ({goods, number} {good})",
  "event.fulfil":
    "erfüllte {goods} für {points, plural, one {# Punkt} other {# Punkte}}{money, plural, =0 {} other { und # $}}",
  "event.paid": "zahlte {payees}",
  "event.emptied": "leerte {cities}",
  "event.draw": "zog {cards, plural, one {# Auftrag} other {# Aufträge}}",
  "event.taken": "{cards, number} von {seat}",
  "event.money": "nahm {money, number} $",
  "event.skip": "verzichtete auf {bonus}{money, plural, =0 {} other { und bekam # $}}",
  "event.turn-up": "deckte {contract} auf",
  "payment.seat": "{money, number} $ an {seat}",
  "payment.bank": "{money, number} $ an die Bank",
  "symbol.track": "sonst Gleise",
  "symbol.factory": "sonst Fabrik",
  "event.bonus": "🎁 Bonus: {deed}",
  "event.no-track": "konnte kein Gleis legen und {deed}",
  "event.no-factory": "konnte keine Fabrik bauen und {deed}",
  "event.no-action": "konnte weder Gleise legen noch bauen und {deed}",
};
