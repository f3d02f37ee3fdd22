import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { type Edited, editJson, isJsonObject } from "@crystal-tools/manifest";
import { editJsonList, editJsonOutline, keyIdentity } from "@crystal-tools/manifest/internal";
import { schemaLink } from "../editor-schemas.ts";
import { readJsonFile } from "../work/files.ts";
import { failure } from "../work/job.ts";

export const HOSTS: readonly string[] = ["permissions", "network"];

/** A JSON file while it is being edited. Its layout and comments stay, and keys match as a manifest's do. */
export class Draft {
  /** For messages. */
  readonly file: string;
  content: Uint8Array;

  constructor(file: string, content: Uint8Array) {
    this.file = file;
    this.content = content;
  }

  /** A new `tools.json`. */
  static of(fields: JsonObject): Draft {
    const draft = new Draft("tools.json", Buffer.from("{}\n"));
    for (const [key, value] of Object.entries({ $schema: schemaLink("tools"), ...fields })) draft.set([key], value);
    return draft;
  }

  get fields(): JsonObject {
    return readJsonFile(this.file, this.content);
  }

  get(keys: readonly string[]): JsonValue | undefined {
    return keys.reduce<JsonValue | undefined>(
      (at, key) => Object.entries(isJsonObject(at) ? at : {}).find(([name]) => isSameKey(name, key))?.[1],
      this.fields,
    );
  }

  list(keys: readonly string[]): string[] {
    return [this.get(keys) ?? []].flat().filter((item) => typeof item === "string");
  }

  /** Nothing removes the key. */
  set(keys: readonly string[], value: JsonValue | undefined): void {
    const { content } = this;
    this.#apply(value === undefined ? editJson(content, keys, value) : editJsonOutline(content, keys, value));
  }

  add(keys: readonly string[], items: readonly string[]): void {
    for (const item of items) this.#apply(editJsonList(this.content, keys, "add", item));
  }

  remove(keys: readonly string[], items: readonly string[]): void {
    for (const item of items) this.#apply(editJsonList(this.content, keys, "remove", item));
  }

  #apply(edited: Edited): void {
    if ("error" in edited) throw failure(`${this.file} cannot be edited: ${edited.error}`);
    this.content = edited.content;
  }
}

export function isSameKey(one: string, other: string): boolean {
  return keyIdentity(one) === keyIdentity(other);
}
