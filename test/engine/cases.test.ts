import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { replay } from "../../src/engine/record.ts";
import { readRecord } from "../../src/formats/record.ts";
import { summarise } from "../../src/formats/summary.ts";
import { casePath, caseRecord } from "../support/games.ts";

const CODES = {
  "dear-route-is-compulsory": "map-has-good",
  "contract-needs-a-link": "no-network",
  "no-joining-unfinished": "joins-unfinished",
  "refused-bonus-waits": "bonus-waits",
  "refused-cannot-build-there": "cannot-build",
  "refused-cannot-pay": "track-too-dear",
  "refused-card-could-not-be-drawn": "impossible-draw",
  "refused-city-has-no-finished-link": "city-unlinked",
  "refused-edge-in-use": "edge-in-use",
  "refused-extend-the-unfinished-link": "extend-unfinished",
  "refused-joins-an-unfinished-link": "joins-unfinished",
  "refused-loops": "loops",
  "refused-no-finished-link": "no-network",
  "refused-not-a-goods-city": "points-city",
  "refused-not-in-hand": "not-in-hand",
  "refused-not-your-turn": "not-your-turn",
  "refused-points-at-water-or-off-the-map": "dead-end",
  "refused-route-misses-the-network": "route-misses-network",
  "refused-start-on-your-network": "start-on-network",
  "refused-the-map-has-that-good": "map-has-good",
  "solo-refused-broken-route": "route-too-long",
  "solo-refused-extra-goods": "extra-goods",
  "solo-refused-has-a-factory": "city-taken",
  "solo-refused-nothing-to-skip": "nothing-to-skip",
  "solo-refused-swap-changes-nothing": "swap-changes-nothing",
  "solo-refused-token-not-in-the-bag": "token-not-in-bag",
};

const names = readdirSync(dirname(casePath("any"))).map((file) => file.replace(".json", ""));

test.each(names)("%s", (name) => {
  const { game, steps, refusal } = replay(readRecord(readFileSync(casePath(name))).value);
  expect(refusal ? { refused: { move: steps.length } } : summarise(game)).toEqual(caseRecord(name).expect);
  expect(refusal?.code).toBe(CODES[name]);
});
