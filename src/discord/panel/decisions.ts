import { isHex } from "../../engine/hex.ts";
import type { Hex } from "../../engine/vocabulary.ts";
import type { Decision, PlayerView } from "../../games/index.ts";
import type { Control, MoveIntent } from "../controls.ts";
import { numberIn } from "../controls.ts";
import { readDraft, readPreference } from "./drafts.ts";
import { settle } from "./fulfil.ts";

/** The move that a control stands for. */
export function decisionOf(player: PlayerView, intent: MoveIntent, args: Control["args"]): Decision {
  const { seat } = player.view;
  const [first, second, third] = args;
  switch (intent) {
    case "lay": {
      const to = cityIn(player, second);
      const heading = to === undefined ? undefined : { to, preference: readPreference(third) };
      return { order: { seat, do: "track", steps: readDraft(first) }, heading };
    }
    case "build":
      return {
        order: { seat, do: "factory", city: cityIn(player, first) ?? "?", extra: numberIn(second) || undefined },
      };
    case "deliver": {
      const { contract, deliveries } = settle(player, { contractId: numberIn(first), picks: second ?? "" });
      return { order: { seat, do: "fulfil", contract: contract.id, goods: deliveries } };
    }
    default:
      return { order: { seat, do: intent } };
  }
}

export function cityIn({ view }: PlayerView, arg: string | undefined): Hex | undefined {
  return arg && isHex(arg) && view.tiles[arg] ? arg : undefined;
}
