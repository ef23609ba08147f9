import { choiceButton, find, make } from "./dom.ts";
import { renderMarkdown } from "./markdown.ts";
import type { ButtonInfo, FileInfo, MenuInfo, MessageInfo, Scene } from "./protocol.ts";
import { send } from "./session.ts";

const sheet = find("sheet", HTMLDialogElement);
const viewer = find("viewer", HTMLDialogElement);
for (const dialog of [sheet, viewer]) dialog.addEventListener("click", () => dialog.close());

export function renderMessage(message: MessageInfo, scene: Scene): HTMLElement {
  const article = make("article");
  article.classList.toggle("private", message.private);
  article.classList.toggle("pinged", message.pingsYou);
  const tap = (customId: string, value?: string): void => {
    article.classList.add("busy");
    void send({ do: "tap", messageId: message.id, customId, value }).finally(() => article.classList.remove("busy"));
  };
  const dismiss = (): void => void send({ do: "dismiss", messageId: message.id });
  const time = new Date(message.postedAt).toLocaleTimeString([], { timeStyle: "short" });
  const attached = message.files.filter(({ embedded }) => !embedded);

  article.append(
    make("img", { className: "avatar", src: "/icon.svg", alt: "" }),
    make("div", { className: "byline" }, make("strong", {}, "Steam Power"), make("time", {}, time)),
    ...(message.loading ? [make("small", {}, "Steam Power is thinking…")] : renderMarkdown(message.content, scene)),
    ...(attached.length > 0 ? [make("div", { className: "files" }, ...attached.map(renderFile))] : []),
    ...message.files
      .filter(({ embedded }) => embedded)
      .map((file) => make("div", { className: "files embed" }, renderFile(file))),
    ...message.rows.map((row) =>
      make(
        "div",
        { className: "row" },
        ...row.map((item) => (item.type === 2 ? renderButton(item, tap) : renderMenu(item, tap))),
      ),
    ),
  );
  if (message.private) {
    article.append(
      make(
        "small",
        {},
        "Only you can see this · ",
        make("button", { className: "dismiss", onclick: dismiss }, "Dismiss message"),
      ),
    );
  }
  return article;
}

function renderFile({ url, name, description }: FileInfo): HTMLElement {
  if (!/\.(png|gif)$/.test(name)) return make("a", { href: url, download: name }, `📄 ${name}`);
  const enlarge = (): void => {
    viewer.replaceChildren(make("img", { src: url, alt: description }));
    viewer.showModal();
    viewer.scrollTo((viewer.scrollWidth - viewer.clientWidth) / 2, (viewer.scrollHeight - viewer.clientHeight) / 2);
  };
  return make("button", { className: "picture", onclick: enlarge }, make("img", { src: url, alt: description }));
}

function renderButton(
  { label, emoji, style, custom_id: customId, url, disabled }: ButtonInfo,
  tap: (id: string) => void,
): HTMLElement {
  // The bot links only to channels, which here are parts of this page.
  const onclick = (): void => (customId ? tap(customId) : location.assign(`#${url?.split("/").at(-1)}`));
  return make(
    "button",
    { className: `style-${style}`, disabled: disabled ?? false, onclick },
    [emoji?.name, label].filter(Boolean).join(" "),
  );
}

function renderMenu(
  { custom_id: customId, placeholder = "", options }: MenuInfo,
  tap: (id: string, value: string) => void,
): HTMLElement {
  const open = (): void => {
    const entries = options.map(({ emoji, label, description, value }) =>
      choiceButton([emoji?.name, label].filter(Boolean).join(" "), description, () => tap(customId, value)),
    );
    sheet.replaceChildren(make("h2", {}, placeholder), ...entries);
    sheet.showModal();
  };
  return make("button", { className: "menu", onclick: open }, placeholder);
}
