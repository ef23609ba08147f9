import { companyOf } from "../../engine/game.ts";
import { BANK } from "../../engine/move.ts";
import { isSolo } from "../../engine/rules.ts";
import type { PlayerView } from "../../games/index.ts";
import { rankedQuotes } from "../../planning/rankings.ts";
import { seatIcon } from "../../text/icons.ts";
import { bold, dotted, lines, say, spaced } from "../../text/phrase.ts";
import type { Control } from "../controls.ts";
import { control } from "../controls.ts";
import type { Button, Screen } from "../screen.ts";
import { pageButtons, pageNote, pageOf } from "../screen.ts";
import { backButton } from "./buttons.ts";
import { cardBlock, supplyLine } from "./cards.ts";

const CARDS_PER_PAGE = 7;

/** The hand, with what can be fulfilled now first. In solo, `company` picks one of the five. */
export function handScreen(player: PlayerView, wanted = 0, company = player.view.seat): Screen {
  const { game, companies } = player;
  const view = companies.find(({ seat }) => seat === company) ?? player.view;
  const page = pageOf(rankedQuotes(view), isSolo(view) ? CARDS_PER_PAGE - 1 : CARDS_PER_PAGE, wanted);
  const turnTo = (index: number, seat = view.seat): Control => control("hand", game, index, seat);
  const switches = companies.map(
    ({ seat, hand }): Button => ({
      label: hand.length,
      emoji: seatIcon(seat),
      action: turnTo(0, seat),
      style: seat === view.seat ? "primary" : undefined,
    }),
  );
  const cards = page.items.map(({ contract, bill, lacks, deliveries }) => ({
    contract,
    price: bill.total,
    lacks,
    fromBank: deliveries.map(({ from }) => from === BANK),
  }));
  return {
    pictures: cards.length > 0 ? [{ kind: "hand", banner: say("hand.title"), cards }] : [],
    repeatsCards: true,
    text: lines([
      dotted([
        spaced([seatIcon(view.seat), bold(say("hand.title"))]),
        say("money", { money: companyOf(view, view.seat).money }),
      ]),
      page.items.length === 0 && say("hand.empty"),
      pageNote(page),
    ]),
    blocks: [...page.items.map((quote) => cardBlock(player, quote, view)), { text: supplyLine(view), dropOrder: 1 }],
    rows: [
      companies.length > 1 && switches,
      pageButtons(page, turnTo),
      [
        { label: say("button.supplies"), action: control("goods", game) },
        unseenButton(player),
        { ...backButton(player), label: say("button.panel") },
      ],
    ],
  };
}

export function unseenButton({ game }: PlayerView): Button {
  return { label: say("button.unseen"), action: control("unseen", game) };
}
