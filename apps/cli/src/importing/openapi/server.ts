import type { JsonValue } from "@crystal-tools/contract/runner";
import { asObject, describeValue, listOf } from "@crystal-tools/schema";
import { type Document, textOf } from "./document.ts";
import { NeedsChoice } from "./errors.ts";
import type { Operation } from "./operations.ts";

/** The set's base URL: the one given, or else the document's own unless every chosen operation has another. */
export function baseUrlOf(document: Document, operations: readonly Operation[], given: string | undefined): string {
  if (given !== undefined) {
    // It is the operator's own text, so it may name a variable.
    if (isBase(given) || /^\{\{env\.\w+\}\}[^?#]*$/.test(given)) return given;
    throw new NeedsChoice("--base-url takes a URL with no query, such as https://api.example.com/v1.");
  }
  const main = serverAmong(document.root.servers);
  const used = operations.map(({ fields }) => serverAmong(fields.servers));
  const url = used.includes(main) && main ? main : used.find(Boolean);
  if (url) return url;
  const written = textOf(asObject(listOf(document.root.servers)[0]).url);
  const fault = written
    ? `The document's server, ${describeValue(written)}, is not a whole URL`
    : "The document names no server";
  throw new NeedsChoice(`${fault}. Say where the API is with --base-url URL.`);
}

/** The first server that is a whole URL, over HTTPS if it is also offered that way. */
export function serverAmong(servers: JsonValue | undefined): string | undefined {
  const urls = listOf(servers).flatMap((server) => urlOf(server) ?? []);
  const secure = urls[0]?.replace(/^http:/, "https:");
  return urls.find((url) => url === secure) ?? urls[0];
}

function urlOf(server: JsonValue): string | undefined {
  const { url, variables } = asObject(server);
  const filled = textOf(url).replace(/\{([^{}]+)\}/g, (tag, name: string) => {
    const value = asObject(asObject(variables)[name]).default;
    return typeof value === "string" || typeof value === "number" ? String(value) : tag;
  });
  const whole = filled.replace(/^\/\//, "https://");
  // A brace could begin an {{env.NAME}}, and the parser makes one of %7B in a host.
  if (!isBase(whole) || /[{}]/.test(whole)) return undefined;
  const { origin, pathname } = new URL(whole);
  return /[{}]/.test(origin) ? undefined : origin + pathname.replace(/(?<!\/)\/+$/, "");
}

function isBase(text: string): boolean {
  return /^https?:\/\/[^?#]+$/i.test(text) && URL.canParse(text);
}
