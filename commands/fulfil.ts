import { action } from "../src/discord/command.ts";
import { narrowed } from "../src/discord/input/cities.ts";
import { findContract, findSource, readContract, sourceName } from "../src/discord/input/contracts.ts";
import { type Option, type Suggest, text } from "../src/discord/input/options.ts";
import { wordQuote } from "../src/discord/panel/cards.ts";
import { dealScreen, wordSource } from "../src/discord/panel/drafts/fulfil.ts";
import { handScreen } from "../src/discord/panel/hand.ts";
import { moverHere, play } from "../src/discord/panel/moves.ts";
import { sitHere, watch } from "../src/discord/request.ts";
import { withNote } from "../src/discord/screen.ts";
import { must } from "../src/engine/lists.ts";
import { choicesFor } from "../src/planning/deliveries.ts";
import { fulfilling } from "../src/planning/drafts/delivery.ts";
import { decisionOf } from "../src/planning/drafts/draft.ts";
import { rankedQuotes } from "../src/planning/rankings.ts";
import { contractName, goodsInWords, rewardOf } from "../src/text/names.ts";
import { dotted, say } from "../src/text/phrase.ts";
import { asPlain } from "../src/text/wording.ts";

const suggestContract: Suggest = (request, typed) => {
  const player = watch(request);
  const ready = rankedQuotes(player.view).filter(({ lacks }) => !lacks);
  const fitting = narrowed(ready, typed, ({ contract }) => [
    `${contract.id}`,
    asPlain(goodsInWords(contract), request.language),
  ]);
  return fitting.map((quote) => ({
    value: String(quote.contract.id),
    label: dotted([contractName(quote.contract), rewardOf(quote.contract), wordQuote(player.view, quote)]),
  }));
};

function source(slot: number): Option<string | undefined> {
  return text((request, typed, sibling) => {
    const player = watch(request);
    const contract = findContract(player.view, sibling("contract") ?? "");
    const choices = slot < contract.goods.length ? choicesFor(player.view, contract, slot) : [];
    const named = choices.map((delivery, pick) => ({ delivery, name: sourceName(player.view, choices, pick) }));
    return narrowed(named, typed, ({ name }) => [name]).map(({ name, delivery }) => ({
      value: name,
      label: dotted([name, wordSource(player, delivery)]),
    }));
  });
}

export const fulfil = action(
  { contract: text(suggestContract), good1: source(0), good2: source(1), good3: source(2), good4: source(3) },
  (request, { contract: typed, good1, good2, good3, good4 }) => {
    if (!typed) return handScreen(sitHere(request));
    const player = moverHere(request);
    const { view } = player;
    const { contract, sure } = readContract(view, typed);
    const named = [good1, good2, good3, good4].map((name, slot) =>
      name ? findSource(view, contract, slot, name) : undefined,
    );
    const draft = fulfilling(
      contract,
      named.map((it) => it?.delivery),
    );
    if (!sure || named.some((it) => it && !it.sure)) {
      return withNote(dealScreen(request, player, draft), say("typed.check-guess"));
    }
    return play(request, player, must(decisionOf(view, draft)));
  },
);
