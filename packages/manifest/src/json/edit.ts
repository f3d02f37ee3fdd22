import type { JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/schema";
import { type Node, parseTree } from "jsonc-parser";
import { keyIdentity } from "../fields.ts";
import { decodeText, encodeText } from "../text/encoding.ts";
import { lineStart, newlineOf, splice } from "../text/lines.ts";
import { parseJsonc } from "./parse.ts";

export type Edited = { readonly content: Uint8Array } | { readonly error: string };

/**
 * Sets the value under a path of keys, or removes the key when `value` is `undefined`. Every other byte stays,
 * comments included, which jsonc-parser's own `modify` does not promise. Keys match as leniently as they are read.
 */
export function editJson(content: Uint8Array | string, keys: readonly string[], value: JsonValue | undefined): Edited {
  return editWith(content, (text, root) => edit(text, root, keys, value));
}

/** As `editJson`, but as a person would write it. In a file of several lines, an object gets a line for each key. */
export function editJsonOutline(content: Uint8Array | string, keys: readonly string[], value: JsonValue): Edited {
  const edited = editJson(content, keys, value);
  if ("error" in edited) return edited;
  return editWith(edited.content, (text, root) => {
    const node = nodeAt(root, keys);
    if (!node) return text;
    const isOutlined = isJsonObject(value) && Object.keys(value).length > 0 && /[\r\n]/.test(text.trim());
    if (!isOutlined) return splice(text, node.offset, endOf(node), spaced(value));
    const outer = newlineOf(text) + indentAt(text, node.offset);
    const step = indentAt(text, root.children?.[0]?.offset ?? 0) || "  ";
    const lines = Object.entries(value).map(([key, item]) => `${outer}${step}${JSON.stringify(key)}: ${spaced(item)}`);
    return splice(text, node.offset, endOf(node), `{${lines.join(",")}${outer}}`);
  });
}

/** Adds a string to an array, which it makes if need be, or takes one out. The other items keep their bytes. */
export function editJsonList(
  content: Uint8Array | string,
  keys: readonly string[],
  change: "add" | "remove",
  item: string,
): Edited {
  return editWith(content, (text, root) => {
    const list = nodeAt(root, keys);
    if (list?.type !== "array" || !list.children?.length) {
      return change === "add" ? edit(text, root, keys, [item]) : text;
    }
    const found = list.children.find(({ value }) => value === item);
    if (change === "add") return found ? text : append(text, list, JSON.stringify(item));
    if (!found) return text;
    const removed = remove(text, list, found);
    // On a shared line, the space that stood between it and a neighbour goes too.
    const gap = found === list.children.at(-1) ? found.offset - 2 : found.offset;
    return !startsItsLine(text, found.offset) && removed[gap] === " " ? splice(removed, gap, gap + 1, "") : removed;
  });
}

function editWith(content: Uint8Array | string, change: (text: string, root: Node) => string): Edited {
  const decoded = decodeText(content);
  if ("error" in decoded) return decoded;
  const before = parseJsonc(decoded.text);
  if ("fault" in before) return { error: before.fault.message };

  const root = parseTree(decoded.text, [], { allowTrailingComma: true });
  if (root?.type !== "object") return { error: "The file does not hold an object." };
  const text = change(decoded.text, root);
  const after = parseJsonc(text);
  return "fault" in after ? { error: after.fault.message } : { content: encodeText(text, decoded.encoding) };
}

function edit(
  text: string,
  object: Node,
  [key = "", ...rest]: readonly string[],
  value: JsonValue | undefined,
): string {
  const property = propertyOf(object, key);
  const current = property?.children?.[1];
  if (current?.type === "object" && rest.length > 0) return edit(text, current, rest, value);
  if (value === undefined) return property && rest.length === 0 ? remove(text, object, property) : text;

  const written = rest.reduceRight((inner, name) => `{ ${JSON.stringify(name)}: ${inner} }`, JSON.stringify(value));
  if (current) return splice(text, current.offset, endOf(current), written);
  return append(text, object, `${JSON.stringify(key)}: ${written}`);
}

/** Where the keys are names, two may differ only in their spelling, so the exact one comes first. */
function propertyOf({ children = [] }: Node, key: string): Node | undefined {
  const keyOf = (property: Node): string => String(property.children?.[0]?.value);
  return (
    children.find((child) => keyOf(child) === key) ??
    children.find((child) => keyIdentity(keyOf(child)) === keyIdentity(key))
  );
}

function nodeAt(root: Node, keys: readonly string[]): Node | undefined {
  return keys.reduce<Node | undefined>(
    (node, key) => (node?.type === "object" ? propertyOf(node, key)?.children?.[1] : undefined),
    root,
  );
}

/** On one line, with a space after each comma. */
function spaced(value: JsonValue): string {
  return JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, "")
    .replace(/\n */g, " ");
}

function append(text: string, object: Node, property: string): string {
  const last = object.children?.at(-1);
  const newline = newlineOf(text);
  const closing = endOf(object) - 1;
  const contentEnd = text.slice(0, closing).trimEnd().length;
  const isInline = !/[\r\n]/.test(text.slice(contentEnd, closing));
  if (!last && isInline && !object.parent) {
    return splice(text, contentEnd, closing, `${newline}  ${property}${newline}`);
  }

  const indent =
    last && startsItsLine(text, last.offset) ? indentAt(text, last.offset) : `${indentAt(text, closing)}  `;
  const addition = (isInline ? " " : newline + indent) + property;
  if (!last) return splice(text, contentEnd, contentEnd, addition);
  if (commaAfter(text, last) !== undefined) return splice(text, contentEnd, contentEnd, `${addition},`);
  return splice(splice(text, contentEnd, contentEnd, addition), endOf(last), endOf(last), ",");
}

function remove(text: string, object: Node, property: Node): string {
  const [key = property, value = property] = property.children ?? [];
  const comments = text.slice(endOf(key), value.offset).match(/\/\/[^\r\n]*\r?\n?|\/\*[^]*?\*\//g) ?? [];
  const dropComma = (source: string, at: number | undefined): string =>
    at === undefined ? source : splice(source, at, at + 1, "");

  // From the end of the text backwards, so that the earlier offsets stay true.
  const ownComma = commaAfter(text, property);
  let result = splice(dropComma(text, ownComma), property.offset, endOf(property), comments.join(""));
  const restOfLine = /^[ \t]*(\r\n?|\n)/.exec(result.slice(property.offset))?.[0];
  if (restOfLine !== undefined && startsItsLine(result, property.offset)) {
    result = splice(result, lineStart(result, property.offset), property.offset + restOfLine.length, "");
  }
  const previous = object.children?.at(-2);
  return ownComma === undefined && previous ? dropComma(result, commaAfter(text, previous)) : result;
}

function commaAfter(text: string, node: Node): number | undefined {
  const trivia = /\s+|\/\/[^\r\n]*|\/\*[^]*?\*\//y;
  let offset = endOf(node);
  for (trivia.lastIndex = offset; trivia.test(text); ) offset = trivia.lastIndex;
  return text[offset] === "," ? offset : undefined;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? "";
}

function startsItsLine(text: string, offset: number): boolean {
  return lineStart(text, offset) + indentAt(text, offset).length === offset;
}

function endOf(node: Node): number {
  return node.offset + node.length;
}
