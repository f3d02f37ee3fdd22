import type { FieldPath, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import type { Fields } from "@crystal-tools/manifest";

export interface SecretUse {
  /** As the server knows it. */
  readonly name: string;
  readonly from?: string;
  readonly optional?: boolean;
  /** The agent's file holds the value itself. It must be neither printed nor written in the project. */
  readonly value?: string;
  /** The agent asks the user for the value. */
  readonly isPrompted?: boolean;
}

/** One entry of an agent's file, in a set's terms. */
export interface AgentServer {
  /** As the file spells it. */
  readonly name: string;
  /** The keys that lead to the table that holds it. */
  readonly table: readonly string[];
  /** A name that a folder can have. */
  readonly set: string;
  /** Less its `secrets`. Absent when the entry is wrong. */
  readonly manifest: JsonObject | undefined;
  readonly secrets: readonly SecretUse[];
  /** Why the manifest cannot stand in for the entry until somebody edits it. */
  readonly obstacles: readonly string[];
}

/** An entry while it is being converted. */
export class Conversion {
  readonly fields: Fields;
  readonly manifest: Record<string, JsonValue> = { runner: "mcp" };
  readonly secrets: SecretUse[] = [];
  readonly obstacles: string[] = [];

  constructor(fields: Fields) {
    this.fields = fields;
  }

  warn(at: FieldPath, code: string, message: string): void {
    this.fields.report({ level: "warning", code, message, at });
  }

  /** Warns of what the server cannot work without. `reason` is the short form, for a list of servers. */
  obstruct(at: FieldPath, code: string, reason: string, fix: string): void {
    this.warn(at, code, `${reason} ${fix}`);
    this.obstacles.push(reason);
  }

  /** The object under a key. Its values may be secrets, so a wrong one is not quoted. */
  privateEntries(key: string): [name: string, value: string][] {
    const table = this.fields.raw(key) ?? {};
    if (typeof table === "object" && !Array.isArray(table) && Object.values(table).every(isScalar)) {
      return Object.entries(table).flatMap(([name, value]) =>
        typeof value === "object" ? [] : [[name, String(value)]],
      );
    }
    this.fields.error(this.fields.at(key), "wrong-type", "Write an object of values by name.");
    return [];
  }
}

export function isScalar(value: JsonValue): boolean {
  return value === null || typeof value !== "object";
}

/** The whole `tools.json` of a server. It holds no secret's value. */
export function withSecrets(manifest: JsonObject, secrets: readonly SecretUse[]): JsonObject {
  if (secrets.length === 0) return manifest;
  const entries = secrets.map(({ name, from = name, optional }): [string, JsonObject] => [
    name,
    { ...(from !== name && { from }), ...(optional && { optional }) },
  ]);
  const isPlain = entries.every(([, entry]) => Object.keys(entry).length === 0);
  return { ...manifest, secrets: isPlain ? [...new Set(entries.map(([name]) => name))] : Object.fromEntries(entries) };
}
