import type { Proposal } from "../../games/index.ts";
import { mention } from "../../text/mentions.ts";
import { wordMotion } from "../../text/news.ts";
import { allOf, say, spaced } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import type { Screen } from "../screen.ts";

/** Who is still awaited, and once it is settled, the outcome. */
export function proposalScreen({ id, matchId, proposerId, motion, awaited, outcome }: Proposal): Screen {
  const facts = { who: allOf(awaited.map(mention)), by: mention(proposerId), what: wordMotion(motion) };
  const offer = motion.kind === "replace";
  if (outcome)
    return { text: spaced([offer ? say("post.offered", facts) : say("post.asked", facts), say(`verdict.${outcome}`)]) };
  return {
    text: say(offer ? "post.offer" : "post.proposal", facts),
    rows: [
      [
        { label: say("button.agree"), style: "success", action: control("agree", { id: matchId }, id) },
        { label: say("button.refuse"), action: control("refuse", { id: matchId }, id) },
      ],
    ],
  };
}
