import { symbolOf } from "../engine/actions/automa.ts";
import type { Bill, Event } from "../engine/event.ts";
import { count, must } from "../engine/lists.ts";
import { iconOf } from "./icons.ts";
import { type Cast, contractName, goodsOf, hexName, linkName, seatName } from "./names.ts";
import { allOf, bold, joined, type Phrase, say, spaced } from "./phrase.ts";

/** One line for each run of events by the same seat. */
export function wordEvents(events: readonly Event[], cast: Cast): Phrase[] {
  return runsOf(events).map((run) =>
    say("event.run", { who: bold(seatName(cast, must(run[0]).seat)), deeds: joined(wordDeeds(run, cast), "; ") }),
  );
}

export function runsOf(events: readonly Event[]): Event[][] {
  const runs: Event[][] = [];
  for (const event of events) {
    const run = runs.at(-1);
    if (run?.[0]?.seat === event.seat) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

/** What one seat did, in order. A bonus is marked as one, and the Automa says why it left its card's symbol. */
export function wordDeeds(run: readonly Event[], cast: Cast): Phrase[] {
  const deeds: Event[] = [];
  for (const event of run) {
    const both = !givesBonus(deeds.at(-2)) && merged(deeds.at(-1), event);
    if (both) deeds.splice(-1, 1, both);
    else deeds.push(event);
  }
  return deeds.map((event, n) => {
    const before = deeds[n - 1];
    const deed = wordEvent(event, cast);
    if (givesBonus(before) && event.did !== "skip") return say("event.bonus", { deed });
    const symbol = before?.did === "turn-up" && event.did !== "fulfil" ? symbolOf(before.contract) : event.did;
    if (symbol === event.did) return deed;
    return say(event.did === "money" ? "event.no-action" : symbol === "track" ? "event.no-track" : "event.no-factory", {
      deed,
    });
  });
}

function givesBonus(event: Event | undefined): boolean {
  return event?.did === "fulfil" && event.contract.bonus !== undefined;
}

/** The same action twice in a row is told once. A swap or a lift is not, as its place among the tiles matters. */
function merged(last: Event | undefined, next: Event): Event | undefined {
  if (last?.did === "money" && next.did === "money") return { ...last, amount: last.amount + next.amount };
  if (last?.did === "draw" && next.did === "draw")
    return { ...last, cards: last.cards + next.cards, takenFrom: [...last.takenFrom, ...next.takenFrom] };
  if (last?.did !== "track" || next.did !== "track" || ![...last.steps, ...next.steps].every((step) => "lay" in step))
    return undefined;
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
  const deeds = steps.flatMap((step, n) => {
    if ("swap" in step) return [say("event.swap", { hex: step.swap })];
    if ("lift" in step) return [say("event.lift", { hex: step.lift })];
    // Tiles that are laid one after another are told together. A swap or a lift can only come before or after them.
    const laid = steps.flatMap((it) => ("lay" in it ? [it.lay] : []));
    const first = steps.findIndex((it) => "lay" in it) === n;
    return first ? [say("event.lay", { hexes: joined(laid, ", "), money: price })] : [];
  });
  if (links.length > 0) deeds.push(say("event.linked", { links: joined(links, ", ") }));
  return allOf(deeds);
}

function bracketed(text: Phrase): Phrase {
  return joined(["(", text, ")"], "");
}
