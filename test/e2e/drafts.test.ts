import { expect, test } from "vitest";
import { place } from "../../src/engine/actions/track.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { hasLink } from "../../src/engine/network.ts";
import { seatView } from "../../src/engine/view.ts";
import { sourcesFor } from "../../src/planning/deliveries.ts";
import { fulfilling } from "../../src/planning/drafts/delivery.ts";
import { NO_TRACK } from "../../src/planning/drafts/track.ts";
import { factorySites, legalPlacements, quotesFor } from "../../src/planning/options.ts";
import { destinations } from "../../src/planning/rankings.ts";
import { hexName } from "../../src/text/names.ts";
import { openStore } from "../support/board.ts";
import { commandFor } from "../support/people.ts";
import { choose, is } from "../support/thumb.ts";
import { openWebTable } from "../support/web.ts";

// Three copies of one game are played by the same choices: on the panel, by typed commands, and on the touch board.
// A way of choosing gives nothing if it is not open. Otherwise its `panel` and `board` set the move up, and `board`
// gives the command that says the same, if one can.

const pick = (items, dice) => (items.length > 0 ? items[dice(items.length)] : undefined);
const amount = (pattern, text) => Number(pattern.exec(text)[1] ?? 0);
const PRICE_SHOWN = {
  panel: (text) => amount(/(?:This action: .*? · |You pay )(?:free|\$(\d+))/, text),
  board: (text) =>
    /Now: /.test(text)
      ? amount(/Now: .*?, (?:free|\$(\d+))\./, text)
      : [...(/You pay (.*?)\. /.exec(text)?.[1] ?? "").matchAll(/\$(\d+)/g)].reduce((all, [, n]) => all + Number(n), 0),
};

/** A city to go to, by the usual route or the other one. */
function route(view, dice) {
  const begun = hasLink(view, view.seat) || view.companies[view.seat].unfinished.length > 0;
  const from = begun ? undefined : pick(Object.keys(view.tiles), dice);
  const to = pick(destinations(view, from).slice(0, 12), dice)?.to;
  const wantsShortest = dice(2) === 0;
  return (
    to && {
      async panel(human) {
        const panel = await choose(await human.run("track", from && { from }), is("route", to));
        return wantsShortest && panel.can(/^Shortest/) ? panel.tap(/^Shortest/) : panel;
      },
      board(user) {
        user.store.choose(NO_TRACK);
        if (from) user.tapHexes(from);
        // A tap on a city next to the open end would point the tile there by hand.
        const listed = user.chips.find(({ draft }) => draft.route?.to === to);
        if (listed) user.store.choose(listed.draft);
        else user.tapHexes(to);
        const shortest = wantsShortest && user.chips.some(({ label }) => label.startsWith("Shortest"));
        if (shortest) user.tapChip(/^Shortest/);
        return ["track", { to, ...(from && { from }), ...(shortest && { route: "shortest" }) }];
      },
    }
  );
}

function onward(view, _dice, heading) {
  return (
    heading && {
      panel: async (human) => (await human.run("track")).tap(/^Continue/),
      board: ({ store }) => store.choose(store.onward.value ?? null),
    }
  );
}

/** One or two placements, tile by tile. */
function byHand(view, dice) {
  const first = pick([...legalPlacements(view, view.seat)], dice);
  const then = first && dice(3) > 0 ? [...legalPlacements(place(view, view.seat, first).position, view.seat)] : [];
  const steps = [first, pick(then, dice)].filter(Boolean);
  const arrow = (hex) => new RegExp(`^${hexName(view.map, hex)}( ·|$)`);
  return (
    first && {
      async panel(human) {
        const pad = await (await human.run("track")).tap("Tile by tile");
        for (const step of steps) {
          if (step.lift) await pad.tap("Lift last tile");
          if (step.swap) await pad.tap("Swap last tile");
          if (view.tiles[step.from]) await (await pad.pick(hexName(view.map, step.from))).tap(arrow(step.lay));
          if (step.to) await pad.tap(arrow(step.to));
        }
        return pad;
      },
      board(user) {
        user.store.choose(NO_TRACK);
        for (const step of steps) {
          if (!step.lay) user.tapChip(step.lift ? /^Lift/ : /^Swap/);
          if (view.tiles[step.from]) user.tapHexes(step.from, step.lay);
          if (step.to) user.tapHexes(step.to);
        }
        const typable = steps.length === 1 || (first.lay ? steps[1].from === first.lay : steps[1].lay);
        return typable && commandFor({ do: "track", steps });
      },
    }
  );
}

function factory(view, dice) {
  const city = pick(factorySites(view, view.seat), dice);
  const extra = view.turn.bonus ? dice(3) - 1 : 0;
  const size = new RegExp(`^${view.rules.goodsPerFactory + extra} goods`);
  return (
    city && {
      async panel(human) {
        const panel = await choose(await human.run("factory"), ({ args }) => args[0] === city);
        return view.turn.bonus ? panel.tap(size) : panel;
      },
      board(user) {
        user.store.choose({ kind: "factory" });
        user.tapHexes(city);
        if (view.turn.bonus) user.tapChip(size);
        return ["factory", { city, ...(extra && { extra }) }];
      },
    }
  );
}

/** A contract, with its first good from another factory if there is one. */
function fulfil(view, dice) {
  const payable = quotesFor(view, view.seat, view.hand).filter(({ lacks }) => !lacks);
  const { contract, deliveries } = pick(payable, dice) ?? {};
  const other = sourcesFor(view, view.seat).find(
    ({ factory: { good, city } }) => good === contract?.goods[0] && deliveries.every(({ from }) => from !== city),
  )?.factory.city;
  const name = other && hexName(view.map, other);
  return (
    contract && {
      kind: other && "another source",
      async panel(human) {
        const panel = await choose(await human.run("hand"), is("deal", String(contract.id)));
        return other ? panel.pick(new RegExp(`${name} instead`)) : panel;
      },
      board(user) {
        user.store.choose(fulfilling(contract));
        if (other) {
          user.tapChip(/./);
          user.tapChip(new RegExp(name));
        }
        // Typed sources are only those that are named, so the others are named too.
        const sources = user.store.preview.value.goods.map(({ delivery }, n) => [`good${n + 1}`, delivery.from]);
        return ["fulfil", { contract: String(contract.id), ...(other && Object.fromEntries(sources)) }];
      },
    }
  );
}

function simple(view, dice) {
  const kind = view.turn.bonus ? "skip" : view.hand.length < 3 && dice(2) === 0 ? "draw" : "money";
  return {
    panel: async (human) => choose(await human.run("turn"), (it) => is(kind)(it) || is("ask", kind)(it)),
    board({ store }) {
      store.choose({ kind });
      return [kind, {}];
    },
  };
}

const WAYS = {
  track: [route, route, onward, onward, byHand, simple],
  factory: [factory, simple],
  draw: [simple],
  any: [route, route, onward, onward, onward, byHand, factory, factory, fulfil, fulfil, fulfil, fulfil, simple],
};

/** The game goes on until all of these have come up. */
const KINDS = [
  ..."route onward byHand factory fulfil simple lay swap lift cheapest shortest".split(" "),
  "another source",
  "paid track",
  "paid fulfil",
];

/** Confirms a screen unless its move has been made already, and gives what it said. */
async function finish(table, seen, moves) {
  const { text } = seen;
  if (table.match().progress.moves > moves) return undefined;
  await choose(seen, ({ intent }) => ["lay", "build", "deliver", "draw", "money"].includes(intent));
  return text;
}

test("the same choices on the panel, typed and on the touch board make the same moves at the same prices", async () => {
  const tables = await Promise.all([0, 1, 2].map(() => openWebTable({ seed: 3 })));
  const [onPanel, typed, onBoard] = tables;
  for (const table of tables) await table.begin();
  const users = await Promise.all(onBoard.seats().map((human) => openStore(onBoard, human)));
  const dice = seededDice(11);
  const met = new Set();
  const stateOf = (table) => [table.game(), table.match().players.map(({ headings }) => headings)];

  while (KINDS.some((kind) => !met.has(kind)) && !onBoard.game().over) {
    const game = onBoard.game();
    const { seat, bonus } = game.turn;
    const { moves } = onBoard.match().progress;
    const user = users[seat];
    await user.settle();
    const way = pick(WAYS[bonus ?? "any"], dice);
    const choice = way(seatView(game, seat), dice, user.store.state.value.own.heading);
    if (!choice) continue;
    const command = choice.board(user);
    const preview = user.store.preview.value;
    if (!preview?.decision) continue;
    const shown = user.text;
    await user.confirm();

    const told = await finish(onPanel, await choice.panel(onPanel.mover()), moves);
    await finish(typed, await (command ? typed.mover().run(...command) : choice.panel(typed.mover())), moves);
    expect(stateOf(onPanel)).toEqual(stateOf(onBoard));
    expect(stateOf(typed)).toEqual(stateOf(onBoard));

    const [event] = onBoard.store.states.events(onBoard.match(), moves, moves + 1);
    const paid = event.price ?? event.bill?.total;
    const priced = paid !== undefined && told !== undefined;
    expect(priced ? [PRICE_SHOWN.panel(told), PRICE_SHOWN.board(shown)] : []).toEqual(priced ? [paid, paid] : []);
    for (const kind of [way.name, choice.kind, priced && paid > 0 && `paid ${event.did}`]) met.add(kind);
    for (const step of event.steps ?? []) met.add(Object.keys(step)[0]);
    met.add(preview.draft?.route?.preference);
  }
  expect([...met]).toEqual(expect.arrayContaining(KINDS));
}, 60_000);
