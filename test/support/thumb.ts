import { readControl } from "../../src/discord/controls.ts";
import { dealIn, writeSteps } from "../../src/discord/panel/drafts/controls.ts";
import { isSameDelivery, planOf } from "../../src/planning/drafts/delivery.ts";
import { lastPost } from "./people.ts";

/** Plays the mover's turn from its ping by taps alone, as `normal` would, and says how many taps that took. */
export async function tapTurn(table, channel = table.channel, human = table.mover(channel)) {
  const { turn } = table.match(channel).progress;
  const panel = await choose(human.sees(lastPost(channel)), is("panel"));
  while (table.match(channel).progress.turn === turn) await tapAction(table, panel, channel);
  return human.taps;
}

/** Makes one move by the fewest taps that the screens offer. It goes by what controls do, and so by no language. */
export async function tapAction(table, panel, channel = table.channel) {
  const { order, heading } = table.advice(channel);
  const { version } = table.match(channel);
  const { goal, list, confirm } = waysTo(order, heading);
  if (!panel.buttons.some(fits(goal)) && panel.buttons.some(fits(is(list)))) await choose(panel, is(list));
  await choose(panel, goal);
  if (table.match(channel).version === version) await choose(panel, confirm);
  if (table.match(channel).version === version) throw new Error(`No move was made:\n${panel.text}`);
}

function waysTo(order, heading) {
  const either =
    (...tests) =>
    (control) =>
      tests.some((test) => test(control));
  switch (order.do) {
    case "track":
      return {
        goal: either(is("route", heading), ({ intent, args }) => intent === "lay" && args[1] === heading),
        list: "tracks",
        confirm: is("lay"),
      };
    case "factory":
      return { goal: either(is("site", order.city), is("build", order.city)), list: "sites", confirm: is("build") };
    case "fulfil":
      return { goal: is("deal", String(order.contract)), list: "hand", confirm: is("deliver") };
    default:
      return { goal: either(is(order.do), is("ask", order.do)), confirm: is(order.do) };
  }
}

export const is = (intent, first?) => (control) =>
  control.intent === intent && (first === undefined || control.args[0] === first);

const fits =
  (test) =>
  ({ custom_id: id, value = id, disabled }) =>
    Boolean(value) && !disabled && test(readControl(value));

/** Taps the button that fits, or picks the entry, turning pages until it is there. A menu counts as two taps. */
export async function choose(seen, test, pagesLeft = 5) {
  const { human, message } = seen;
  const button = seen.buttons.find(fits(test));
  const entry = seen.entries.find(fits(test));
  const nextPage = seen.buttons.findLast(fits(({ intent, args }) => intent === "hand" && args.length > 0));
  const next = button ?? entry ?? (pagesLeft > 0 && (seen.entries.find((it) => it.emoji?.name === "➡️") ?? nextPage));
  if (!next) throw new Error(`No such control on:\n${seen.text}`);
  human.taps += next.menu ? 2 : 1;
  const after = await human.press(message, next.menu?.custom_id ?? next.custom_id, next.value);
  return button || entry ? after : choose(after, test, pagesLeft - 1);
}

/** Makes exactly this move: with the goods from where it says, and track hex by hex on the pad. */
export async function tapExactly(panel, view, order) {
  const has = (test) => [...panel.buttons, ...panel.entries].some(fits(test));
  const reach = async (goal, list) => {
    if (!has(goal) && has(is(list))) await choose(panel, is(list));
    return choose(panel, goal);
  };
  if (order.do === "fulfil") {
    await reach(is("deal", String(order.contract)), "hand");
    const lacking = ({ args }) => {
      const planned = [...planOf(view, dealIn({ view }, args)).deliveries];
      const taken = (wanted) => planned.findIndex((it) => isSameDelivery(wanted, it));
      return order.goods.filter((wanted) => taken(wanted) < 0 || !planned.splice(taken(wanted), 1)).length;
    };
    const lackingNow = () => lacking(readControl(panel.buttons.find(fits(is("deliver"))).custom_id));
    const isNearer = (it) => is("deal")(it) && lacking(it) < lackingNow();
    while (lackingNow() > 0) await choose(panel, isNearer);
    return choose(panel, is("deliver"));
  }
  if (order.do === "factory") {
    await reach(is("site", order.city), "sites");
    if (order.extra) await choose(panel, ({ intent, args }) => intent === "site" && args[1] === String(order.extra));
    return choose(panel, is("build"));
  }
  if (order.do === "track") {
    await reach(is("pad"), "tracks");
    for (const [n, step] of order.steps.entries()) {
      const [sofar, next] = [n, n + 1].map((count) => writeSteps(order.steps.slice(0, count)));
      const holds = (first) => (it) => is("pad")(it) && (it.args[0] ?? "") === sofar && first(it.args);
      const grips = [
        holds(([, city, first]) => city === step.from && !first),
        holds(([, , first]) => first === step.lay),
        holds(([, , , mode]) => step.swap && mode === "swap"),
      ];
      for (const grip of grips) if (!has(is("pad", next)) && has(grip)) await choose(panel, grip);
      await choose(panel, is("pad", next));
    }
    return choose(panel, is("lay"));
  }
  if (!has(is(order.do))) await choose(panel, is("ask", order.do));
  return choose(panel, is(order.do));
}
