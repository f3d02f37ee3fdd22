import type { Environment, Note } from "@crystal-tools/contract/runner";
import { createRedactor, type Redactor } from "@crystal-tools/output";
import type { PlannedSet } from "@crystal-tools/sets/internal";

/** The variables that sets have declared as their own. Their values are read from the environment at each use. */
export class Secrets {
  /** Sorted. */
  readonly names: readonly string[];
  readonly #env: Environment;
  #last: { readonly values: string; readonly redactor: Redactor } | undefined;

  constructor(sets: readonly PlannedSet[], env: Environment = process.env, alsoWithheld: readonly string[] = []) {
    this.names = [...new Set([...sets.flatMap(secretsOf), ...alsoWithheld])].sort();
    this.#env = env;
  }

  /** Hides every set's secrets, from every tool's output. */
  get redactor(): Redactor {
    const found = this.#values();
    const values = found.join("\0");
    if (this.#last?.values !== values) this.#last = { values, redactor: createRedactor(found) };
    return this.#last.redactor;
  }

  redactorWith(more: readonly string[]): Redactor {
    return more.length === 0 ? this.redactor : createRedactor([...this.#values(), ...more]);
  }

  /** A set's code may quote its secret in what it throws while loading. */
  readonly redactNote = (note: Note): Note => ({ ...note, message: this.redactor.text(note.message) });

  /** The host's environment, less the secrets that this set does not list. */
  environmentFor(set: PlannedSet | undefined): Environment {
    const withheld = this.names.filter((name) => !secretsOf(set).includes(name));
    if (withheld.length === 0) return this.#env;
    return Object.fromEntries(Object.entries(this.#env).filter(([name]) => !withheld.includes(name)));
  }

  /** Says which of a set's secrets have no value, if any. */
  whyUnmet(set: PlannedSet | undefined): string | undefined {
    const missing = secretsOf(set).filter((name) => !this.#valueOf(name));
    if (missing.length === 0) return undefined;
    return `This tool's secrets are unset or empty in the host's environment: ${missing.join(", ")}. The operator must set them.`;
  }

  #values(): string[] {
    return this.names.flatMap((name) => this.#valueOf(name) || []);
  }

  #valueOf(name: string): string | undefined {
    return Object.hasOwn(this.#env, name) ? this.#env[name] : undefined;
  }
}

export function secretsOf(set: PlannedSet | undefined): readonly string[] {
  return set?.legible.secrets ?? [];
}
