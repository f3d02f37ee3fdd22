import { MOST_DATA_BYTES } from "@crystal-tools/contract/adapter";
import type { CallContext, ToolOutput } from "@crystal-tools/contract/runner";
import type { Exchange } from "@crystal-tools/network";
import type { Redactor } from "@crystal-tools/output";
import { dataOf, isJson } from "./data.ts";
import { readText } from "./read.ts";

export interface OutputOptions extends Pick<CallContext, "signal" | "textLimit"> {
  /** A JSON success is also the result's data. */
  readonly givesData: boolean;
  /** For the model to read after the text. */
  readonly responseHeaders: readonly string[];
  readonly redactor: Redactor;
  /** Words an error, with no secret in it. */
  readonly explain: (error: unknown) => string;
}

/** A second one of these would be a mistake, not a list. */
const SINGLE = /^(location|retry-after)$/i;

/** Reads a response into a tool's output. */
export async function outputOf(response: Exchange, options: OutputOptions): Promise<ToolOutput> {
  const { signal, textLimit, redactor, explain } = options;
  const succeeded = response.status >= 200 && response.status < 300;
  const wantsData = options.givesData && succeeded && isJson(response);
  const { text: body, end } = await readText(response, wantsData ? MOST_DATA_BYTES : textLimit);
  const isWhole = end.kind === "whole" && !signal.aborted;

  const headerLines = (...names: string[]): string[] =>
    names.flatMap((name) => {
      const value = response.header(name, !SINGLE.test(name));
      return value ? `${name}: ${redactor.text(value)}` : [];
    });
  const faults = succeeded ? [] : [`HTTP ${response.status}`, ...headerLines("Retry-After")];
  if (end.kind === "error" && !signal.aborted) faults.push(`The response broke off: ${explain(end.error)}.`);
  const text = [...faults, redactor.part(body, { atEnd: !isWhole }).text].filter(Boolean).join("\n");
  const truncated = end.kind === "limit" || text.length > textLimit;
  const named = options.responseHeaders.filter((name) => succeeded || name.toLowerCase() !== "retry-after");
  const failed = !succeeded || end.kind === "error";
  const names = new Map([...(failed ? [] : ["Link", "Location"]), ...named].map((name) => [name.toLowerCase(), name]));
  const hint = headerLines(...names.values()).join("\n") || undefined;
  if (failed) return { text, truncated, hint, failed };
  return { text, truncated, hint, data: wantsData && isWhole ? dataOf(body, redactor.json) : undefined };
}
