export const input = {
  // Typed input
  "typed.too-long": "That is too long. I read up to {limit, number} characters, and some symbols count as several.",
  "typed.unknown-place": "“{typed}” is no city or hex on this map.",
  "typed.ambiguous": "Is “{typed}” {cities}?",
  "typed.path-short":
    "A path names where the track comes from, the hex of each tile, and where the last one points: `Kiel, G4, Hamburg`. To have the way found for you, use `from` and `to`.",
  "typed.path-long": "A path can name up to {limit, number} cities. For a route further afield, use `to`.",
  "typed.too-many-placements":
    "That is {placements, number} placements, and one action makes two. End the path at the hex that the second tile points at.",
  "typed.already-linked": "{city} is already in your network. For a second link to it, give `from` as well.",
  "typed.going-by": "Going by {hex} {money, plural, =0 {is free} other {costs $#}}.",
  "typed.take-money": "Take money first.",
  "typed.which-contract": "Name a contract in your hand by its number: {numbers}.",
  "typed.left-over":
    "Nothing was done, because “{rest}” does not belong in that option. Give the contract alone, then pick `good1` to `good4` from the list of options to say where each good comes from.",
  "typed.no-source": "No {good} good can reach your network from {city}.",
  "typed.unknown-zone":
    "I cannot tell which time zone “{typed}” is. Type a large city near you and pick from the list.",
  "typed.which-zone":
    "I am not sure which time zone “{typed}” is. Pick one that shows your time, or type a larger city.",
  "typed.quiet-unclear":
    "Give quiet hours as two times and nothing else, such as `22-7` or `11pm to 6:30am`, or as `off`. They hold every day, in your own time zone.",
  "typed.read-as": "I read `{name}` as {value}.",
  "typed.quiet-too-long": "Quiet hours can last up to {hours, number} hours.",
  "typed.start-unclear":
    "Give a start within the next year, as `2027-01-10 18:00` in your time zone or as `in 3 days`.",
  "preference.cheapest": "Cheapest",
  "preference.shortest": "Shortest",
  "mode.standard": "Standard: two to five seats",
  "mode.solo": "Solo: you run five companies",
  "typed.did-you-mean": "Did you mean {city}?",
  "typed.check-guess": "That name was not exact, so check that this is what you meant.",
} as const;
