import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject, Outline } from "@crystal-tools/schema";

export const REDACTED = "[redacted]";

const MARKED = /"writeOnly":true|"format":"password"/;

/**
 * Arguments without what their schema marks `writeOnly` or `"format": "password"`, and the texts that were taken out.
 * They may be those of an invalid call, and so have any shape.
 */
export function withoutSensitive(args: JsonValue, schema: JsonObject): { kept: JsonValue; removed: string[] } {
  if (!MARKED.test(JSON.stringify(schema))) return { kept: args, removed: [] };
  const root = Outline.of(schema);
  const marked = root.propertyNames().filter((name) => root.member(name).parts.some(isSensitive));
  const markedNames = new Set(marked.map((name) => name.toLowerCase()));
  const removed: string[] = [];

  function visit(value: JsonValue, outline: Outline, key = ""): JsonValue {
    if (value === null) return value;
    const isDescribed = outline.parts.length > 0;
    // A model may write `Password`, or wrap all its arguments in one more object.
    const isMisplaced = !isDescribed && markedNames.has(key.toLowerCase());
    if (isMisplaced || outline.parts.some(isSensitive) || isUnreadStructure(value, outline)) {
      for (const text of textsIn(value)) removed.push(text);
      return REDACTED;
    }
    const below = (member: string | number): Outline => (isDescribed ? outline.member(member) : outline);
    if (Array.isArray(value)) return value.map((item: JsonValue, index) => visit(item, below(index)));
    if (!isJsonObject(value)) return value;
    // An object may have a million keys, so it is copied only if something in it changes.
    const changed = Object.keys(value).flatMap((name) => {
      const item = visit(value[name] ?? null, below(name), name);
      return item === value[name] ? [] : [[name, item]];
    });
    return changed.length === 0 ? value : { ...value, ...Object.fromEntries(changed) };
  }

  return { kept: visit(args, root), removed };
}

function isSensitive(part: JsonObject): boolean {
  return part.writeOnly === true || part.format === "password";
}

/** An object or array that was sent in another shape, such as broken JSON text, may hold a password anywhere. */
function isUnreadStructure(value: JsonValue, { parts }: Outline): boolean {
  if (typeof value === "number" || typeof value === "boolean") return false;
  const kind = Array.isArray(value) ? "array" : typeof value;
  const described = parts.flatMap((part) => part.type ?? (part.properties ? "object" : part.items ? "array" : []));
  return !described.includes(kind) && (described.includes("object") || described.includes("array"));
}

function textsIn(value: JsonValue): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value) || isJsonObject(value)) return Object.values(value).flatMap(textsIn);
  return typeof value === "boolean" || value === null ? [] : [JSON.stringify(value)];
}
