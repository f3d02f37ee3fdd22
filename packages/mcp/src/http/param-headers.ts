import type { IncomingHttpHeaders } from "node:http";
import type { Session } from "@crystal-tools/host";
import { MAX_ENVELOPE_MIB, MIB } from "../wire/limits.ts";
import { requestIdOf } from "../wire/request-id.ts";
import type { Refusal } from "./refuse.ts";

const HEADER_MISMATCH = -32_020;
const ENCODED = /^=\?base64\?(.*)\?=$/;

interface Property {
  readonly "x-mcp-header"?: unknown;
  readonly properties?: Readonly<Record<string, Property | null>>;
}

interface Mirror {
  readonly header: string;
  readonly path: readonly string[];
}

/**
 * Under protocol 2026-07-28, a property marked `x-mcp-header` is mirrored in a header, on which a gateway may act. So
 * the two must agree. The SDK checks that only for tools which are registered with it.
 */
export function mismatchedHeader(
  headers: IncomingHttpHeaders,
  message: unknown,
  session: Session,
): Refusal | undefined {
  if (headers["mcp-method"] !== "tools/call") return undefined;
  const { params } = (message ?? {}) as { params?: { name?: unknown; arguments?: { sent?: unknown } } };
  const mirrors = mirrorsIn(session.catalog().find(({ name }) => name === params?.name)?.schema);
  if (mirrors.length === 0) return undefined;

  const refusal = { status: 400, code: HEADER_MISMATCH, id: requestIdOf(message) };
  const args = parseSmall(params?.arguments?.sent ?? "{}");
  if (!args) {
    return { ...refusal, reason: `A tool with x-mcp-header takes a JSON object of up to ${MAX_ENVELOPE_MIB} MiB.` };
  }
  const wrong = mirrors.find(({ header, path }) => !agrees(headers[header], path.reduce<unknown>(memberOf, args)));
  return wrong && { ...refusal, reason: `The header ${wrong.header} does not agree with ${wrong.path.join(".")}.` };
}

function mirrorsIn(schema: Property | null | undefined, path: readonly string[] = []): Mirror[] {
  const name = schema?.["x-mcp-header"];
  if (typeof name === "string" && path.length > 0) return [{ header: `mcp-param-${name.toLowerCase()}`, path }];
  return Object.entries(schema?.properties ?? {}).flatMap(([key, property]) => mirrorsIn(property, [...path, key]));
}

/** The host has not yet judged these arguments by their size. */
function parseSmall(text: unknown): unknown {
  if (typeof text !== "string" || text.length > MAX_ENVELOPE_MIB * MIB) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function memberOf(value: unknown, key: string): unknown {
  return typeof value === "object" && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
}

function agrees(header: string | string[] | undefined, value: unknown): boolean {
  if (value === undefined || value === null) return header === undefined;
  const text = typeof header === "string" ? decode(header) : undefined;
  if (!text) return text === value;
  return typeof value === "number"
    ? Number(text) === value
    : text === (typeof value === "boolean" ? `${value}` : value);
}

/** Nothing for base64 that is not canonical, which a gateway might read otherwise than we do. */
function decode(header: string): string | undefined {
  const [, base64] = ENCODED.exec(header) ?? [];
  if (base64 === undefined) return header;
  const bytes = Buffer.from(base64, "base64");
  return bytes.toString("base64") === base64 ? bytes.toString() : undefined;
}
