import type { PlayerView } from "../../games/index.ts";
import { rankedQuotes } from "../../planning/rankings.ts";
import { rehearse } from "../../planning/rehearsal.ts";
import { citiesIn } from "../../render/picture.ts";
import { Denial } from "../../text/denial.ts";
import { castOf, nameOf } from "../../text/games.ts";
import type { Phrase } from "../../text/phrase.ts";
import { bold, dotted, lines, say, small, spaced } from "../../text/phrase.ts";
import { wordPlan, wordPlanOutcome } from "../../text/plans.ts";
import type { Control } from "../controls.ts";
import { control } from "../controls.ts";
import type { Screen } from "../screen.ts";
import { actionRow, moreButton, skipButton } from "./buttons.ts";
import { cardBlock } from "./cards.ts";
import { noteBlock } from "./note.ts";
import { networkPicture } from "./pictures.ts";
import { aheadOf, bonusOf, mayTake, moneyOf } from "./turn.ts";

const CARDS_WITH_BUTTONS = 2;

/** The turn that someone has saved, and the ways to add to it. */
export function planScreen(player: PlayerView): Screen {
  const { game, plan } = player;
  if (!plan) throw new Denial(say(player.onTurn ? "plan.on-turn" : "plan.no-turn"));
  const { steps, fault, stamp } = plan;
  const ahead = aheadOf(player);
  const open = mayTake(ahead, "skip");
  const bonus = bonusOf(ahead);
  const ready = mayTake(ahead, "fulfil") ? rankedQuotes(ahead.view).filter(({ lacks }) => !lacks) : [];
  const deeds = rehearse(
    player.view,
    steps.map(({ order }) => order),
  ).steps.map(({ event }) => event);
  const keep = (kept: number): Control => control("unplan", { id: game.id, version: stamp }, kept);
  const outlook = bonus
    ? say("plan.bonus", { bonus: say(`bonus.${bonus}`) })
    : say(open ? "plan.open" : "plan.complete");
  return {
    text: lines([
      dotted([
        spaced(["📋", bold(say("plan.title"))]),
        bold(say("money", { money: moneyOf(player) })),
        say("panel.waiting", { who: nameOf(game, game.mover) }),
      ]),
      ...wordPlan(player.view, plan),
      fault
        ? spaced(["⚠️", wordPlanOutcome(fault, castOf(game), false)])
        : small(steps.length > 0 ? outlook : say("plan.empty")),
    ]),
    pictures: [networkPicture({ ...ahead, deeds }, citiesIn(deeds))],
    blocks: [
      noteBlock(player),
      ...ready.slice(0, CARDS_WITH_BUTTONS).map((quote, n) => ({ ...cardBlock(ahead, quote), dropOrder: n })),
      { text: small(say("plan.terms")), dropOrder: 3 },
    ],
    rows: [
      open && actionRow(ahead),
      [
        bonus !== null && skipButton(ahead),
        steps.length > 1 && { label: say("button.remove-step"), action: keep(steps.length - 1) },
        steps.length > 0 && { label: say("button.drop-plan"), style: "danger", action: keep(0) },
      ],
      [
        { label: say("button.refresh"), action: control("panel", game) },
        { label: say("button.hand"), action: control("hand", game) },
        moreButton(player),
      ],
    ],
  };
}

export function planOutcomeLine({ game, planOutcome }: PlayerView): Phrase | false {
  const icon = planOutcome?.code === "plan.played" ? "📋" : "⚠️";
  return planOutcome !== null && spaced([icon, wordPlanOutcome(planOutcome, castOf(game), true)]);
}
