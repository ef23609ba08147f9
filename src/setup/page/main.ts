import { find, make } from "../../local/page/dom.ts";
import type { Part, Reply, SentPage, Span } from "./protocol.ts";

const RETRY_AFTER = 1000;
const LONGEST_VALUE = 1000;

const main = find("page", HTMLElement);

/** The local table's page keeps it from the terminal's link. It is read each time, as a restart brings a new one. */
function authorization(): Record<string, string> {
  return { authorization: `Bearer ${localStorage.getItem("setup-key")}` };
}

function showNotice(text: string): void {
  Object.assign(find("down", HTMLElement), { hidden: text === "", textContent: text });
  main.querySelector("form")?.toggleAttribute("inert", text !== "");
}

function renderSpans(spans: readonly Span[]): (Node | string)[] {
  return spans.map(({ text, style }) => (style ? make(style === "bold" ? "strong" : "code", {}, text) : text));
}

function renderPart(part: Part<readonly Span[]>): HTMLElement {
  const words = renderSpans(part.words);
  if (part.kind === "link")
    return make("a", { className: "link", href: part.url, target: "_blank", rel: "noopener noreferrer" }, ...words);
  return make("p", { className: part.kind }, make("span", {}, ...words));
}

function renderQuestion({ serial, choices, fields, submit }: SentPage): HTMLElement {
  const controls = make("fieldset");
  const answer = (values: readonly string[]): void => {
    controls.disabled = true;
    const body = JSON.stringify({ serial, values } satisfies Reply);
    fetch("/setup/answer", { method: "POST", headers: authorization(), body }).catch(() => (controls.disabled = false));
  };
  const inputs = fields.map(({ label, secret, value = "", example = "" }) => {
    const input = make("input", {
      type: secret ? "password" : "text",
      value,
      placeholder: example,
      autocomplete: "off",
    });
    Object.assign(input, { spellcheck: false, autocapitalize: "none", maxLength: LONGEST_VALUE });
    controls.append(make("label", {}, label, input));
    return input;
  });
  if (fields.length > 0) controls.append(make("button", { type: "submit", className: "main" }, submit));
  for (const { value, label, details, main: isMain } of choices) {
    const className = isMain ? "main" : details === undefined ? "other" : "option";
    const onclick = (): void => answer([value]);
    controls.append(
      make("button", { type: "button", className, onclick }, label, details && make("small", {}, details)),
    );
  }
  const form = make("form", {}, controls);
  // The second tap of a double tap would land on the next page.
  const ignoreSecondTap = (event: MouseEvent): void => {
    if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  form.addEventListener("click", ignoreSecondTap, { capture: true });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    answer(inputs.map(({ value }) => value));
  });
  return form;
}

function render(page: SentPage, before: SentPage | undefined): void {
  document.documentElement.lang = page.language;
  find("place", HTMLElement).textContent = page.place;
  const stations = Array.from({ length: page.steps }, (_, n) =>
    make("i", { className: n < page.step ? "passed" : n === page.step ? "here" : "" }),
  );
  find("line", HTMLElement).replaceChildren(...stations);
  const title = make("h1", { tabIndex: -1 }, page.title);
  main.replaceChildren(title, ...page.parts.map(renderPart), renderQuestion(page));
  if (page.title !== before?.title) {
    title.focus({ preventScroll: true });
    scrollTo(0, 0);
  } else {
    main.querySelector("input")?.focus();
    (main.querySelector(".bad") ?? main.lastElementChild)?.scrollIntoView({ block: "nearest" });
  }
}

let shown: SentPage | undefined;
let after = "";
while (!shown || shown.step < shown.steps) {
  try {
    const response = await fetch(`/setup/page?after=${after}`, { headers: authorization() });
    if (response.ok) {
      const page: SentPage = await response.json();
      showNotice("");
      render(page, shown);
      [shown, after] = [page, String(page.serial)];
      continue;
    }
    const { error }: { error: string } = await response.json();
    showNotice(error);
  } catch {
    showNotice(shown?.whenDown ?? "");
  }
  after = "";
  await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
}
