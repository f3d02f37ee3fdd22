import type { FieldPath, JsonObject, JsonValue } from "@crystal-tools/contract/runner";

interface Target {
  readonly schema: JsonValue;
  readonly at: FieldPath;
  /** The URI that references inside it start from. */
  readonly base: string;
}

/** The `$id`s, anchors and `$ref`s of one schema. */
export class References {
  /** Never fetched. It only gives relative `$id`s something to be relative to. */
  readonly rootBase: string = "schema:/root";
  readonly used: { ref: string; at: FieldPath; base: string }[] = [];
  readonly #targets = new Map<string, Target>();

  constructor(root: JsonObject) {
    this.#targets.set(this.rootBase, { schema: root, at: [], base: this.rootBase });
  }

  /** Notes what a subschema declares and refers to, and gives its base. */
  enter(schema: JsonObject, at: FieldPath, outerBase: string): string {
    const [base, idAnchor] = (typeof schema.$id === "string" && split(schema.$id, outerBase)) || [outerBase, ""];
    if (base !== outerBase) this.#targets.set(base, { schema, at, base });
    for (const anchor of [idAnchor, schema.$anchor, schema.$dynamicAnchor]) {
      if (anchor && typeof anchor === "string") this.#targets.set(`${base}#${anchor}`, { schema, at, base });
    }
    for (const keyword of ["$ref", "$dynamicRef"]) {
      const ref = schema[keyword];
      if (typeof ref === "string") this.used.push({ ref, at: [...at, keyword], base });
    }
    return base;
  }

  resolve(ref: string, from: string): Target | undefined {
    const [base, fragment] = split(ref, from) ?? [];
    if (base === undefined || fragment === undefined) return undefined;
    if (fragment !== "" && !fragment.startsWith("/")) return this.#targets.get(`${base}#${fragment}`);

    let target = this.#targets.get(base);
    for (const token of fragment.split("/").slice(1)) {
      const key = token.replaceAll("~1", "/").replaceAll("~0", "~");
      const parent = target?.schema;
      if (!target || typeof parent !== "object" || parent === null || !Object.hasOwn(parent, key)) return undefined;
      target = { schema: (parent as JsonObject)[key] ?? null, at: [...target.at, key], base };
    }
    return target;
  }
}

function split(reference: string, base: string): [resource: string, fragment: string] | undefined {
  const [resource = "", fragment = ""] = reference.split("#", 2);
  try {
    return [resource === "" ? base : new URL(resource, base).href, decodeURIComponent(fragment)];
  } catch {
    return undefined;
  }
}
