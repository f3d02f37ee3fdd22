import { visible } from "@crystal-tools/manifest";

type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | boolean | undefined>;

/** More marks than this would stall a phone, so the rest of such a text is spelled out without them. */
const MOST_MARKS = 2000;
/** All that `visible` may spell out. */
const SUSPECT = /([\p{C}\p{Zl}\p{Zp}])/u;

/** `name` is a tag and its classes, such as `p.muted`. A string child is text, with hidden characters spelled out. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  name: Tag | `${Tag}.${string}`,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag as Tag);
  made.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) made.setAttribute(key, value === true ? "" : visible(value));
  }
  return fill(made, ...children);
}

export function fill<Parent extends HTMLElement>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.flatMap((child) => (typeof child === "string" ? visible(child) : child || [])));
  return parent;
}

/** A model's text, in which what is spelled out is marked, so that it cannot pass for the same letters typed. */
export function spelledOut(text: string, { marksLines }: { marksLines: boolean }): DocumentFragment {
  const fragment = document.createDocumentFragment();
  let done = 0;
  for (const part of text.split(SUSPECT, MOST_MARKS)) {
    done += part.length;
    const shown = visible(part, { multiline: !marksLines });
    fragment.append(shown === part ? part : element("mark", {}, shown));
    if (part === "\n" && marksLines) fragment.append("\n");
  }
  fragment.append(visible(text.slice(done), { multiline: true }));
  return fragment;
}

export function emptyState(title: string, text: string): HTMLElement {
  return element("div.empty", {}, element("h2", {}, title), element("p", {}, text));
}

export function timeOf(iso: string): HTMLElement {
  const date = new Date(iso);
  const isToday = date.toDateString() === new Date().toDateString();
  const text = date.toLocaleString(undefined, { dateStyle: isToday ? undefined : "medium", timeStyle: "short" });
  return element("time", { datetime: iso, title: date.toLocaleString() }, text);
}

export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (seconds < 100) return `${seconds} s`;
  if (seconds < 6000) return `${Math.round(seconds / 60)} min`;
  return seconds < 2 * 86_400 ? `${Math.round(seconds / 3600)} h` : `${Math.round(seconds / 86_400)} days`;
}
