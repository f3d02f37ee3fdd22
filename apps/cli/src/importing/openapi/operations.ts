import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { RESERVED_NAMES } from "@crystal-tools/host";
import { asObject, entriesOf, isJsonObject, listOf } from "@crystal-tools/schema";
import { type Document, textOf } from "./document.ts";
import { Inexpressible } from "./errors.ts";
import { freeName, legalName } from "./names.ts";

const METHODS = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];

export interface Operation {
  /** The name of its tool. It does not depend on which operations are chosen. */
  readonly name: string;
  /** Empty if it has none. */
  readonly id: string;
  readonly tags: readonly string[];
  /** In upper case. */
  readonly method: string;
  readonly path: string;
  /** As written, with the parameters, servers and security that it inherits. */
  readonly fields: JsonObject;
}

/** Every operation, in the document's order, and a warning for each path that cannot be read. */
export function operationsIn(document: Document): { operations: Operation[]; warnings: string[] } {
  const operations: Operation[] = [];
  const warnings: string[] = [];
  const names = new Set(RESERVED_NAMES);
  for (const [key, written] of entriesOf(document.root.paths)) {
    if (key.startsWith("x-")) continue;
    // A fragment is never sent. Documents use one to give a path a second operation of the same method.
    const path = key.replace(/#[^]*/, "");
    try {
      const item = document.resolve(written);
      const usual = entriesOf(item).filter(([method]) => METHODS.includes(method));
      for (const [method, own] of [...usual, ...entriesOf(item.additionalOperations)]) {
        if (!isJsonObject(own)) continue;
        const id = textOf(own.operationId);
        const name = freeName(toolName(id, method, path), names);
        names.add(name);
        const tags = listOf(own.tags).map(textOf).filter(Boolean);
        operations.push({ name, id, tags, method: method.toUpperCase(), path, fields: inherit(own, item, document) });
      }
    } catch (error) {
      if (!(error instanceof Inexpressible)) throw error;
      warnings.push(`${path} is skipped: ${error.message}.`);
    }
  }
  return { operations, warnings };
}

/** How a message names an operation. */
export function labelOf({ id, method, path }: Operation): string {
  return id ? `${id} (${method} ${path})` : `${method} ${path}`;
}

function toolName(id: string, method: string, path: string): string {
  const name = legalName(id) || legalName(`${method} ${path}`);
  return /^[A-Za-z]/.test(name) ? name : `${legalName(method)}_${name}`;
}

function inherit(own: JsonObject, item: JsonObject, { root }: Document): JsonObject {
  const servers = [own, item, root].map((level) => listOf(level.servers)).find((list) => list.length > 0) ?? [];
  const parameters: JsonValue[] = [...listOf(item.parameters), ...listOf(own.parameters)].map(asObject);
  return { ...own, parameters, servers, security: own.security ?? root.security ?? [] };
}
