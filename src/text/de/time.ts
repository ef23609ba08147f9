import type { time as english } from "../en/time.ts";

export const time: Record<keyof typeof english, string> = {
  // Time
  "typed.minutes": "m min minute minuten",
  "typed.hours": "h std stunde stunden",
  "typed.days": "t tag tage tagen",
  "typed.weeks": "w wo woche wochen",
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
  "typed.fortnights": "doppelwoche doppelwochen",
  "typed.numbers":
    "ein=1 eine=1 einer=1 einem=1 einen=1 zwei=2 drei=3 vier=4 fünf=5 fuenf=5 sechs=6 sieben=7 acht=8 neun=9 zehn=10 elf=11 zwölf=12 zwoelf=12 vierzehn=14 fünfzehn=15 zwanzig=20 dreißig=30 halbe=0.5 eine_halbe=0.5 einer_halben=0.5 ein_halber=0.5 einen_halben=0.5 anderthalb=1.5 eineinhalb=1.5",
  "typed.lead-ins": "für bis zum am einschließlich",
  "typed.from": "ab von vom",
  "typed.moment": "{local} ({wait})",
  "typed.moment-unclear":
    "„{typed}“ kann ich nicht ganz als Tag oder Zeitpunkt lesen. Versuch es mit `5 Tage`, `10.1.`, `Freitag 20 Uhr` oder `2027-01-10 18:00`.",
  "typed.which-moment":
    "„{typed}“ könnte {times} sein. Schreib den Monat oder die Einheit aus, etwa `10. Januar` oder `1 Monat`.",
  "typed.which-day": "Welcher Tag ist mit „{typed}“ gemeint? Nenne ihn, etwa `10. Januar`.",
  "typed.which-hour": "Welche Uhrzeit ist mit „{typed}“ gemeint? Nenne sie, etwa `Freitag 20 Uhr` oder `heute 20:00`.",
  "typed.which-half": "Meint „{typed}“ {early} oder {late}? Schreib die Uhrzeit so.",
  "typed.which-clock":
    "Ich bin nicht sicher, welche Uhr „{name}“ an diesem Tag meint. Schreib stattdessen {zones} oder einen Abstand wie `UTC+2`.",
  "typed.other-weekday": "Das Datum in „{typed}“ fällt auf einen anderen Wochentag. Nenne nur eins von beiden.",
  "typed.start-range": "„{typed}“ ist ein Zeitraum. Nenne nur den Zeitpunkt des Starts.",
  "typed.away-ahead":
    "Eine Abwesenheit beginnt sofort und lässt sich nicht vormerken. Nenne am Tag deiner Abreise nur den letzten Tag, an dem du weg bist, etwa `20. März`.",
  "typed.past": "„{typed}“ lese ich als {when}, und das liegt nicht in der Zukunft.",
  "typed.too-far": "„{typed}“ liegt mehr als ein Jahr entfernt.",
};
