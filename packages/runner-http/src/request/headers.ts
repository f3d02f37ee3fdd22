import { isHeaderValue, resolveSections, valueAsText } from "@crystal-tools/manifest/toml";
import type { RequestTemplate } from "./template.ts";
import { UnusableValue, type Values, valueOf } from "./values.ts";

export type Header = readonly [name: string, value: string];

/** They describe the body's length or the connection, so they are ours to write. */
const FRAMING = new Set(["content-length", "transfer-encoding", "connection", "keep-alive", "upgrade", "expect"]);

/** A header whose placeholders and sections come to nothing is not sent. */
export function fillHeaders({ headers }: RequestTemplate, values: Values): Header[] {
  return headers.flatMap(({ name, value: template }): Header[] => {
    const texts = resolveSections(template, values.args).map((leaf) => {
      if (leaf.kind === "text") return leaf.text;
      const text = valueAsText(valueOf(leaf, values));
      if (isHeaderValue(text)) return text;
      throw new UnusableValue([leaf], `holds a line break or a control character, which the ${name} header cannot.`);
    });
    const value = texts.join("");
    return FRAMING.has(name.toLowerCase()) || (value === "" && template.length > 0) ? [] : [[name, value]];
  });
}

export function headerValue(headers: readonly Header[], lowerCaseName: string): string | undefined {
  return headers.find(([name]) => name.toLowerCase() === lowerCaseName)?.[1];
}
