export const time = {
  // Time
  "typed.minutes": "m min mins minute minutes",
  "typed.hours": "h hr hrs hour hours",
  "typed.days": "d day days",
  "typed.weeks": "w week weeks",
  "typed.none": "none no off never 0",
  "time.days": "{days, plural, one {# day} other {# days}}",
  "time.hours": "{hours, plural, one {# hour} other {# hours}}",
  "time.minutes": "{minutes, plural, =0 {under a minute} one {# minute} other {# minutes}}",
  "time.none": "none",
  "time.unclear": "“{typed}” is not a length of time. Give a number and a unit, such as `90m`, `12 hours` or `2 days`.",
  "time.out-of-range": "Choose between {least} and {most}.",
  "clock.none": "no clock",
  "clock.per-turn": "{time} a turn",
  "clock.solo": "A solo game has no clock.",
  "clock.unchanged": "The game already has that clock.",
} as const;
