import { renderButton, renderMenu, type Tap } from "./controls.ts";
import { make } from "./dom.ts";
import { renderDownload, renderFile } from "./files.ts";
import { renderMarkdown } from "./markdown.ts";
import type { ComponentInfo, Scene } from "./protocol.ts";

const box = (className: string, ...children: readonly Node[]): HTMLElement => make("div", { className }, ...children);

export function renderText(content: string, scene: Scene): HTMLElement {
  return box("text", ...renderMarkdown(content, scene));
}

export function renderComponent(it: ComponentInfo, scene: Scene, tap: Tap): HTMLElement {
  const inner = (child: ComponentInfo): HTMLElement => renderComponent(child, scene, tap);
  switch (it.type) {
    case 1:
      return box("row", ...it.components.map(inner));
    case 2:
      return renderButton(it, tap);
    case 3:
      return renderMenu(it, tap);
    case 9:
      return box("section", box("stack", ...it.components.map(inner)), inner(it.accessory));
    case 10:
      return renderText(it.content, scene);
    case 11:
      return box("thumbnail", renderFile(it.file));
    case 12:
      return box(it.files.length > 1 ? "gallery grid" : "gallery", ...it.files.map(renderFile));
    case 13:
      return box("file", renderDownload(it.file));
    case 14:
      return make("hr", { className: `${it.spacing === 2 ? "large" : ""} ${it.divider === false ? "blank" : ""}` });
    case 17: {
      const container = box("container stack", ...it.components.map(inner));
      if (typeof it.accent_color === "number")
        container.style.setProperty("--stripe", `#${it.accent_color.toString(16).padStart(6, "0")}`);
      return container;
    }
  }
}
