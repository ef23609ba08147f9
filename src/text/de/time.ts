import type { time as english } from "../en/time.ts";

export const time: Record<keyof typeof english, string> = {
  // Time
  "typed.minutes": "m min minute minuten",
  "typed.hours": "h std stunde stunden",
  "typed.days": "t tag tage tagen",
  "typed.weeks": "w woche wochen",
  "typed.none": "keine kein aus nie 0",
  "time.days": "{days, plural, one {# Tag} other {# Tage}}",
  "time.hours": "{hours, plural, one {# Stunde} other {# Stunden}}",
  "time.minutes": "{minutes, plural, =0 {unter einer Minute} one {# Minute} other {# Minuten}}",
  "time.none": "keine",
  "time.unclear": "„{typed}“ ist keine Zeitspanne. Gib Zahl und Einheit an, etwa `90m`, `12 Stunden` oder `2 Tage`.",
  "time.out-of-range": "Wähle mindestens {least} und höchstens {most}.",
  "clock.none": "keine Uhr",
  "clock.per-turn": "{time} je Zug",
  "clock.solo": "Ein Solospiel hat keine Uhr.",
  "clock.unchanged": "Das Spiel hat schon diese Uhr.",
  "typed.months": "monat monate monaten",
  "typed.one": "ein eine einer einem einen",
};
