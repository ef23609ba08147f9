import { onTestFinished, vi } from "vitest";
import { readControl } from "../../src/discord/controls.ts";
import { LESSON_MAP } from "../../src/games/private/script.ts";
import { serveTable } from "../../src/local/table.ts";
import draw from "../../src/render/draw.ts";
import { controlsOf, lastPost, postsIn, textOf } from "../support/people.ts";
import { openWebTable } from "../support/web.ts";
import { openPhone } from "./chromium.ts";

const CONTROLS = "button.control";

/** The bot with real pictures and emojis, and the local table open on a phone. Every screen that is met is measured. */
export async function openPhoneTable(options) {
  const furnish = (table) => Object.assign(table, { draw, drawEmoji: draw });
  const table = await openWebTable({ ...options, furnish });
  const served = await serveTable(table.standIn, 0);
  const { browser, page } = await openPhone();
  onTestFinished(() => Promise.all([browser.close(), served.stop()]));
  await page.goto(`http://127.0.0.1:${served.port}/`);
  return { table, phone: new Phone(table, page) };
}

class Phone {
  screens = [];
  personId;
  exchange = (exchange) => exchange;
  /** Leads the names of its screenshots. */
  label;

  constructor(
    readonly table,
    readonly page,
  ) {
    this.label = table.people.length;
    const { interactions } = table.standIn;
    const tap = interactions.tap.bind(interactions);
    interactions.tap = (...args) => this.exchange(tap(...args));
  }

  /** The same person, whose taps now land on the page. */
  async handTo(human) {
    const { channel } = this.table;
    channel.messages.splice(0, Infinity, ...postsIn(channel).slice(-2));
    if (this.personId !== human.id) await this.page.getByLabel("Playing as").selectOption(human.id);
    this.personId = human.id;
    await this.catchUp(lastPost(channel));
    return this.holder(human);
  }

  async press(human, message, customId, value) {
    const controls = controlsOf(message);
    const index = controls.findIndex((it) => it.custom_id === customId);
    const sent = new Promise((resolve) => {
      this.exchange = (exchange) => {
        resolve([exchange]);
        return exchange;
      };
    });
    this.table.standIn.directory.hesitate(human.pace);
    await this.articleOf(message).locator(CONTROLS).nth(index).tap();
    if (value) {
      const entry = controls[index].options.findIndex((it) => it.value === value);
      await this.page.getByRole("dialog").getByRole("button").nth(entry).tap();
    }
    const [exchange] = await sent;
    const seen = await human.answerTo(exchange);
    await this.measure(seen, readControl(value ?? customId).intent);
    return Object.assign(seen, { human: this.holder(human) });
  }

  holder(human) {
    return Object.assign(human.in(this.table.channel), { press: (...args) => this.press(human, ...args) });
  }

  /** A typed command, whose answer is measured and can then be tapped on the page. */
  async type(human, path, values) {
    if (this.personId !== human.id) await this.page.getByLabel("Playing as").selectOption(human.id);
    this.personId = human.id;
    const seen = await human.run(path, values);
    await this.measure(seen, path.replace(" ", "-"));
    return Object.assign(seen, { human: this.holder(human) });
  }

  async measure(seen, intent) {
    await this.catchUp(seen.message);
    const article = this.articleOf(seen.message);
    // The page may replace the article between its being found and measured.
    const { height, overflows } = await vi.waitFor(() =>
      article.evaluate((it) => ({
        height: it.getBoundingClientRect().height,
        overflows: [it, it.closest("main")].some((box) => box.scrollWidth > box.clientWidth),
      })),
    );
    const words = [seen.text, ...seen.buttons.map(({ label }) => label)].join("\n");
    const [picture] = seen.files;
    const isIn = (text) => (city) => new RegExp(`(?<!\\p{L})${city}(?!\\p{L})`, "u").test(text);
    const map = this.table.match()?.status === "playing" ? this.table.game().map : LESSON_MAP;
    const named = Object.values(map.cities).filter(isIn(words));
    // The log is a record, and has no picture.
    const unseen = intent === "log" ? [] : named.filter((city) => !isIn(picture?.description ?? "")(city));
    this.screens.push({ intent, height, overflows, pictures: seen.files.length, unseen, words });
    if (process.env.SCREENSHOTS) {
      await article.screenshot({
        path: `${process.env.SCREENSHOTS}/${this.label}-${String(this.screens.length).padStart(3, "0")}-${intent}.png`,
      });
    }
  }

  articleOf({ id }) {
    return this.page.locator(`article[data-id="${id}"]`);
  }

  /** Waits until the page shows a message as it is now. */
  async catchUp(message) {
    const controls = controlsOf(message);
    const words = textOf(message)
      .replace(/<[^>]+>|:\w+:/g, " ")
      .match(/[\p{L}\d]+/gu);
    await this.page.waitForFunction(
      ([id, expected, count, selector]) => {
        const article = document.querySelector(`article[data-id="${id}"]`);
        const shown = article?.textContent ?? "";
        return article?.querySelectorAll(selector).length === count && expected.every((word) => shown.includes(word));
      },
      [message.id, [...words, ...controls.flatMap(({ label }) => label ?? [])], controls.length, CONTROLS],
    );
  }
}
