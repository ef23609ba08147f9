import { expect, test } from "vitest";
import { runModel } from "../support/model/run.ts";

test("whatever people and time do, in any order, results and clocks stay beyond dispute", async () => {
  const { steps, endings, news, plans, checks } = await runModel({ seed: 1835, runs: 12, length: 150 });
  expect(steps).toBeGreaterThan(600);
  expect(Object.keys(endings)).toEqual(expect.arrayContaining(["played", "walkover", "cancelled"]));
  expect(Object.keys(news)).toEqual(
    expect.arrayContaining([
      "news.forfeit timeouts",
      "news.replaced",
      "news.overtime",
      "table.corrected",
      "news.away",
      "league.season-opens",
    ]),
  );
  expect(Object.keys(checks)).toEqual(
    expect.arrayContaining(["refusal", "outsider", "call across a block", "removed from a tournament", "taken back"]),
  );
  expect(plans.played).toBeGreaterThan(0);
});
