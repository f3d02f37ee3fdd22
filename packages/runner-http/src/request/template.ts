import type { DeclaredSecret, JsonObject } from "@crystal-tools/contract/runner";
import { type HeaderTemplate, type HttpTemplate, resolveSections, templateNodes } from "@crystal-tools/manifest/toml";

export const ENCODINGS = ["json", "form", "multipart", "text", "file", "none"] as const;

export type Encoding = (typeof ENCODINGS)[number];

/** The request of one tool, whichever file declares it. */
export interface RequestTemplate {
  /** In upper case. */
  readonly method: string;
  readonly url: HttpTemplate;
  /** Arguments that are added to the URL's query under their own names. */
  readonly query?: readonly string[];
  /** Arguments that are sent as `filter[status]=open`. */
  readonly deepObject?: readonly string[];
  readonly headers: readonly HeaderTemplate[];
  readonly body?: HttpTemplate;
  /** The one argument that is the body. */
  readonly bodyProperty?: string;
  /** How arguments become the body, where there is no template for it. JSON by default. */
  readonly encoding?: Encoding;
  /** The tool's `pathArguments`. The encodings `multipart` and `file` send their content. */
  readonly files?: readonly string[];
  /** What the model reads of a response's headers, besides the usual ones. */
  readonly responseHeaders?: readonly string[];
  /** The set's. */
  readonly secrets?: readonly DeclaredSecret[];
  /** Arguments that may not leave a segment of the path empty. */
  readonly required: ReadonlySet<string>;
  /** The arguments as placeholders and the query read them, where that differs from what sections read. */
  readonly placeholderValues?: (args: JsonObject) => JsonObject;
}

/** The arguments that a template names, in placeholders or sections. */
export function argumentNames(template: HttpTemplate): string[] {
  return templateNodes(template).flatMap((node) => (node.kind === "text" || node.kind === "env" ? [] : node.name));
}

/** The arguments that the tool gives a place of their own, a body template aside. */
export function placedArguments({ url, query = [], headers, bodyProperty }: RequestTemplate): Set<string> {
  const named = [url, ...headers.map(({ value }) => value)].flatMap(argumentNames);
  return new Set([...named, ...query, ...(bodyProperty === undefined ? [] : [bodyProperty])]);
}

/** Whether the other arguments are sent too, as the fields of the body. */
export function sendsTheRest({ method, body, bodyProperty, encoding = "json" }: RequestTemplate): boolean {
  if (body !== undefined || bodyProperty !== undefined || encoding === "none") return false;
  return ["POST", "PUT", "PATCH"].includes(method) || (method === "DELETE" && encoding !== "json");
}

/** The variables that the tool names anywhere or, given a call's arguments, in the sections that they keep. */
export function environmentNames(http: RequestTemplate, args?: JsonObject): string[] {
  const nodes = templatesOf(http).flatMap((template) =>
    args ? resolveSections(template, args) : templateNodes(template),
  );
  return [...new Set(nodes.flatMap((node) => (node.kind === "env" ? node.name : [])))];
}

export function templatesOf({ url, headers, body = [] }: RequestTemplate): HttpTemplate[] {
  return [url, ...headers.map(({ value }) => value), body];
}
