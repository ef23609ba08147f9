import { renderComponent, renderText } from "./components.ts";
import { make } from "./dom.ts";
import { renderFile } from "./files.ts";
import type { MessageInfo, Scene } from "./protocol.ts";
import { send } from "./session.ts";

export function renderMessage(message: MessageInfo, scene: Scene): HTMLElement {
  const { id, content, files, embedded } = message;
  const tap = (customId: string, value?: string): void => {
    article.classList.add("busy");
    void send({ do: "tap", messageId: id, customId, value }).finally(() => article.classList.remove("busy"));
  };
  const dismiss = (): void => void send({ do: "dismiss", messageId: id });
  const time = new Date(message.postedAt).toLocaleTimeString([], { timeStyle: "short" });
  const components = message.components.map((it) => renderComponent(it, scene, tap));

  const article: HTMLElement = make(
    "article",
    {},
    make("img", { className: "avatar", src: "/icon.svg", alt: "" }),
    make("div", { className: "byline" }, make("strong", {}, "Steam Power"), make("time", {}, time)),
    message.loading && make("small", {}, "Steam Power is thinking…"),
    content !== "" && renderText(content, scene),
    files.length > 0 && make("div", { className: "files" }, ...files.map(renderFile)),
    ...embedded.map((file) => make("div", { className: "files embed" }, renderFile(file))),
    ...(message.v2 ? [make("div", { className: "stack" }, ...components)] : components),
    message.private &&
      make(
        "small",
        {},
        "Only you can see this · ",
        make("button", { className: "dismiss", onclick: dismiss }, "Dismiss message"),
      ),
  );
  Object.assign(article.dataset, { id, private: String(message.private), loading: String(message.loading) });
  article.classList.toggle("private", message.private);
  article.classList.toggle("pinged", message.pingsYou);
  return article;
}
