import { ComponentType as Type } from "discord.js";
import type { Component, Control, Picture } from "./components.ts";

// Ways to read a tree of components.

/** Every component at any depth, in reading order. */
export function flatten(components: readonly Component[]): Component[] {
  return components.flatMap((it) => [
    it,
    ...("components" in it ? flatten(it.components) : []),
    ...(it.type === Type.Section ? [it.accessory] : []),
  ]);
}

export function controlsIn(components: readonly Component[]): Control[] {
  return flatten(components).filter((it) => it.type === Type.Button || it.type === Type.StringSelect);
}

export function textsIn(components: readonly Component[]): string[] {
  return flatten(components).flatMap((it) => (it.type === Type.TextDisplay ? it.content : []));
}

/** Whatever points at a file: gallery items, thumbnails and file components. */
export function mediaIn(components: readonly Component[]): Picture[] {
  return flatten(components).flatMap((it): Picture[] => {
    if (it.type === Type.MediaGallery) return it.items;
    if (it.type === Type.File) return [{ media: it.file }];
    return it.type === Type.Thumbnail ? [it] : [];
  });
}

interface Worded {
  readonly content?: string | null;
  readonly components?: readonly Component[] | null;
}

/** A message's content, or its text displays. */
export function wordsOf({ content, components }: Worded): string {
  return [...(content ? [content] : []), ...textsIn(components ?? [])].join("\n");
}
