import { find, make } from "./dom.ts";
import type { FileInfo } from "./protocol.ts";

const viewer = find("viewer", HTMLDialogElement);
viewer.addEventListener("click", () => viewer.close());

export function renderDownload({ url, name }: FileInfo): HTMLElement {
  return make("a", { className: "download", href: url, download: name }, `📄 ${name}`);
}

/** A picture that opens when tapped, or else a link. */
export function renderFile(file: FileInfo): HTMLElement {
  const { url, description, size } = file;
  if (!size) return renderDownload(file);
  const enlarge = (): void => {
    viewer.replaceChildren(make("img", { src: url, alt: description }));
    viewer.showModal();
    viewer.scrollTo((viewer.scrollWidth - viewer.clientWidth) / 2, (viewer.scrollHeight - viewer.clientHeight) / 2);
  };
  const picture = make(
    "button",
    { className: "picture", onclick: enlarge },
    make("img", { src: url, alt: description }),
  );
  picture.style.setProperty("--width", `${size.width}px`);
  picture.style.setProperty("--ratio", String(size.width / size.height));
  return picture;
}
