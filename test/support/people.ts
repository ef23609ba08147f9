import { ComponentType } from "discord.js";
import { readControl } from "../../src/discord/controls.ts";
import { controlsIn, flatten, mediaIn, textsIn, wordsOf } from "../../src/local/tree.ts";

/** A raw message's buttons and menus at any depth, in reading order. */
export const controlsOf = (message) => controlsIn(message.components);

/** A raw message's content or text displays, with each custom emoji as `:name:`. */
export const textOf = (message) => plain(wordsOf(message));

const plain = (text) => text.replace(/<a?(:\w+:)\d+>/g, "$1");

/** A message as someone sees it, with its buttons and menus found by their words. */
export class Seen {
  constructor(
    readonly human,
    readonly message,
  ) {}

  get text() {
    return textOf(this.message);
  }

  get controls() {
    return controlsOf(this.message);
  }

  get buttons() {
    return this.controls.filter(({ type }) => type === ComponentType.Button);
  }

  get entries() {
    return this.controls.flatMap((menu) => menu.options?.map((entry) => ({ ...entry, menu })) ?? []);
  }

  /** Each with its alt text, whether that was given to the upload or to the component that shows it. */
  get files() {
    const shown = mediaIn(this.message.components);
    return this.message.attachments.map((file) => ({
      ...file,
      description: shown.find(({ media }) => media.attachment_id === file.id)?.description ?? file.description,
    }));
  }

  /** `button` is undefined beside a thumbnail. */
  get sections() {
    return flatten(this.message.components)
      .filter(({ type }) => type === ComponentType.Section)
      .map(({ components, accessory }) => ({
        text: plain(textsIn(components).join("\n")),
        button: accessory.type === ComponentType.Button ? accessory : undefined,
      }));
  }

  button(label) {
    return this.buttons.find((button) => matches(button.label, label));
  }

  can(label) {
    return this.button(label) !== undefined && !this.button(label).disabled;
  }

  tap(label) {
    if (!this.can(label))
      throw new Error(
        `No enabled button ${label} among ${this.buttons.map((it) => it.label).join(" | ")} on:\n${this.text}`,
      );
    this.human.taps++;
    return this.human.press(this.message, this.button(label).custom_id);
  }

  /** Taps the button beside the first section whose text contains a string or fits a pattern. */
  tapLine(pattern) {
    const fits = (text) => (typeof pattern === "string" ? text.includes(pattern) : pattern.test(text));
    const button = this.sections.find((it) => it.button && fits(it.text))?.button;
    if (!button || button.disabled) throw new Error(`No enabled button beside ${pattern} on:\n${this.text}`);
    this.human.taps++;
    return this.human.press(this.message, button.custom_id);
  }

  /** Turns the menu's pages until the entry is there. A menu counts as two taps. */
  async pick(label, pagesLeft = 5) {
    const entry = this.entries.find((it) => matches(it.label, label));
    const next = entry ?? (pagesLeft > 0 && this.entries.find((it) => it.label.startsWith("More…")));
    if (!next)
      throw new Error(`No entry ${label} among ${this.entries.map((it) => it.label).join(" | ")} on:\n${this.text}`);
    this.human.taps += 2;
    const seen = await this.human.press(this.message, next.menu.custom_id, next.value);
    return entry ? seen : seen.pick(label, pagesLeft - 1);
  }
}

/** A modal as someone sees it. To dismiss it, do nothing. */
export class Form {
  constructor(
    readonly human,
    readonly exchange,
  ) {}

  get title() {
    return this.exchange.modal.title;
  }

  /** The inputs and selects, each with its label. */
  get fields() {
    return this.exchange.modal.components.flatMap(({ label, component }) => (component ? { ...component, label } : []));
  }

  /** Fields go by label or custom id, and a select's options by label or value. It counts as one tap. */
  submit(values = {}) {
    const entries = Object.entries(values).map(([name, value]) => {
      const field = this.fields.find(({ label }) => label === name) ?? this.fields.find((it) => it.custom_id === name);
      if (!field) throw new Error(`No field ${name} among ${this.fields.map(({ label }) => label).join(" | ")}`);
      const valueOf = (pick) => field.options.find(({ label }) => label === pick)?.value ?? pick;
      return [field.custom_id, field.options ? [value].flat().map(valueOf) : value];
    });
    this.human.taps++;
    return this.human.answerTo(this.human.standIn.interactions.submit(this.exchange, Object.fromEntries(entries)));
  }
}

const matches = (label, wanted) => (typeof wanted === "string" ? label === wanted : wanted.test(label));

/** Someone using the bot through the stand-in. `settle` waits for whatever a request sets off. */
export class Human {
  taps = 0;
  /** Milliseconds between their taps. */
  pace = 1000;

  constructor(
    readonly standIn,
    readonly person,
    public channel,
    readonly settle = async () => {},
  ) {}

  get id() {
    return this.person.id;
  }

  in(channel) {
    return new Human(this.standIn, this.person, channel, this.settle);
  }

  sees(message) {
    return new Seen(this, message);
  }

  run(path, values = {}) {
    return this.answerTo(this.standIn.interactions.command(this.person, this.channel, path, values));
  }

  /** Makes a move by its slash command, and confirms it if the command shows it first. */
  async play(order) {
    const seen = await this.run(...commandFor(order));
    const confirm = seen.buttons.find(({ custom_id: id }) => id && readControl(id).intent === "lay");
    return confirm && !seen.text.includes("✅") ? this.press(seen.message, confirm.custom_id) : seen;
  }

  press(message, customId, value) {
    this.standIn.directory.hesitate(this.pace);
    const exchange = this.standIn.interactions.tap(this.person, message, customId, value);
    // A hasty tap may be acknowledged and no more.
    return this.answerTo(exchange, this.pace < 500 ? exchange.acknowledged : exchange.answered);
  }

  async suggest(path, values, focused = Object.keys(values).at(-1)) {
    const exchange = this.standIn.interactions.suggest(this.person, this.channel, path, values, focused);
    if (!(await exchange.answered)) throw new Error(`No suggestions came for /${path}`);
    return exchange.choices;
  }

  async answerTo(exchange, answered = exchange.answered) {
    if (!(await answered)) throw new Error("The application did not respond");
    await this.settle();
    return exchange.modal ? new Form(this, exchange) : this.sees(exchange.original);
  }
}

export const postsIn = (channel) => channel.messages.filter(({ privateTo }) => !privateTo);
export const lastPost = (channel) => postsIn(channel).at(-1);

/** The slash command that makes an opponent's move. */
export function commandFor(order) {
  if (order.do === "factory") return ["factory", { city: order.city, ...(order.extra && { extra: order.extra }) }];
  if (order.do === "fulfil") return ["fulfil", { contract: String(order.contract) }];
  if (order.do !== "track") return [order.do, {}];
  const lays = order.steps.filter((step) => step.lay);
  const lifts = order.steps.filter((step) => step.lift).length;
  const swap = order.steps.find((step) => step.swap);
  // A second link that starts elsewhere is more than one path can say, so it waits for the next action.
  const joined = lays.filter((step, n) => n === 0 || step.from === lays[0].lay || step.from === lays[0].to);
  const path = joined.flatMap(({ from, lay, to }, n) =>
    n > 0 && from === joined[0].lay ? [to] : n > 0 ? [lay, to] : [from, lay, to],
  );
  return [
    "track",
    {
      ...(lifts > 0 && { lift: lifts }),
      ...(swap && { swap: swap.to }),
      ...(lays.length > 0 && { path: path.join(", ") }),
    },
  ];
}
