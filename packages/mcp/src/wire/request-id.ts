import type { RequestId } from "@modelcontextprotocol/server";

/** A broken response is never answered: its id belongs to one of our requests, not the client's. */
export function requestIdOf(value: unknown): RequestId | undefined {
  if (typeof value !== "object" || value === null || "result" in value || "error" in value) return undefined;
  return "id" in value && (typeof value.id === "string" || typeof value.id === "number") ? value.id : undefined;
}

const SCALAR = String.raw`(?:"(?:[^"\\]|\\.)*"|[\w.+-]+)`;
const MEMBER = String.raw`\s*"\w+"\s*:\s*${SCALAR}\s*`;
const LEADING_MEMBERS = new RegExp(String.raw`^\s*\{((?:${MEMBER},)*)`);
const TRAILING_MEMBERS = new RegExp(String.raw`((?:,${MEMBER})*)\}\s*$`);

/** Every member of a request but `params` is a scalar, so its id is at one end or the other. */
export function idAtEdges(head: string, tail: string): RequestId | undefined {
  const before = LEADING_MEMBERS.exec(head)?.[1] ?? "";
  const after = TRAILING_MEMBERS.exec(tail)?.[1] ?? "";
  try {
    const outline = JSON.parse(`{${before}"params":{}${after}}`);
    return "method" in outline ? requestIdOf(outline) : undefined;
  } catch {
    return undefined;
  }
}
