import { dotted } from "../../src/text/phrase.ts";
import { asPlain } from "../../src/text/wording.ts";
import { Store } from "../../src/web/board/state/store.ts";
import { contentOf } from "../../src/web/board/ui/sheets/index.ts";
import { Browser } from "./browser.ts";

/** The touch board's own state on a real socket, without a page. */
export async function openStore(table, human, options) {
  const tab = await new Browser().open(table.linkFor(human, options));
  const store = new Store(tab.messages[0], {
    send: (request) => tab.socket.send(JSON.stringify(request)),
    animates: () => false,
  });
  tab.socket.on("message", (data) => store.receive(JSON.parse(String(data))));
  return new BoardUser(table, tab, store);
}

class BoardUser {
  constructor(
    readonly table,
    readonly tab,
    readonly store,
  ) {}

  /** What the sheet says about the draft, in English. */
  get text() {
    const { title, gist, facts = [], warnings = [], hint } = contentOf(this.store);
    return asPlain(dotted([title, gist, ...facts, ...warnings, hint]), "en");
  }

  get chips() {
    const { choices = [] } = contentOf(this.store);
    return choices.filter(Boolean).map(({ label, draft }) => ({ label: asPlain(label, "en"), draft }));
  }

  tapChip(pattern) {
    const chip = this.chips.find(({ label }) => pattern.test(label));
    if (!chip) throw new Error(`No chip ${pattern} among ${this.chips.map(({ label }) => label).join(" | ")}`);
    this.store.choose(chip.draft);
  }

  tapHexes(...hexes) {
    for (const hex of hexes) this.store.tap(hex);
  }

  async confirm() {
    this.store.confirm();
    await this.settle();
  }

  /** Resolves once every request has been answered, and all news has arrived. */
  async settle() {
    await this.tab.until(() => this.store.waiting.value === null);
    await this.table.bot.settle();
    await this.tab.drain();
  }
}
