import { choiceButton, find } from "./dom.ts";
import type { CommandInfo } from "./protocol.ts";
import { ask, send, session, showError } from "./session.ts";

const line = find("line", HTMLInputElement);
const list = find("suggestions", HTMLElement);
const picker = find("file", HTMLInputElement);

interface Parsed {
  readonly command: CommandInfo;
  readonly values: Record<string, string>;
  /** The option being typed, and where its value begins. */
  readonly focus?: { readonly name: string; readonly from: number };
}

/** Reads `/track to:New York from:Albany`. A value runs up to the next option's name. */
function parse(text: string): Parsed | undefined {
  const command = session.scene?.commands.find(({ path }) => `${text.toLowerCase()} `.startsWith(`/${path} `));
  if (!command) return undefined;
  const marks = [...text.matchAll(/ ([\w-]+):/g)]
    .map((mark) => ({ name: mark[1] ?? "", start: mark.index, from: mark.index + mark[0].length }))
    .filter(({ name }) => command.options.some((option) => option.name === name));
  const values = Object.fromEntries(
    marks.map(({ name, from }, n) => [name, text.slice(from, marks[n + 1]?.start).trim()]),
  );
  const last = marks.at(-1);
  return { command, values, focus: last && !(text.endsWith(" ") && values[last.name]) ? last : undefined };
}

function write(text: string): void {
  line.value = text;
  line.focus();
  void suggest();
}

async function choicesFor(text: string): Promise<HTMLElement[]> {
  const parsed = parse(text);
  if (!parsed) {
    const fitting =
      session.scene?.commands.filter(
        ({ path }) => text.startsWith("/") && path.includes(text.slice(1).trim().toLowerCase()),
      ) ?? [];
    return fitting.map(({ path, description }) => choiceButton(`/${path}`, description, () => write(`/${path} `)));
  }
  const { command, values, focus } = parsed;
  if (!focus) {
    const stem = Object.keys(values).length > 0 ? text.trimEnd() : `/${command.path}`;
    const begun = text.slice(stem.length).trim();
    return command.options
      .filter(({ name }) => !(name in values) && name.startsWith(begun))
      .map(({ name, description }) => choiceButton(name, description, () => write(`${stem} ${name}:`)));
  }
  if (command.options.some(({ name, isFile }) => isFile && name === focus.name)) {
    return [choiceButton("Choose a file…", undefined, () => picker.click())];
  }
  const { choices = [] } = await ask({ do: "suggest", path: command.path, values, focused: focus.name });
  return choices.map(({ name, value }) =>
    choiceButton(name, undefined, () => write(`${text.slice(0, focus.from)}${value} `)),
  );
}

async function suggest(): Promise<void> {
  const [text, typist] = [line.value, session.personId];
  const choices = await choicesFor(text);
  if (text !== line.value || typist !== session.personId) return;
  list.replaceChildren(...choices);
  list.hidden = choices.length === 0;
}

async function pickedFile(): Promise<object | undefined> {
  const file = picker.files?.[0];
  if (!file) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

async function run(text: string): Promise<void> {
  const parsed = parse(text.trim());
  if (!parsed) return showError("Type / and pick a command from the list.");
  const { command, values } = parsed;
  if (Object.keys(values).length === 0 && text.trim().length > command.path.length + 1) {
    return showError("Put an option’s name before its value, as in /track to:Hamburg.");
  }
  const [typist, file] = [session.personId, pickedFile()];
  clearComposer();
  find("scroller", HTMLElement).scrollTo(0, 0);
  const sent = await send({ do: "command", path: command.path, values, file: await file });
  if (!sent && typist === session.personId) line.value = text;
}

export function clearComposer(): void {
  line.value = "";
  picker.value = "";
  list.replaceChildren();
  list.hidden = true;
}

function onKey(event: KeyboardEvent): void {
  const choices = list.hidden ? [] : [...list.querySelectorAll("button")];
  const active = choices.findIndex((choice) => choice.classList.contains("active"));
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") list.hidden = true;
  if (choices.length === 0) return;
  if (step) {
    const next = choices.at((active + step) % choices.length);
    for (const choice of choices) choice.classList.toggle("active", choice === next);
    next?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Tab" || (event.key === "Enter" && (active >= 0 || !parse(line.value.trim()))))
    choices[Math.max(0, active)]?.click();
  else return;
  event.preventDefault();
}

export function startComposer(): void {
  line.addEventListener("input", () => void suggest());
  line.addEventListener("keydown", onKey);
  picker.addEventListener("change", () => write(`${line.value}${picker.files?.[0]?.name ?? ""} `));
  find("composer", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    void run(line.value);
  });
  for (const shortcut of document.querySelectorAll<HTMLElement>("[data-command]")) {
    shortcut.addEventListener("click", () => void run(shortcut.dataset.command ?? ""));
  }
}
