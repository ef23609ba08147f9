import type { VNode } from "preact";
import { houseRulesIn } from "../../../../engine/house-rules.ts";
import { isSolo } from "../../../../engine/rules.ts";
import { say } from "../../../../text/phrase.ts";
import { ruleFacts } from "../../../../text/rules.ts";
import { Glyph } from "../../../page/icons.tsx";
import { words } from "../../../page/words.tsx";
import type { WithStore } from "../../state/store.ts";

const CONTROLS = ["track", "factory", "contract", "undo", "try", "whole"] as const;

/** The aim of this game, and how the board is worked. */
export function Help({ store }: WithStore): VNode {
  const { rules } = store.position.value;
  return (
    <>
      <h2>{words(say("topic.basics"))}</h2>
      <p>
        {words(say("board.help.goal"))}{" "}
        {words(
          isSolo({ rules })
            ? say("board.help.solo", { rounds: rules.soloRounds })
            : store.state.value.game.purpose?.kind === "lesson"
              ? say("lesson.real-end", { contracts: rules.contractsToEnd })
              : say("board.help.end", { actions: rules.actionsPerTurn, contracts: rules.contractsToEnd }),
        )}
      </p>
      <ul class="controls">
        {CONTROLS.map((name) => (
          <li>
            <Glyph name={name} />
            <p>{words(say(`board.help.${name}`))}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

const EVERY_GAME = [
  "turn",
  "network",
  "track",
  "crossing",
  "swap",
  "factory",
  "fulfil",
  "bank",
  "bonus",
  "draw",
  "end",
  "scoring",
  "spare",
] as const;

/** Chat's answers to `/rules`, with this game's numbers. What is special about the game comes first. */
export function Rules({ store }: WithStore): VNode {
  const { rules, automa } = store.position.value;
  const topics = [
    ...(isSolo({ rules }) ? (["solo"] as const) : []),
    ...(automa ? (["automa"] as const) : []),
    ...houseRulesIn(rules),
    ...EVERY_GAME,
  ];
  const facts = ruleFacts(rules);
  return (
    <>
      {topics.map((topic) => (
        <details name="rule">
          <summary>{words(say(`topic.${topic}`))}</summary>
          <p>{words({ key: `rules.${topic}`, facts })}</p>
        </details>
      ))}
      <p class="hint">{words(say("rules.ours"))}</p>
    </>
  );
}
