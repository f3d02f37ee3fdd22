import type { HttpTemplate } from "@crystal-tools/manifest/toml";
import type { RequestTemplate } from "./template.ts";
import { isBeforePath, partAfter, partAfterValue, type UrlPart, withoutLineBreaks } from "./url-parts.ts";

/** One way that the URL so far may have turned out. */
interface Reading {
  readonly part: UrlPart;
  /** A placeholder began the URL, or stood where the host does. A later `@` makes the second a user's name instead. */
  readonly picked?: "url" | "host";
}

/** Could any choice of sections leave a placeholder in the URL's scheme, host or port? */
export function mayPickHost(url: HttpTemplate): boolean {
  return readingsAfter(url, [{ part: "scheme" }]).some(({ picked }) => picked !== undefined);
}

/** A `Host` header chooses among the sites behind one address. */
export function hostHeader({ headers }: RequestTemplate): HttpTemplate {
  return headers.find(({ name }) => name.toLowerCase() === "host")?.value ?? [];
}

function readingsAfter(template: HttpTemplate, start: readonly Reading[]): readonly Reading[] {
  return template.reduce((readings, node) => {
    switch (node.kind) {
      case "text":
        return readings.map((reading) => afterText(reading, node.text));
      case "env":
        return readings.map(({ part, picked }) => ({ part: partAfterValue(part), picked }));
      case "placeholder":
        return readings.map(afterPlaceholder);
      case "section":
        return distinct([...readings, ...readingsAfter(node.children, readings)]);
    }
  }, start);
}

function afterText({ part, picked }: Reading, text: string): Reading {
  for (const character of withoutLineBreaks(text)) {
    if (character === "@" && part === "host" && picked === "host") picked = undefined;
    part = partAfter(part, character);
  }
  return { part, picked };
}

function afterPlaceholder({ part, picked }: Reading): Reading {
  if (!isBeforePath(part)) return { part, picked };
  return { part: partAfterValue(part), picked: part === "scheme" ? "url" : (picked ?? "host") };
}

function distinct(readings: readonly Reading[]): Reading[] {
  return [...new Map(readings.map((reading) => [`${reading.part} ${reading.picked}`, reading])).values()];
}
