import { symbolOf } from "../engine/actions/automa.ts";
import type { Bill, Event } from "../engine/event.ts";
import { count } from "../engine/lists.ts";
import type { Seat } from "../engine/vocabulary.ts";
import { iconOf } from "./icons.ts";
import { type Cast, contractName, goodsOf, hexName, linkName, seatName } from "./names.ts";
import { allOf, bold, joined, type Phrase, say, spaced } from "./phrase.ts";

/** One line for each run of events by the same seat. */
export function wordEvents(events: readonly Event[], cast: Cast): Phrase[] {
  const runs: { seat: Seat; deeds: Event[] }[] = [];
  for (const event of events) {
    const run = runs.at(-1);
    const both = merged(run?.deeds.at(-1), event);
    if (run?.seat !== event.seat) runs.push({ seat: event.seat, deeds: [event] });
    else if (both) run.deeds.splice(-1, 1, both);
    else run.deeds.push(event);
  }
  return runs.map(({ seat, deeds }) => {
    const worded = deeds.map((event) => wordEvent(event, cast));
    return say("event.run", { who: bold(seatName(cast, seat)), deeds: joined(worded, "; ") });
  });
}

/** The same action twice in a row is told once. A swap or a lift is not, as it must follow the tiles before it. */
function merged(last: Event | undefined, next: Event): Event | undefined {
  if (last?.did === "money" && next.did === "money") return { ...last, amount: last.amount + next.amount };
  if (last?.did === "draw" && next.did === "draw")
    return { ...last, cards: last.cards + next.cards, takenFrom: [...last.takenFrom, ...next.takenFrom] };
  if (last?.did !== "track" || next.did !== "track" || !next.steps.every((step) => "lay" in step)) return undefined;
  const finished = [...last.finished, ...next.finished];
  return { ...last, steps: [...last.steps, ...next.steps], price: last.price + next.price, finished };
}

export function wordEvent(event: Event, cast: Cast): Phrase {
  const name = (hex: string): string => hexName(cast.map, hex);
  switch (event.did) {
    case "track":
      return wordTrack(event, cast);
    case "factory":
      return say("event.factory", { city: name(event.city), goods: event.goods, good: iconOf(event.good) });
    case "fulfil": {
      const { contract, bill, emptied } = event;
      return joined(
        [
          say("event.fulfil", { goods: goodsOf(contract), points: contract.points, money: contract.money }),
          bill.total > 0 && say("event.paid", { payees: wordBill(bill, cast) }),
          emptied.length > 0 && say("event.emptied", { cities: allOf(emptied.map(name)) }),
        ],
        ", ",
      );
    }
    case "draw": {
      const victims = [...new Set(event.takenFrom)].map((seat) =>
        say("event.taken", { cards: count(event.takenFrom, (it) => it === seat), seat: seatName(cast, seat) }),
      );
      return spaced([say("event.draw", { cards: event.cards }), victims.length > 0 && bracketed(allOf(victims))]);
    }
    case "money":
      return say("event.money", { money: event.amount });
    case "skip":
      return say("event.skip", { bonus: say(`bonus.${event.bonus}`), money: event.paid });
    case "turn-up":
      return say("event.turn-up", {
        contract: spaced([contractName(event.contract), bracketed(say(`symbol.${symbolOf(event.contract)}`))]),
      });
  }
}

export function wordBill({ seats, bank }: Bill, cast: Cast): Phrase {
  const payments = seats.flatMap((money, seat) =>
    money > 0 ? [say("payment.seat", { money, seat: seatName(cast, seat) })] : [],
  );
  return allOf(bank > 0 ? [...payments, say("payment.bank", { money: bank })] : payments);
}

function wordTrack({ steps, price, finished }: Extract<Event, { did: "track" }>, { map }: Cast): Phrase {
  const links = finished.map((link) => linkName(map, link));
  const laid = steps.flatMap((step) => ("lay" in step ? [step.lay] : []));
  const deeds = steps.flatMap((step) => {
    if ("swap" in step) return [say("event.swap", { hex: step.swap })];
    return "lift" in step ? [say("event.lift", { hex: step.lift })] : [];
  });
  if (laid.length > 0) deeds.push(say("event.lay", { hexes: joined(laid, ", "), money: price }));
  if (links.length > 0) deeds.push(say("event.linked", { links: joined(links, ", ") }));
  return allOf(deeds);
}

function bracketed(text: Phrase): Phrase {
  return joined(["(", text, ")"], "");
}
