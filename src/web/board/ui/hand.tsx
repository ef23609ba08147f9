import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { companyOf } from "../../../engine/game.ts";
import { range } from "../../../engine/lists.ts";
import { fulfilling } from "../../../planning/drafts/delivery.ts";
import type { Quote } from "../../../planning/options.ts";
import { rankedQuotes } from "../../../planning/rankings.ts";
import { goodsInWords, goodsOf, rewardOf } from "../../../text/names.ts";
import { joined, type Phrase, say } from "../../../text/phrase.ts";
import { Glyph } from "../../page/icons.tsx";
import { plain, words } from "../../page/words.tsx";
import type { WithStore } from "../state/store.ts";

/** The cards, best first, each with what its goods cost now. */
export function Hand({ store }: WithStore): VNode {
  const view = store.view.value;
  const quotes = useMemo(() => (view ? rankedQuotes(view) : []), [view]);
  const unseen = view ? (view.handSizes[view.seat] ?? 0) - view.hand.length : 0;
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
        return <Card key={id} store={store} quote={quote} fresh={drawn.includes(id)} />;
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

function Card({ store, quote, fresh }: WithStore & { quote: Quote; fresh: boolean }): VNode {
  const { contract, lacks } = quote;
  const { id, points, money, bonus } = contract;
  // A preview renders again only the cards that it picks up or puts down.
  const chosen = useComputed(() => {
    const draft = store.draft.value;
    return draft?.kind === "fulfil" && draft.contract.id === id;
  }).value;
  const view = store.view.value;
  const cost = costOf(quote, view ? companyOf(view, view.seat).money : 0);
  const label = [
    fresh && say("board.card.new"),
    say("board.card.number", { id: String(id) }),
    goodsInWords(contract),
    rewardOf(contract),
    cost,
  ];
  return (
    <button
      type="button"
      class={`card${lacks ? "" : " ready"}${fresh ? " fresh" : ""}`}
      data-card={id}
      aria-pressed={chosen}
      aria-disabled={store.waiting.value !== null}
      onClick={() => store.choose(chosen ? null : fulfilling(contract))}
    >
      <span class="spoken">{plain(joined(label, "; "))}</span>
      <span class="number" aria-hidden="true">
        <span>#{id}</span>
        {fresh && <span class="new">{words(say("board.card.new"))}</span>}
        {bonus && (
          <span class="bonus" title={plain(say(`bonus.${bonus}`))}>
            +<Glyph name={bonus} />
          </span>
        )}
      </span>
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
    </button>
  );
}

function costOf({ bill, lacks }: Quote, purse: number): Phrase {
  if (lacks === "link") return say("board.card.needs-link");
  return lacks
    ? say("board.card.needs-money", { money: bill.total - purse })
    : say("board.card.costs", { money: bill.total });
}
