import type { JsonObject } from "@crystal-tools/contract/runner";
import { asObject } from "@crystal-tools/schema";
import { credentialHeaders } from "./request.ts";
import type { ImportedTool } from "./tool.ts";

/** What all tools share goes on the set. A tool that needs no token is sent none, and works without one. */
export function manifestOf(baseUrl: string, tools: readonly ImportedTool[]): JsonObject {
  const headers = tools.map(({ credentials }) => credentialHeaders(credentials));
  const isShared = new Set(headers.map((own) => JSON.stringify(own))).size === 1;
  const variables = tools.map(({ credentials }) => credentials.map(({ variable }) => variable));
  const needed = (variables[0] ?? []).filter((name) => variables.every((own) => own.includes(name)));
  const optional = tools.flatMap(({ credentials }) => credentials.flatMap((it) => (it.optional ? it.variable : [])));
  const entries = [...needed, ...optional].map((name) => [name, optional.includes(name) ? { optional: true } : {}]);
  return {
    runner: "http",
    baseUrl,
    ...headersKey(isShared ? headers[0] : {}),
    ...(entries.length > 0 && { secrets: optional.length > 0 ? Object.fromEntries(entries) : needed }),
    tools: tools.map(({ entry: { schema = {}, ...entry } }, index) => ({
      ...entry,
      ...headersKey({ ...asObject(entry.headers), ...(!isShared && headers[index]) }),
      schema,
    })),
  };
}

function headersKey(headers: JsonObject = {}): JsonObject {
  return Object.keys(headers).length > 0 ? { headers } : {};
}
