import type { JsonObject } from "@crystal-tools/contract/runner";
import type { Fields } from "@crystal-tools/manifest";
import { isJsonObject } from "@crystal-tools/schema";
import { placedArguments, type RequestTemplate, sendsTheRest } from "../request/template.ts";

/** Has validation point out each property that a model could fill in, and that the server would never see. */
export function adviseOnUnsent(fields: Fields, { properties }: JsonObject, http: RequestTemplate): void {
  if (sendsTheRest(http) || !isJsonObject(properties)) return;
  const placed = placedArguments(http);
  for (const name of Object.keys(properties).filter((property) => !placed.has(property))) {
    const message = 'This is never sent. Name it in "path", "query", "headers" or "body", or remove it.';
    fields.report({ level: "advice", code: "unsent-property", message, at: fields.at("schema", "properties", name) });
  }
}
