import { expect, test } from "vitest";
import { applyOrder } from "../../src/engine/blind.ts";
import { seatView } from "../../src/engine/view.ts";
import { draftOf } from "../../src/planning/drafts/draft.ts";
import { previewOf } from "../../src/planning/drafts/preview.ts";
import { continued, otherRoute, routeOffers } from "../../src/planning/drafts/routes.ts";
import { gripping, NO_TRACK, startsOf } from "../../src/planning/drafts/track.ts";
import { withoutDeadBonus } from "../../src/planning/rehearsal.ts";
import { playedGame, withMoney } from "../support/games.ts";

const { steps: played } = playedGame({ players: ["normal", "random", "normal"], seed: 7 });

test("while a link is under way, Continue gives the rest of the route that was shown", () => {
  const differing = [];
  let checked = 0;
  for (const { before, move } of played.filter((step, n) => n % 5 === 0 && !step.before.turn.bonus)) {
    const view = seatView(withMoney(before, move.seat, 50), move.seat);
    const starts = [
      NO_TRACK,
      ...startsOf(view, NO_TRACK)
        .slice(0, 1)
        .map((city) => gripping(NO_TRACK, { city })),
    ];
    const cheapest = starts.flatMap((start) => routeOffers(view, start).slice(0, 10)).map(({ draft }) => draft);
    for (const draft of [...cheapest, ...cheapest.flatMap((it) => otherRoute(view, it) ?? [])]) {
      const { after, rest, decision, lifted } = previewOf(view, draft);
      if (lifted.length > 0 || after.companies[view.seat].unfinished.length === 0) continue;
      const { steps } = continued(after, decision.heading);
      if (JSON.stringify(steps) !== JSON.stringify(rest)) differing.push({ shown: draft.steps, steps });
      checked++;
    }
  }
  expect(differing).toEqual([]);
  expect(checked).toBeGreaterThan(50);
});

test.each([
  ["three players", played],
  ["solo", playedGame({ players: ["normal", "normal", "random", "normal", "normal"], mode: "solo" }).steps],
])("the preview of every move of a game for %s says what the engine then does", (_, steps) => {
  for (const { before, move, event } of steps) {
    const { seat } = move;
    const bag = before.turn.seat === null ? before.bag.toSpliced(before.bag.indexOf(seat), 1) : before.bag;
    const turn = before.turn.seat === null ? { ...before.turn, seat, actionsLeft: 1 } : before.turn;
    const view = seatView({ ...before, bag, turn }, seat);
    const preview = previewOf(view, draftOf(view, move));
    const after = withoutDeadBonus(applyOrder(view, preview.decision.order).view);
    expect({
      price: preview.price ?? preview.bill,
      finished: preview.finished?.length,
      emptied: preview.emptied?.map(({ city }) => city),
      goods: preview.site?.goods,
      final: preview.endings.final,
      endsGame: preview.endings.ends === "game",
    }).toEqual({
      price: event.price ?? event.bill,
      finished: event.finished?.length,
      emptied: event.emptied,
      goods: event.goods,
      final: after.turn.number !== turn.number,
      endsGame: after.over,
    });
  }
});
