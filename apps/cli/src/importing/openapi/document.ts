import type { JsonObject, JsonValue, Note } from "@crystal-tools/contract/runner";
import { asObject, describeValue, isJsonObject, listOf, References } from "@crystal-tools/schema";
import { upgradeFromTwoToThree } from "@scalar/openapi-upgrader/2.0-to-3.0";
import { upgradeFromThreeToThreeOne } from "@scalar/openapi-upgrader/3.0-to-3.1";
import { Inexpressible } from "./errors.ts";
import { faultIn, parse } from "./parse.ts";

/** An OpenAPI 3.1 document. Nothing checks it as a whole, since few real ones would pass: each part is read warily. */
export class Document {
  readonly root: JsonObject;
  readonly #references: References;

  constructor(root: JsonObject) {
    this.root = root;
    this.#references = new References(root);
  }

  /** What a `$ref` names. */
  target($ref: string): JsonObject {
    const target = this.#references.resolve({ $ref }, "$ref");
    if (target) return asObject(target.schema);
    const fault = $ref.startsWith("#") ? "leads to nothing" : "is in another file, and nothing is fetched";
    throw new Inexpressible(`the reference ${describeValue($ref)} ${fault}`);
  }

  /** The object itself, or the one that its references lead to. What stands beside a `$ref` wins. */
  resolve(value: JsonValue | undefined): JsonObject {
    const followed = new Set<string>();
    let object = asObject(value);
    while (typeof object.$ref === "string") {
      const { $ref, ...beside } = object;
      if (followed.has($ref)) throw new Inexpressible(`the reference ${describeValue($ref)} leads back to itself`);
      followed.add($ref);
      object = { ...this.target($ref), ...beside };
    }
    return object;
  }
}

/** Reads Swagger 2 or OpenAPI 3, and upgrades it. */
export function readDocument(content: Uint8Array, file: string): Document | { readonly note: Note } {
  const parsed = parse(content, file);
  if ("note" in parsed) return parsed;
  const versioned = isJsonObject(parsed.value) ? withVersion(parsed.value) : undefined;
  if (!versioned) {
    return { note: faultIn(file, 'This is not an OpenAPI document: it has no "openapi": "3.x" or "swagger": "2.0".') };
  }
  try {
    const three = upgradeFromTwoToThree(versioned);
    markFiles(three, new Set());
    return new Document(upgradeFromThreeToThreeOne(three) as JsonObject);
  } catch (error) {
    return { note: faultIn(file, `This is not a sound OpenAPI document: ${(error as Error).message}.`) };
  }
}

/** The upgrade to 3.1 would leave nothing to tell a body that is a file from one that is any value. */
function markFiles(value: unknown, seen: Set<unknown>): void {
  if (typeof value !== "object" || value === null || seen.has(value)) return;
  seen.add(value);
  const schema = value as Record<string, unknown>;
  if (schema.format === "binary" && schema.type !== undefined) schema.contentMediaType ??= "application/octet-stream";
  for (const child of Object.values(value)) markFiles(child, seen);
}

/** Trimmed, and empty unless it is a string. */
export function textOf(value: JsonValue | undefined): string {
  return typeof value === "string" ? value.trim() : "";
}

/** YAML reads an unquoted `2.0` as a number, which the upgrade would pass over. */
function withVersion(root: JsonObject): JsonObject | undefined {
  const written = root.openapi ?? root.swagger;
  const version = typeof written === "number" ? written.toFixed(1) : textOf(written);
  if (version.startsWith("3.")) return { ...root, openapi: version };
  if (!version.startsWith("2.")) return undefined;
  // With no scheme the upgrade assumes plain HTTP, which would expose the token.
  const isLocal = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/.test(textOf(root.host));
  const schemes = listOf(root.schemes);
  const isPlain = schemes.length === 0 ? isLocal : !schemes.includes("https");
  return { ...root, swagger: "2.0", schemes: [isPlain ? "http" : "https"] };
}
