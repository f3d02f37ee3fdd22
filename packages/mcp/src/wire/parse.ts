import { type CallToolRequestParams, INVALID_REQUEST, PARSE_ERROR, type RequestId } from "@modelcontextprotocol/server";
import { MAX_ARGUMENTS_MIB, MAX_BATCH, MAX_ENVELOPE_MIB, MAX_INCOMING_MIB, MIB } from "./limits.ts";
import type { Outlined } from "./outliner.ts";
import { idAtEdges, requestIdOf } from "./request-id.ts";

/** With an `id`, a client is waiting for the answer. */
export interface Unreadable {
  readonly kind: "too-large" | "malformed";
  readonly code: number;
  readonly reason: string;
  readonly id?: RequestId;
}

/** `value` is a message or a batch, still to be checked against the protocol. */
export type Parsed = { readonly kind: "json"; readonly value: unknown } | Unreadable;

export const TOO_LARGE: Unreadable = {
  kind: "too-large",
  code: INVALID_REQUEST,
  reason:
    `The message is too large. It may be ${MAX_INCOMING_MIB} MiB in all: a call's arguments may be ${MAX_ARGUMENTS_MIB} MiB, ` +
    `and the rest ${MAX_ENVELOPE_MIB} MiB. A batch may hold ${MAX_BATCH} messages.`,
};
const NOT_JSON: Unreadable = { kind: "malformed", code: PARSE_ERROR, reason: "The message is not JSON." };

/**
 * Parses all of a message but a call's arguments. Those reach the host as the text that was sent, so that it can refuse
 * them by their size, and keep the digits of a long integer and a key named `__proto__`.
 */
export function parseMessage(incoming: Outlined): Parsed {
  if (incoming.kind === "overlong") return { ...TOO_LARGE, id: idAtEdges(incoming.head, incoming.tail) };
  let value: unknown;
  try {
    // Trimming also drops a byte order mark, which PowerShell puts before what it sends.
    value = JSON.parse(incoming.outline.trimStart());
    const messages: unknown[] = Array.isArray(value) ? value : [value];
    if (messages.length > MAX_BATCH) return TOO_LARGE;

    const slots = messages.flatMap((message) => slotsOf(message, incoming.parts));
    const size = slots.reduce((sum, slot) => sum + (slot.isArguments ? 0 : slot.text.length), incoming.outline.length);
    if (size > MAX_ENVELOPE_MIB * MIB) return { ...TOO_LARGE, id: requestIdOf(value) };
    for (const { holder, key, text, isArguments } of slots) holder[key] = isArguments ? text : JSON.parse(text);

    // The SDK refuses arguments that are no object. One level down they pass untouched, for the host to judge and log.
    for (const params of messages.map(callParamsOf).filter(isContainer)) {
      params.arguments = { sent: params.arguments ?? undefined };
    }
    return { kind: "json", value };
  } catch {
    return { ...NOT_JSON, id: requestIdOf(value) };
  }
}

/** A call's arguments as the client sent them, whatever they are. */
export function sentArguments(params: CallToolRequestParams): unknown {
  return params.arguments?.sent;
}

type Container = Record<string, unknown>;

/** A place in the outline where a part belongs. */
interface Slot {
  readonly holder: Container;
  readonly key: string;
  readonly text: string;
  readonly isArguments: boolean;
}

function slotsOf(message: unknown, parts: readonly string[]): Slot[] {
  const holders = isContainer(message) ? Object.values(message).filter(isContainer) : [];
  return holders.flatMap((holder) =>
    Object.entries(holder).flatMap(([key, member]) => {
      if (!Array.isArray(member)) return [];
      const isArguments = key === "arguments" && holder === callParamsOf(message);
      return { holder, key, text: parts[member[0]] ?? "", isArguments };
    }),
  );
}

function callParamsOf(message: unknown): Container | undefined {
  return isContainer(message) && message.method === "tools/call" && isContainer(message.params)
    ? message.params
    : undefined;
}

function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null;
}
