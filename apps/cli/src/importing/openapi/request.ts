import type { JsonObject } from "@crystal-tools/contract/runner";
import { freeName, legalName } from "./names.ts";
import { PATH_TAG, type Parameter } from "./parameters.ts";
import type { Credential } from "./security.ts";

/** A parameter with the name of the property that fills it. */
export interface Bound extends Parameter {
  readonly property: string;
}

/** A query's key or a part must have its property's name. A placeholder can have any, so it gives way when two clash. */
export function bind(parameters: readonly Parameter[], partNames: readonly string[]): Bound[] {
  const taken = new Set([...partNames, ...parameters.flatMap((it) => (it.in === "query" ? it.name : []))]);
  return parameters.map((parameter) => {
    if (parameter.in === "query") return { ...parameter, property: parameter.name };
    // `{{env.NAME}}` would read a variable, whatever the schema declares.
    const isUsable = /^(?!env\.)[\w.-]+$/.test(parameter.name);
    const name = isUsable ? parameter.name : legalName(parameter.name) || "value";
    const property = freeName(taken.has(name) ? `${parameter.in}_${name}` : name, taken);
    taken.add(property);
    return { ...parameter, property };
  });
}

/** The template of a path. The document's own text keeps no brace, and so can name no variable. */
export function pathOf(
  written: string,
  bound: readonly Bound[],
  credentials: readonly Credential[],
  baseUrl: string,
): string {
  const pieces = written.split(PATH_TAG);
  const texts = pieces.map((piece, index) => {
    const parameter = index % 2 === 1 && bound.find((it) => it.in === "path" && it.name === piece.trim());
    return parameter ? `{{${parameter.property}}}` : piece.replace(/[{}]/g, encodeURIComponent);
  });
  const path = `/${texts.join("").replace(/^\//, "")}`;
  // A placeholder that is a URL's whole path keeps its slashes, and could reach any other operation.
  const isWhole = /^\/\{\{[^{}]+\}\}(?:\?|$)/.test(path) && (URL.parse(baseUrl)?.pathname ?? "/") === "/";
  const keys = credentials.filter((it) => it.in === "query");
  const query = keys.map(({ name, variable }) => `${encodeURIComponent(name.toWellFormed())}={{env.${variable}}}`);
  return `${isWhole ? "/." : ""}${path}${query.length > 0 ? (path.includes("?") ? "&" : "?") : ""}${query.join("&")}`;
}

export function credentialHeaders(credentials: readonly Credential[]): JsonObject {
  const valueOf = ({ prefix, variable }: Credential): string => `${prefix}{{env.${variable}}}`;
  const headers = credentials.filter((it) => it.in === "header").map((it) => [it.name, valueOf(it)] as const);
  const cookies = credentials.filter((it) => it.in === "cookie").map((it) => `${it.name}=${valueOf(it)}`);
  return { ...Object.fromEntries(headers), ...(cookies.length > 0 && { Cookie: cookies.join("; ") }) };
}
