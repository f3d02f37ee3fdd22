import { asObject, entriesOf } from "@crystal-tools/schema";
import type { ImportedTool } from "./tool.ts";

/** About 4,000 tokens, which a model reads on every turn. */
const LARGE_DEFINITION = 16_000;
/** Anthropic's API refuses every request that offers a tool with any other top-level property. */
const PORTABLE_PROPERTY = /^[\w.-]{1,64}$/;

/** Where the requests go, and which variables go with them. */
export function summaryOf(baseUrl: string, tools: readonly ImportedTool[]): string[] {
  const credentials = Map.groupBy(
    tools.flatMap((tool) => tool.credentials),
    ({ variable }) => variable,
  );
  const settings = [...credentials].map(([variable, uses]) => {
    const holds = [...new Set(uses.map((use) => use.holds))].join(", or for other tools ");
    const without = uses.some((use) => use.optional) ? " Some tools also work without it." : "";
    return `Set ${variable} to ${holds}.${without} It will be sent to ${baseUrl}`;
  });
  return [
    `${tools.length === 1 ? "1 tool sends" : `${tools.length} tools send`} requests to ${baseUrl}`,
    ...(settings.length > 0
      ? settings
      : ['The document asks for no token. If the API needs one, add it to "headers".']),
  ];
}

export function warningsAbout({ name, entry, losses }: ImportedTool): string[] {
  const warnings = losses.map((loss) => `${name} ${loss}.`);
  const size = JSON.stringify([entry.description, entry.schema]).length;
  if (size > LARGE_DEFINITION) {
    warnings.push(`${name} has a schema and description of ${size} characters, too large for a model. Cut them down.`);
  }
  const odd = entriesOf(asObject(entry.schema).properties).filter(([key]) => !PORTABLE_PROPERTY.test(key));
  if (odd.length > 0) {
    const names = odd.map(([key]) => JSON.stringify(key)).join(", ");
    warnings.push(`${name} has properties whose names some providers refuse: ${names}. Remove or rename them.`);
  }
  return warnings;
}
