import type { JsonObject } from "@crystal-tools/contract/runner";
import { isHeaderName } from "@crystal-tools/manifest/toml";
import { entriesOf } from "@crystal-tools/schema";
import type { Document } from "./document.ts";
import { Inexpressible } from "./errors.ts";
import { isJsonType } from "./media.ts";
import type { Operation } from "./operations.ts";

export interface Responses {
  /** The type of JSON to ask for, where the server could also answer in another. */
  readonly accept: string | undefined;
  readonly headers: readonly string[];
  readonly losses: readonly string[];
}

export function readResponses(document: Document, { fields }: Operation): Responses {
  const losses: string[] = [];
  const responses = entriesOf(fields.responses).flatMap(([status, written]): [string, JsonObject][] => {
    try {
      return status.startsWith("x-") ? [] : [[status, document.resolve(written)]];
    } catch (error) {
      if (!(error instanceof Inexpressible)) throw error;
      losses.push(`lacks the headers of its ${status} response, if there are any: ${error.message}`);
      return [];
    }
  });

  const declared = responses.flatMap(([, { headers }]) => entriesOf(headers).map(([name]) => name));
  const headers = [...new Map(declared.map((name) => [name.toLowerCase(), name])).values()].filter((name) => {
    // A cookie is a credential.
    const isShown = isHeaderName(name) && name.toLowerCase() !== "set-cookie";
    if (!isShown) losses.push(`does not show the model the response header ${name}`);
    // OpenAPI says to ignore this one.
    return isShown && name.toLowerCase() !== "content-type";
  });
  return { accept: acceptOf(responses), headers, losses };
}

function acceptOf(responses: readonly [string, JsonObject][]): string | undefined {
  const successes = responses.filter(([status]) => status.startsWith("2"));
  const offers = (successes.length > 0 ? successes : responses)
    .map(([, { content }]) => entriesOf(content).map(([type]) => type))
    .filter((types) => types.length > 0);
  const withJson = offers.filter((types) => types.some(isJsonType));
  if (withJson.flat().every(isJsonType)) return undefined;
  const json = offers.flat().includes("application/json") ? "application/json" : offers.flat().find(isJsonType);
  // Asked for JSON alone, a server may refuse to give a response that has no such form.
  return withJson.length < offers.length ? `${json}, */*;q=0.1` : json;
}
