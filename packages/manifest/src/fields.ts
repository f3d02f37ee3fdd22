import type { Declaration, FieldPath, JsonObject, JsonValue, Problem } from "@crystal-tools/contract/runner";
import { describeValue, didYouMean, isJsonObject, nearest } from "@crystal-tools/schema";
import { reportBounded } from "./report.ts";

/** The same for `pathArguments`, `PathArguments` and `path_arguments`. */
export function keyIdentity(key: string): string {
  return key.toLowerCase().replace(/[_-]/g, "");
}

/** A key as an object spells it. */
export function spellingOf(object: object, key: string): string | undefined {
  const identity = keyIdentity(key);
  return Object.keys(object).find((written) => keyIdentity(written) === identity);
}

/** `true`, or what people write for it. */
export function isYes(value: unknown): boolean {
  return value === true || value === 1 || (typeof value === "string" && /^(true|yes|on)$/i.test(value));
}

/** Whether a setting, with this value, holds a tool back, so that it must not be ignored in the wrong place. */
export function restricts(key: string, value: unknown): boolean {
  const areAll = (items: unknown, test: (item: unknown) => boolean): boolean =>
    Array.isArray(items) && items.length > 0 && items.every(test);
  switch (keyIdentity(key)) {
    case "approval":
      return typeof value === "string" && value.toLowerCase() === "ask";
    case "readonly":
      return isYes(value);
    case "enabled":
      return value === false;
    case "catalogs":
      return areAll(value, (item) => /^(plan|work)$/i.test(String(item)));
    case "secrets":
      return isJsonObject(value)
        ? areAll(Object.values(value), isJsonObject)
        : areAll(value, (name) => typeof name === "string");
    default:
      return false;
  }
}

/** Known keys by identity, for each list of them. Every key of every manifest is looked up in several. */
const indexes = new WeakMap<readonly string[], ReadonlyMap<string, string>>();

/**
 * Reads the known keys of one object in a manifest. Each getter gives `undefined` for a key that is absent, null, or
 * wrong and reported. Reading goes on after an error, so that one pass shows them all; check `failed` at the end.
 */
export class Fields<Key extends string = string> {
  /** An error was reported here, or in an object nested here that is not `separate`. */
  failed = false;
  /** Named in the notes, once known. */
  tool: string | undefined;
  readonly #declaration: Declaration;
  readonly #at: FieldPath;
  readonly #parent: Fields | undefined;
  readonly #keepNulls: boolean;
  #values: JsonObject;
  #spellings = new Map<string, string>();
  #isLenient = false;

  constructor(
    declaration: Declaration,
    known: readonly Key[],
    options: {
      values?: JsonObject;
      at?: FieldPath;
      tool?: string;
      parent?: Fields;
      /** Here and below, null is a value like any other, for a file in which leaving a key out would allow more. */
      keepNulls?: boolean;
    } = {},
  ) {
    this.#declaration = declaration;
    this.#values = options.values ?? declaration.fields;
    this.#at = options.at ?? [];
    this.#parent = options.parent;
    this.#keepNulls = options.keepNulls ?? false;
    this.tool = options.tool;
    for (const [written, value] of Object.entries(this.#values)) {
      if (value !== null || this.#keepNulls) this.#recognize(written, known);
    }
  }

  /**
   * The same keys, but a wrong value is a warning and does not fail these fields. Earlier versions ignored unknown
   * keys, so a key added since is read this way, unless it promises protection.
   */
  lenient(): Fields<Key> {
    const view = new Fields<Key>(this.#declaration, [], { values: {}, at: this.#at, tool: this.tool });
    view.#values = this.#values;
    view.#spellings = this.#spellings;
    view.#isLenient = true;
    return view;
  }

  /** Every key and value, as written. */
  get written(): JsonObject {
    return this.#values;
  }

  has(key: Key): boolean {
    return this.#spellings.has(key);
  }

  /** The path of a key as it was written, or of something below it. With no key, of this object. */
  at(key?: Key, ...below: FieldPath): FieldPath {
    return key === undefined ? this.#at : [...this.#at, this.#spellings.get(key) ?? key, ...below];
  }

  raw(key: Key): JsonValue | undefined {
    const written = this.#spellings.get(key);
    return written === undefined ? undefined : this.#values[written];
  }

  /** The value of a key that another reader knows, in any spelling. It reports nothing. */
  peek(key: string): JsonValue | undefined {
    return this.#values[spellingOf(this.#values, key) ?? key];
  }

  /** Has validation point out each of these unknown keys that is here, since its author would count on it. */
  adviseAgainst(keys: readonly string[], code: string, message: string): void {
    const identities = keys.map(keyIdentity);
    for (const [name, value] of Object.entries(this.#values)) {
      if (value === null || !identities.includes(keyIdentity(name))) continue;
      this.report({ level: "advice", code, message, at: [...this.#at, name] });
    }
  }

  /** Reports a key that is missing. `fix` says what to write. */
  require(key: Key, fix: string): boolean {
    if (!this.has(key)) this.error(this.at(key), "missing-field", `This field is required. ${fix}`);
    return this.has(key);
  }

  string(key: Key): string | undefined {
    return this.matching(key, "a string", (value) => typeof value === "string");
  }

  boolean(key: Key): boolean | undefined {
    return this.matching(key, "true or false", (value) => typeof value === "boolean");
  }

  object(key: Key): JsonObject | undefined {
    return this.matching(key, "an object", isJsonObject);
  }

  array(key: Key): readonly JsonValue[] | undefined {
    return this.matching(key, "an array", (value) => Array.isArray(value));
  }

  integer(key: Key, min: number, max: number): number | undefined {
    const isInRange = (value: unknown): value is number =>
      typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
    return this.matching(key, `a whole number from ${min} to ${max}`, isInRange);
  }

  strings(key: Key): readonly string[] | undefined {
    const items = this.matching(key, "an array of strings", (value) => Array.isArray(value));
    if (items === undefined || items.every((item) => typeof item === "string")) return items;
    const index = items.findIndex((item) => typeof item !== "string");
    return this.wrongType(this.at(key, index), "a string", items[index]);
  }

  /** One of a closed list, in any letter case. */
  choice<Choice extends string>(key: Key, choices: readonly Choice[]): Choice | undefined {
    return this.has(key) ? this.choose(this.at(key), this.raw(key), choices) : undefined;
  }

  choose<Choice extends string>(at: FieldPath, value: unknown, choices: readonly Choice[]): Choice | undefined {
    const word = typeof value === "string" ? value.toLowerCase() : "";
    const list = choices.map((choice) => `"${choice}"`).join(", ");
    return (
      choices.find((choice) => choice.toLowerCase() === word) ??
      this.error(at, "wrong-value", `${describeValue(value)} is not one of ${list}.${didYouMean(word, choices)}`)
    );
  }

  /** `expected` completes "Write ...". */
  matching<T>(key: Key, expected: string, test: (value: unknown) => value is T): T | undefined {
    const value = this.raw(key);
    if (value === undefined) return undefined;
    return test(value) ? value : this.wrongType(this.at(key), expected, value);
  }

  /** Reads the object under a key. */
  section<Inner extends string>(key: Key, known: readonly Inner[]): Fields<Inner> | undefined {
    return this.nested(this.at(key), this.raw(key), known);
  }

  /** Reads the object at `at`. The errors of a `separate` one do not fail this one. */
  nested<Inner extends string>(
    at: FieldPath,
    values: JsonValue | undefined,
    known: readonly Inner[],
    { separate = false, tool = this.tool }: { separate?: boolean; tool?: string } = {},
  ): Fields<Inner> | undefined {
    if (values === undefined) return undefined;
    if (!isJsonObject(values)) return this.wrongType(at, "an object", values);
    const parent = separate ? undefined : this;
    const inner = new Fields(this.#declaration, known, { values, at, tool, parent, keepNulls: this.#keepNulls });
    inner.#isLenient = this.#isLenient;
    return inner;
  }

  wrongType(at: FieldPath, expected: string, value: unknown): undefined {
    return this.error(at, "wrong-type", `Write ${expected}, not ${describeValue(value)}.`);
  }

  error(at: FieldPath, code: string, message: string): undefined {
    this.#fail();
    if (this.#isLenient) this.report({ level: "warning", code, message: `Ignored. ${message}`, at });
    else this.report({ level: "error", code, message, at });
  }

  /** Reports without failing: a warning, advice, or an error that costs only one tool. */
  report(problem: Problem): void {
    reportBounded(this.#declaration, { tool: this.tool, ...problem });
  }

  #fail(): void {
    this.failed = true;
    if (this.#parent) this.#parent.#fail();
  }

  #recognize(written: string, known: readonly string[]): void {
    const at = [...this.#at, written];
    const identities = indexes.get(known) ?? new Map(known.map((name) => [keyIdentity(name), name]));
    indexes.set(known, identities);
    const identity = keyIdentity(written);
    const key = known.includes(written) ? written : identities.get(identity);
    if (key === undefined) {
      // One typo leaves an end of the word as it was, and that is far quicker to compare.
      const alike = [...identities.keys()].filter((name) => name[0] === identity[0] || name.at(-1) === identity.at(-1));
      // `$schema` is the editor's, however close to `schema`.
      const meant = written.startsWith("$") ? undefined : nearest(identity, alike, 1);
      const suggestion = meant && identities.get(meant);
      // A slip that asks for the sandbox is not ignored, and has a note of its own.
      if (!suggestion || (suggestion === "sandbox" && isYes(this.#values[written]))) return;
      this.report({ level: "warning", code: "unknown-key", message: `Ignored. Did you mean "${suggestion}"?`, at });
    } else if (this.#spellings.has(key)) {
      this.error(at, "duplicate-key", `This key appears twice, also as "${this.#spellings.get(key)}". Keep one.`);
    } else {
      this.#spellings.set(key, written);
      if (key === written) return;
      this.report({ level: "warning", code: "key-spelling", message: `Read as "${key}". Write it that way.`, at });
    }
  }
}

/** Reads keys whose faults another reader reports. */
export function quietFields<Key extends string>(fields: JsonObject, known: readonly Key[]): Fields<Key> {
  return new Fields({ name: "", file: "", fields, report() {} }, known);
}
