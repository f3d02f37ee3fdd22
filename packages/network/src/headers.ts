import type { Environment } from "@crystal-tools/contract/runner";
import type { Fields } from "@crystal-tools/manifest";
import {
  type HeaderTemplate,
  isHeaderValue,
  parseTemplate,
  readHeaders,
  templateNodes,
} from "@crystal-tools/manifest/toml";
import { readVariables } from "./variables.ts";

/** Reads `headers` that belong to no one call, and so may hold `{{env.NAME}}` but no argument. */
export function readSetHeaders(fields: Fields): HeaderTemplate[] {
  return readHeaders(fields, (at, source) => {
    const parsed = parseTemplate(source, { env: true });
    if ("error" in parsed) return fields.error(at, "bad-template", parsed.error);
    const argument = parsed.template.find((node) => node.kind === "placeholder" || node.kind === "section");
    if (!argument) return parsed.template;
    const message = `Nothing fills {{${argument.name}}} here. For a variable, write {{env.${argument.name}}}.`;
    return fields.error(at, "bad-template", message);
  });
}

export function variablesIn(headers: readonly HeaderTemplate[]): string[] {
  const nodes = headers.flatMap(({ value }) => templateNodes(value));
  return [...new Set(nodes.flatMap((node) => (node.kind === "env" ? node.name : [])))];
}

/** Fills what `readSetHeaders` gave. `secrets` are the variables' values, for a redactor. */
export function resolveHeaders(
  templates: readonly HeaderTemplate[],
  env: Environment,
): { readonly headers: [string, string][]; readonly secrets: string[] } | { readonly failure: string } {
  const read = readVariables(env, variablesIn(templates));
  if ("failure" in read) return read;
  const [unusable] = [...read.values].find(([, value]) => !isHeaderValue(value)) ?? [];
  if (unusable !== undefined) {
    return { failure: `The environment variable ${unusable} holds a line break or a control character.` };
  }
  const headers = templates.map(({ name, value }): [string, string] => [
    name,
    value.map((node) => (node.kind === "text" ? node.text : read.values.get(node.name))).join(""),
  ]);
  return { headers, secrets: [...read.values.values()] };
}
