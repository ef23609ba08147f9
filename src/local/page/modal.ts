import { renderText } from "./components.ts";
import { find, make } from "./dom.ts";
import type { InputInfo, LabelInfo, MenuInfo, ModalInfo } from "./protocol.ts";
import { ask, changed, session } from "./session.ts";

const dialog = find("modal", HTMLDialogElement);

/** Closing it sends nothing, as in Discord. */
export function showModal({ id, title, components }: ModalInfo): void {
  const { scene } = session;
  const problem = make("p", { role: "alert", hidden: true });
  const submit = make("button", { type: "submit", className: "style-1" }, "Submit");
  const form = make(
    "form",
    { className: "stack" },
    make("h2", {}, title),
    ...components.map((it) => (it.type === 18 ? renderLabel(it) : scene && renderText(it.content, scene))),
    problem,
    make(
      "div",
      { className: "row" },
      make("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
      submit,
    ),
  );
  const send = async (): Promise<void> => {
    submit.disabled = true;
    const { error } = await ask({ do: "submit", modalId: id, entries: entriesOf(form) });
    submit.disabled = false;
    Object.assign(problem, { hidden: !error, textContent: error ?? "" });
    if (!error && form.isConnected) dialog.close();
    changed();
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void send();
  });
  dialog.replaceChildren(form);
  dialog.showModal();
}

function entriesOf(form: HTMLFormElement): Record<string, string | string[]> {
  const fields = form.querySelectorAll<HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>("[name]");
  return Object.fromEntries(
    [...fields].map((field) => [
      field.name,
      field instanceof HTMLSelectElement ? [...field.selectedOptions].flatMap(({ value }) => value || []) : field.value,
    ]),
  );
}

function renderLabel({ label, description, component }: LabelInfo): HTMLElement {
  const field = component.type === 4 ? renderInput(component) : renderSelect(component);
  Object.assign(field, { name: component.custom_id, required: component.required ?? true });
  return make("label", {}, make("strong", {}, label), description && make("small", {}, description), field);
}

function renderInput({
  style,
  value = "",
  placeholder = "",
  min_length = 0,
  max_length = 4000,
}: InputInfo): HTMLElement {
  const properties = { value, placeholder, maxLength: max_length, minLength: min_length };
  return style === 1 ? make("input", properties) : make("textarea", { ...properties, rows: 4 });
}

function renderSelect({ placeholder = "", max_values = 1, options }: MenuInfo): HTMLElement {
  const multiple = max_values > 1;
  return make(
    "select",
    { multiple },
    !multiple && new Option(placeholder, ""),
    ...options.map((it) => new Option(it.label, it.value, it.default, it.default)),
  );
}
