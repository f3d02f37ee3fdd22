import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { mapSubschemas } from "./subschemas.ts";

const ROOT_ADDRESS = "schema:/root";

/** What `reference` means where `holder` stands, if it means anything within the document. */
export type Resolve = (reference: string, holder: JsonObject) => JsonValue | undefined;

/** Resolves pointers, anchors and `$id`s. The document is indexed on first use, as most have no reference. */
export function resolverFor(root: JsonObject): Resolve {
  const bases = new Map<JsonObject, string>();
  const named = new Map<string, JsonObject>([[ROOT_ADDRESS, root]]);

  function index(schema: JsonObject, outerBase: string): JsonObject {
    const id = typeof schema.$id === "string" ? locate(schema.$id, outerBase) : undefined;
    const base = id?.document ?? outerBase;
    bases.set(schema, base);
    if (id) named.set(id.fragment ? `${base}#${id.fragment}` : base, schema);
    for (const anchor of [schema.$anchor, schema.$dynamicAnchor]) {
      if (typeof anchor === "string") named.set(`${base}#${anchor}`, schema);
    }
    return mapSubschemas(schema, (child) => index(child, base));
  }

  return (reference, holder) => {
    if (bases.size === 0) index(root, ROOT_ADDRESS);
    const place = locate(reference, bases.get(holder) ?? ROOT_ADDRESS);
    if (!place) return undefined;
    const { document, fragment } = place;
    if (fragment !== "" && !fragment.startsWith("/")) return named.get(`${document}#${fragment}`);
    return fragment.split("/").slice(1).reduce(step, named.get(document));
  };
}

function locate(reference: string, base: string): { document: string; fragment: string } | undefined {
  const [address = "", fragment = ""] = reference.split("#");
  try {
    return { document: address ? new URL(address, base).href : base, fragment: decodeURIComponent(fragment) };
  } catch {
    return undefined;
  }
}

function step(parent: JsonValue | undefined, segment: string): JsonValue | undefined {
  const key = segment.replaceAll("~1", "/").replaceAll("~0", "~");
  const found = typeof parent === "object" && parent !== null && Object.hasOwn(parent, key);
  return found ? (parent as JsonObject)[key] : undefined;
}
