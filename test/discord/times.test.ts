import fc from "fast-check";
import { DateTime } from "luxon";
import { expect, test, vi } from "vitest";
import { readReturn, readStart, writeMoment } from "../../src/discord/input/moments.ts";
import { readQuietHours } from "../../src/discord/input/quiet-hours.ts";
import { readDuration } from "../../src/discord/input/spans.ts";
import { COMMON_ZONES } from "../../src/discord/input/zones.ts";
import { wordDuration, wordSpan } from "../../src/text/durations.ts";
import { asPlain } from "../../src/text/wording.ts";
import { DAY, MINUTE, openTable } from "../support/table.ts";

/** A Monday, 13:00 in Berlin. */
const NOW = Date.parse("2027-03-01T12:00Z");
const BERLIN = "Europe/Berlin";

const inBerlin = (read, typed) =>
  DateTime.fromMillis(read(typed, NOW, BERLIN), { zone: BERLIN }).toFormat("MM-dd HH:mm");
/** A row is a result, then the texts that give it. */
const cases = (rows) => rows.flatMap(([wanted, ...texts]) => texts.map((typed) => [typed, wanted]));

test.each(
  cases([
    [90, "90m", "1,5 Std.", "1h30", "1h 30", "1:30h", "1½ h", "anderthalb Stunden", "1 hour and 30 minutes"],
    [30, "half an hour", "eine halbe Stunde", "½ h"],
    [60, "１ｈ", "۱ h", "an hour"],
    [180, "0.125 days"],
    [1440, "1,440 minutes", "1.440 Minuten", "1 440 min", "one day"],
    [2160, "1d 12h", "1d12h", "1 day, 12 hours"],
    [2880, "2 days", "2 TAGE", "two days", "zwei Tage", "2-day"],
    [10_080, "1 week", "eine Woche"],
    [20_160, "a fortnight"],
    [43_200, "a month"],
  ]),
)("the duration %s", (typed, minutes) => {
  expect(readDuration(typed)).toBe(minutes * MINUTE);
});

test.each([
  "",
  "12",
  "-1h",
  "1 year",
  "1 mo",
  "1:30",
  "2-3 days",
  "2 days please",
  "2 days 3 days",
  "twenty four hours",
])("“%s” is no duration", (typed) => {
  expect(readDuration(typed)).toBeUndefined();
});

test("a span's label reads back as itself, in any language, and a rough one has two units", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2_000_000 }), fc.constantFrom("en", "de"), (minutes, language) => {
      expect(readDuration(asPlain(wordSpan(minutes * MINUTE), language))).toBe(minutes * MINUTE);
    }),
  );
  expect(asPlain(wordDuration(DAY + 119 * MINUTE))).toBe("1 day 1 hour");
});

test.each(
  cases([
    [
      [22, 7],
      "22-7",
      "22 7",
      "22h-7h",
      "10pm to 7am",
      "10pm-7",
      "von 22 bis 7 Uhr",
      "between 10pm and 7am",
      "2200-0700",
    ],
    [[22, 7], "10 at night to 7 in the morning", "10 Uhr abends bis 7 Uhr morgens", "22:00 Uhr – 7:00 Uhr"],
    [[23, 7], "11 p.m. - 7 a.m.", "11 PM to 7 AM"],
    [[23.5, 6.25], "23:30 – 06:15", "23.30-6.15", "11:30pm-6:15am"],
    [[0, 8], "12am-8am", "24-8", "0-8", "midnight to 8"],
    [[12, 20], "12pm-8pm", "12-20"],
  ]),
)("the quiet hours %s", (typed, [from, to]) => {
  expect(readQuietHours(typed)).toEqual({ from, to });
});

test.each(["22", "7-7", "25-7", "22:60-7", "22-7-9", "22-7 EST", "10pm-7am EST", "22-7 on weekdays", "friday 22-7"])(
  "“%s” are no quiet hours",
  (typed) => {
    expect(() => readQuietHours(typed)).toThrow("two times and nothing else");
  },
);

const STARTS = [
  ["03-06 02:00", "Friday 8pm EST", "friday 8pm est", "friday 8pm ET", "friday 8pm New York time"],
  ["03-05 21:00", "friday 8pm GMT", "friday 8pm in London", "Freitag 20 Uhr (Europe/London)"],
  ["03-05 20:00", "friday 20", "friday evening at 8", "Freitagabend 8 Uhr", "Freitag 20 Uhr MEZ", "friday 9pm UTC+2"],
  ["03-05 08:00", "friday 8am", "friday 8:00", "Freitag 8 Uhr", "friday morning at 8", "friday at 08:00"],
  ["04-05 20:00", "2027-04-05 18:00 UTC", "2027-04-05T18:00Z", "2027-04-05 20:00+02:00", "2027-04-05 2000"],
  ["07-04 20:00", "2027-07-04 20:00", "4. Juli 20 Uhr MEZ", "4 July 2pm EDT"],
  [
    "03-10 18:00",
    "10.3. 18:00",
    "10.3 18:00",
    "10.03.27 18 Uhr",
    "Mi 10.3. um 18 Uhr",
    "10 März 18:00",
    "March 10 6pm",
  ],
  ["05-03 00:00", "3 Mai", "3. Mai", "3 May", "May 3rd", "3.5.", "2027-05-03"],
  ["03-13 00:00", "13/3", "3/13", "13-03-2027"],
  ["03-08 00:00", "Monday", "ab Montag", "next week"],
  ["03-01 18:00", "18:00", "6 p.m.", "um 18 Uhr", "Mon 18:00", "tonight at 6", "in 5 hours"],
  ["03-02 02:00", "8pm EST"],
  ["03-02 12:00", "noon", "morgen mittag"],
  ["03-03 13:00", "in 2 days", "two days", "in zwei Tagen", "2880m"],
  ["03-04 18:00", "in 3 days at 6pm", "in 3 Tagen um 18 Uhr"],
  ["05-11 03:46", "<t:1810000000:F>", "<t:1810000000>"],
];

test.each(cases(STARTS))("the start %s", (typed, time) => {
  expect(inBerlin(readStart, typed)).toBe(time);
});

test.each(["America/Los_Angeles", "Asia/Tokyo"])("a host in %s reads the same", (zone) => {
  vi.stubEnv("TZ", zone);
  const read = STARTS.map(([, ...texts]) => texts.map((typed) => inBerlin(readStart, typed)));
  vi.unstubAllEnvs();
  expect(read).toEqual(STARTS.map(([time, ...texts]) => texts.map(() => time)));
});

test.each(
  cases([
    ["At what hour", "friday evening", "tonight", "heute abend", "tomorrow morning", "today", "friday midnight"],
    ["08:00 or 20:00", "friday at 8", "Freitag um 8"],
    ["07:30 or 19:30", "friday at 7:30"],
    ["could be", "20.10", "04-05-2027", "4/5", "4/5 at 8pm", "1 mo"],
    ["Which day", "March", "next month"],
    ["another day of the week", "Monday 5 March"],
    ["which clock", "4 July 8pm EST", "friday 8pm USA"],
    ["stretch of time", "10-20 March", "friday 8-10pm"],
    ["not in the future", "yesterday", "2020-01-01", "<t:1800000000:F>"],
    ["more than a year away", "99999999999 days", "2040-01-01", `<t:${"9".repeat(30)}>`],
    ["cannot read all", "friday 8pm sharp", "friday or saturday", "31.2.", "8", "in 99999999999 years"],
  ]),
)("the start %s is asked about", (typed, question) => {
  expect(() => readStart(typed, NOW, BERLIN)).toThrow(question);
});

test.each(
  cases([
    [
      "03-10 23:59",
      "1-10 March",
      "1.-10. März",
      "10 March",
      "10.3.",
      "10.3",
      "bis zum 10. März",
      "2027-03-10",
      "the 10th of March",
    ],
    ["03-05 23:59", "Friday", "friday evening", "from today to friday", "Freitag, 5. März"],
    ["03-01 23:59", "today", "tonight", "1 March", "1.3."],
    ["03-07 23:59", "this weekend", "the weekend"],
    ["03-06 13:00", "5 days", "for five days"],
    ["03-05 18:00", "friday 6pm"],
  ]),
)("away until %s", (typed, time) => {
  expect(inBerlin(readReturn, typed)).toBe(time);
});

test.each(
  cases([
    ["cannot be booked ahead", "10-20 March", "10-20 März", "vom 10. bis 20. März", "10.3.-20.3.", "ab Montag"],
    ["At what hour", "friday morning"],
    ["Which day", "next week", "nächste Woche"],
    ["more than a year away", "99999999999 days"],
  ]),
)("away until %s is asked about", (typed, question) => {
  expect(() => readReturn(typed, NOW, BERLIN)).toThrow(question);
});

test("a time's label reads back as itself, in any language and zone", () => {
  const zones = fc.constantFrom(...COMMON_ZONES, "UTC+5:30");
  const hours = fc.integer({ min: 1, max: 8000 });
  fc.assert(
    fc.property(hours, zones, fc.constantFrom("en", "de"), (wait, zone, language) => {
      const label = writeMoment(NOW + wait * 60 * MINUTE, zone, language);
      expect(writeMoment(readStart(label, NOW, zone), zone, language)).toBe(label);
    }),
    { seed: 1 },
  );
});

test("what was understood is shown while typing, and again with its effect", async () => {
  const table = await openTable();
  const [anna] = table.people;
  const asked = await anna.run("settings", { timezone: "Cambridge", quiet: "11 p.m. - 7 a.m." });
  expect(asked.text).toMatch(/Time zone: UTC.*23:00–07:00.*not sure which time zone/s);
  await asked.pick(/London/);

  const friday = "Friday 2027-03-05 23:59 Europe/London";
  expect((await anna.suggest("away", { until: "friday" }))[0]).toMatchObject({ name: friday, value: "friday" });
  expect((await anna.run("away", { until: "friday" })).text).toContain(`I read \`until\` as ${friday}.`);
  const clock = "I read `clock` as 1 day 30 minutes.";
  expect((await anna.run("game new", { clock: "1,470 minutes" })).text).toContain(clock);
  expect((await table.manager.run("server", { clock: "1d 30m" })).text).toContain(clock);
});
