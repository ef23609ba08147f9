export const time = {
  // Time
  "typed.minutes": "m min mins minute minutes",
  "typed.hours": "h hr hrs hour hours",
  "typed.days": "d day days",
  "typed.weeks": "w wk wks week weeks",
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
  "typed.months": "month months",
  "typed.fortnights": "fortnight fortnights",
  "typed.numbers":
    "a=1 an=1 one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 eleven=11 twelve=12 fourteen=14 fifteen=15 twenty=20 thirty=30 half_a=0.5 half_an=0.5 one_and_a_half=1.5",
  "typed.lead-ins": "on for until till the",
  "typed.from": "from starting",
  "typed.moment": "{local} ({wait})",
  "typed.moment-unclear":
    "I cannot read all of “{typed}” as a day or a time. Try `5 days`, `10 Jan`, `Friday 8pm` or `2027-01-10 18:00`.",
  "typed.which-moment": "“{typed}” could be {times}. Write out the month or the unit, as in `10 Jan` or `1 month`.",
  "typed.which-day": "Which day of “{typed}”? Name it, as in `10 Jan`.",
  "typed.which-hour": "At what hour on “{typed}”? Add it, as in `Friday 8pm` or `today 20:00`.",
  "typed.which-half": "Is the hour in “{typed}” {early} or {late}? Write it that way, or add `am` or `pm`.",
  "typed.which-clock":
    "I am not sure which clock “{name}” means on that day. Write {zones} in its place, or an offset such as `UTC+2`.",
  "typed.other-weekday": "In “{typed}”, that date falls on another day of the week. Give just one of the two.",
  "typed.start-range": "“{typed}” is a stretch of time. Give only the moment of the start.",
  "typed.away-ahead":
    "A holiday begins at once, and cannot be booked ahead. On the day that you leave, give only your last day away, as in `20 March`.",
  "typed.past": "I read “{typed}” as {when}, which is not in the future.",
  "typed.too-far": "“{typed}” is more than a year away.",
} as const;
