import { type Dice, seededDice, shuffle } from "../engine/dice.ts";
import { count, must } from "../engine/lists.ts";
import { cardsToDraw } from "../planning/options.ts";
import { Judgement, type Plan } from "./judgement.ts";
import type { Choice, Question } from "./levels.ts";
import { realise } from "./normal.ts";
import { carryOut, finalPoints, playOut } from "./playout.ts";
import { roadsAhead } from "./roads.ts";
import { cardOf, copyOf, type Sketch, sketchOf } from "./sketch.ts";
import { WEIGHTS } from "./weights.ts";

/** Moves played in sketches for each real one. A count rather than a time, so that a search can be repeated. */
const EFFORT = 24_000;
const MOST_DEALS_PER_HEAT = 60;
/** How many options stay in the running in each heat. */
const HEATS = [9, 5, 3, 2];
const OPTIONS_PER_KIND = 3;
/** A lead of this many points counts as about three quarters of a win. */
const SAFE_LEAD = 7;

interface Contender {
  readonly plan: Plan;
  readonly value: number;
  wins: number;
}

/**
 * Deals the unseen cards at random, tries each promising option, and plays the game out to its end, over and over.
 * Every option meets the same deals, and the weaker ones drop out heat by heat. It maximises winning rather than
 * points, which is what makes it hurry the end when ahead and delay it when behind.
 */
export function hardChoice(question: Question): Choice {
  const { view, seed } = question;
  const sketch = sketchOf(view);
  for (const firm of sketch.firms) if (firm.seat !== view.seat) firm.roads = roadsAhead(view, firm.seat);
  const styles = sketch.firms.map(() => WEIGHTS);
  const deal = dealer(question, sketch, seededDice(seed));

  let contenders = shortlist(sketch, cardsToDraw(view) > 0);
  for (const size of contenders.length > 1 ? HEATS : []) {
    contenders = contenders.slice(0, size);
    let moves = 0;
    for (let deals = 0; deals < MOST_DEALS_PER_HEAT && moves < EFFORT / HEATS.length; deals++) {
      const dealt = deal();
      for (const contender of contenders) {
        const trial = copyOf(dealt);
        carryOut(trial, contender.plan, WEIGHTS);
        moves += playOut(trial, styles);
        contender.wins += chanceOfWinning(trial, view.seat);
      }
    }
    contenders.sort((a, b) => b.wins - a.wins);
  }
  return realise(view, sketch, must(contenders[0]).plan, WEIGHTS);
}

/** The best few options of each kind, best first. */
function shortlist(sketch: Sketch, mayDraw: boolean): Contender[] {
  const options: Contender[] = [];
  new Judgement(sketch, WEIGHTS).vote((value, plan) => {
    options.push({ plan, value, wins: 0 });
    if (plan.do === "factory" && plan.extra !== 0) {
      options.push({ plan: { ...plan, extra: -plan.extra }, value: value - 0.01, wins: 0 });
    }
  }, mayDraw);
  options.sort((a, b) => b.value - a.value);
  const most = sketch.bonus ? Infinity : OPTIONS_PER_KIND;
  return options.filter(({ plan }, n) => count(options.slice(0, n), (better) => better.plan.do === plan.do) < most);
}

function dealer({ view, contracts }: Question, sketch: Sketch, dice: Dice): () => Sketch {
  const seen = new Set([...view.hand, ...view.companies.flatMap(({ fulfilled }) => fulfilled)].map(({ id }) => id));
  const unseen = contracts.filter(({ id }) => !seen.has(id)).map(cardOf);
  return () => {
    const dealt = copyOf(sketch);
    const cards = shuffle(unseen, dice);
    for (const firm of dealt.firms) {
      if (firm.seat !== view.seat) firm.hand = cards.splice(0, view.handSizes[firm.seat]);
    }
    dealt.deck = cards.slice(0, view.deckSize);
    return dealt;
  };
}

function chanceOfWinning(sketch: Sketch, seat: number): number {
  const points = finalPoints(sketch);
  const own = must(points[seat]);
  let odds = 0;
  for (const rival of points) odds += Math.exp((rival - own) / SAFE_LEAD);
  return 1 / odds;
}
