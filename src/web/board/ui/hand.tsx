import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { companyOf } from "../../../engine/game.ts";
import { range } from "../../../engine/lists.ts";
import { fulfilling } from "../../../planning/drafts/delivery.ts";
import type { Quote } from "../../../planning/options.ts";
import { rankedQuotes } from "../../../planning/rankings.ts";
import { goodsInWords, goodsOf, rewardOf } from "../../../text/names.ts";
import { joined, type Phrase, say } from "../../../text/phrase.ts";
import type { WithStore } from "./controls.tsx";
import { Glyph } from "./icons.tsx";
import { plain, words } from "./words.tsx";

/** The cards, best first, each with what its goods cost now. */
export function Hand({ store }: WithStore): VNode {
  const view = store.view.value;
  const quotes = useMemo(() => (view ? rankedQuotes(view) : []), [view]);
  const unseen = view ? (view.handSizes[view.seat] ?? 0) - view.hand.length : 0;
  const draft = store.draft.value;
  const chosen = draft?.kind === "fulfil" ? draft.contract.id : undefined;
  const drawn = store.drawn.value;
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    const fresh = list.current?.querySelector(".fresh");
    if (fresh) fresh.scrollIntoView({ block: "nearest", inline: "center" });
    else list.current?.scrollTo(0, 0);
  }, [drawn, quotes]);
  return (
    <section class="hand" ref={list} aria-label={plain(say("board.hand"))}>
      {quotes.map((quote) => {
        const { id } = quote.contract;
        return <Card key={id} store={store} quote={quote} chosen={id === chosen} fresh={drawn.includes(id)} />;
      })}
      {range(unseen).map((n) => (
        <span key={`unseen ${n}`} class="card unseen" role="img" aria-label={plain(say("board.card.unseen"))}>
          ?
        </span>
      ))}
      {quotes.length + unseen === 0 && <p>{words(say("board.hand-empty"))}</p>}
    </section>
  );
}

function Card({ store, quote, chosen, fresh }: WithStore & { quote: Quote; chosen: boolean; fresh: boolean }): VNode {
  const { contract, lacks } = quote;
  const { id, points, money, bonus } = contract;
  const view = store.view.value;
  const cost = costOf(quote, view ? companyOf(view, view.seat).money : 0);
  const label = [fresh && say("board.card.new"), goodsInWords(contract), rewardOf(contract), cost];
  return (
    <button
      type="button"
      class={`card${lacks ? "" : " ready"}${fresh ? " fresh" : ""}`}
      data-card={id}
      aria-pressed={chosen}
      onClick={() => store.choose(chosen ? null : fulfilling(contract))}
    >
      <span class="spoken">{plain(joined(label, "; "))}</span>
      <span class="goods" aria-hidden="true">
        {words(goodsOf(contract))}
      </span>
      <span class="reward" aria-hidden="true">
        <b>{points}</b>
        <small>{words(say("board.points-unit", { points }))}</small>
        {money > 0 && <span>{words(say("gain", { money }))}</span>}
      </span>
      <span class="cost" aria-hidden="true">
        {words(cost)}
      </span>
      {bonus && (
        <span class="bonus" aria-hidden="true" title={plain(say(`bonus.${bonus}`))}>
          <Glyph name={bonus} />
        </span>
      )}
      {fresh && (
        <span class="new" aria-hidden="true">
          {words(say("board.card.new"))}
        </span>
      )}
    </button>
  );
}

function costOf({ bill, lacks }: Quote, purse: number): Phrase {
  if (lacks === "link") return say("board.card.needs-link");
  return lacks
    ? say("board.card.needs-money", { money: bill.total - purse })
    : say("board.card.costs", { money: bill.total });
}
