import type { FieldPath, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "../json/values.ts";
import { mapSubschemas } from "./subschemas.ts";

export const REFERENCE_KEYWORDS: readonly string[] = ["$ref", "$dynamicRef", "$recursiveRef"];

/** Keywords that name a place or a dialect, and would be wrong in a rearranged copy. */
export const IDENTIFIERS: readonly string[] = [
  "$schema",
  "$id",
  "$anchor",
  "$dynamicAnchor",
  "$recursiveAnchor",
  "$vocabulary",
];

/** Never fetched. It only gives relative `$id`s something to be relative to. */
const ROOT_ADDRESS = "schema:/root";

export interface Target {
  readonly schema: JsonValue;
  /** From the root. */
  readonly at: FieldPath;
}

/** Resolves the references of one schema: pointers, anchors and `$id`s. It is indexed on first use, as most have none. */
export class References {
  readonly #root: JsonObject;
  /** The URI that the references of each subschema start from. */
  readonly #bases = new Map<JsonObject, string>();
  readonly #named = new Map<string, Target>();
  readonly #repeated = new Map<JsonObject, string>();

  constructor(root: JsonObject) {
    this.#root = root;
  }

  /** Where the reference under `keyword` of a subschema leads, if anywhere. A holder from elsewhere stands at the root. */
  resolve(holder: JsonObject, keyword: string): Target | undefined {
    const reference = holder[keyword];
    if (typeof reference !== "string") return undefined;
    this.#indexRoot();
    const target = this.#find(reference, holder);
    if (keyword === "$ref" || !isJsonObject(target?.schema)) return target;

    // A dynamic reference prefers the outermost anchor of its name, which is the root's if that has one.
    const anchor = keyword === "$dynamicRef" ? "$dynamicAnchor" : "$recursiveAnchor";
    const outer = this.#find(reference, this.#root);
    const name = target.schema[anchor];
    return name && isJsonObject(outer?.schema) && outer.schema[anchor] === name ? outer : target;
  }

  /** The schemas that all the references of a subschema lead to. */
  targetsOf(holder: JsonObject): JsonValue[] {
    return REFERENCE_KEYWORDS.map((keyword) => this.resolve(holder, keyword)?.schema).filter(
      (schema) => schema !== undefined,
    );
  }

  /** Whether the `$id` or anchor under `keyword` of a subschema is already the name of another. */
  isRepeated(schema: JsonObject, keyword: string): boolean {
    this.#indexRoot();
    return this.#repeated.get(schema) === keyword;
  }

  #indexRoot(): void {
    if (this.#bases.size > 0) return;
    this.#named.set(ROOT_ADDRESS, { schema: this.#root, at: [] });
    this.#index(this.#root, [], ROOT_ADDRESS);
  }

  #index(schema: JsonObject, at: FieldPath, outerBase: string): JsonObject {
    if (this.#bases.has(schema)) return schema;
    const id = typeof schema.$id === "string" ? locate(schema.$id, outerBase) : undefined;
    const base = id?.document ?? outerBase;
    this.#bases.set(schema, base);

    const name = (uri: string, keyword: string): void => {
      const earlier = this.#named.get(uri);
      if (!earlier) this.#named.set(uri, { schema, at });
      else if (schema !== this.#root) this.#repeated.set(schema, keyword);
    };
    if (base !== outerBase || (id?.hasAddress && !id.fragment)) name(base, "$id");
    if (id?.fragment) name(`${base}#${id.fragment}`, "$id");
    for (const keyword of ["$anchor", "$dynamicAnchor"]) {
      if (typeof schema[keyword] === "string") name(`${base}#${schema[keyword]}`, keyword);
    }
    return mapSubschemas(schema, (child, below) => this.#index(child, [...at, ...below], base));
  }

  #find(reference: string, holder: JsonObject): Target | undefined {
    const place = locate(reference, this.#bases.get(holder) ?? this.#bases.get(this.#root) ?? ROOT_ADDRESS);
    if (!place) return undefined;
    const { document, fragment } = place;
    if (fragment !== "" && !fragment.startsWith("/")) return this.#named.get(`${document}#${fragment}`);

    const target = fragment.split("/").slice(1).reduce(step, this.#named.get(document));
    // A pointer may lead under a keyword that we do not know, and what is there is a schema too.
    if (isJsonObject(target?.schema)) this.#index(target.schema, target.at, document);
    return target;
  }
}

function locate(
  reference: string,
  base: string,
): { document: string; fragment: string; hasAddress: boolean } | undefined {
  const [address = "", fragment = ""] = reference.split("#");
  try {
    return {
      document: address ? new URL(address, base).href : base,
      fragment: decodeURIComponent(fragment),
      hasAddress: address !== "",
    };
  } catch {
    return undefined;
  }
}

function step(parent: Target | undefined, segment: string): Target | undefined {
  const key = segment.replaceAll("~1", "/").replaceAll("~0", "~");
  const holder = parent?.schema;
  if (!parent || typeof holder !== "object" || holder === null || !Object.hasOwn(holder, key)) return undefined;
  return { schema: (holder as JsonObject)[key] ?? null, at: [...parent.at, key] };
}
