import type { DeclaredSecret, Environment, Note, StandIns } from "@crystal-tools/contract/runner";
import type { Redactor } from "@crystal-tools/output";
import type { PlannedSet } from "@crystal-tools/sets/internal";
import { noteText, type Places } from "@crystal-tools/store";
import type { Found, SecretValues } from "../secrets/values.ts";

const STDERR_SHOWN = 2000;
/** A module loads before any call is approved, and many a client refuses to be made without a key. No call sees this. */
const NOT_YET_ASKED = "not-yet-asked";
/** The host's own credentials, which no set gets even by asking. */
const HOST_ONLY = /^(CRYSTAL_APPROVER_TOKEN|OTEL_\w*HEADERS)$/;

interface SecretSources {
  /** Where stored commands run. */
  readonly places: Places;
  /** The sets that may have values from the store. */
  readonly trusted: ReadonlySet<PlannedSet>;
  /** Given if a set may use a sign-in. */
  readonly signIns?: { tokens(): readonly string[] };
}

/** A secret's command failed. */
export interface SecretFailure {
  readonly forModel: string;
  readonly forOperator: string;
}

/** The variables that sets have declared as their own, and what each set is given. Values are looked up at each use. */
export class Secrets {
  /** As the host knows them. Sorted. */
  readonly names: readonly string[];
  readonly values: SecretValues;
  readonly #sources: SecretSources;
  readonly #withheld: readonly string[];

  constructor(names: readonly string[], values: SecretValues, sources: SecretSources) {
    this.names = [...new Set(names)].sort();
    this.values = values;
    this.#sources = sources;
    this.#withheld = [...this.names, ...Object.keys(values.env).filter((name) => HOST_ONLY.test(name))];
  }

  /** Hides every set's secrets, past and present, from every tool's output. */
  get redactor(): Redactor {
    return this.redactorWith([]);
  }

  redactorWith(more: readonly string[]): Redactor {
    for (const name of this.names) this.values.find(name);
    for (const token of this.#sources.signIns?.tokens() ?? []) this.values.hold(token);
    return this.values.redactor(more);
  }

  /** A set's code may quote its secret in what it throws while loading. */
  readonly redactNote = (note: Note): Note => ({ ...note, message: this.redactor.text(note.message) });

  /** The host's environment less every secret, and then this set's own, under its own names. */
  environmentFor(set: PlannedSet | undefined): Environment {
    const own = set?.secrets ?? [];
    if (this.#withheld.length + own.length === 0) return this.values.env;
    const withheld = new Set([...this.#withheld, ...own.flatMap(({ name, from }) => [name, from])]);
    return Object.fromEntries([
      ...Object.entries(this.values.env).filter(([name]) => !withheld.has(name)),
      ...(set ? own.map((secret) => [secret.name, this.#given(set, secret)]).filter(([, text]) => text) : []),
    ]);
  }

  /** Absent for a set that holds no stand-in. */
  standInsFor(set: PlannedSet): StandIns | undefined {
    const secrets = set.secrets.filter((secret) => hasStandIn(set, secret));
    return this.values.standIns?.forSet(set.file, secrets, (secret) => this.#find(set, secret).value);
  }

  /** Says which of a set's secrets have no value, if any. It runs no command. */
  whyUnmet(set: PlannedSet | undefined): string | undefined {
    if (!set) return undefined;
    const missing = new Set<string>();
    for (const secret of set.secrets) {
      const found = this.#find(set, secret);
      if (found.source !== "missing") continue;
      if (found.fault) return `The secret ${secret.from} cannot be looked up. ${noteText(found.fault)}`;
      if (!secret.optional) missing.add(secret.from);
    }
    if (missing.size === 0) return undefined;
    const names = [...missing];
    const fix = this.#sources.trusted.has(set)
      ? `or run: ${names.map((name) => `crystal-tools secrets set ${name}`).join("; ")}`
      : `since only a trusted set gets a stored secret: crystal-tools trust ${set.name}`;
    return `This tool's secrets are unset or empty in the host's environment: ${names.join(", ")}. The operator must set them, ${fix}`;
  }

  /** For what the operator does to a set by name, such as `pin`: gets its values, or tells the operator why not. */
  async provideFor(set: PlannedSet): Promise<string | undefined> {
    return this.whyUnmet(set) ?? (await this.runCommands(set))?.forOperator;
  }

  /** Whether `runCommands` has anything to do. */
  needsCommands(set: PlannedSet): boolean {
    return set.secrets.some((secret) => isDue(this.#find(set, secret)));
  }

  /** Gets the values that come from commands. Only for an approved call, or through `provideFor`. */
  async runCommands(set: PlannedSet, signal?: AbortSignal): Promise<SecretFailure | undefined> {
    // In turn, so that a locked vault asks for its password once.
    for (const secret of set.secrets) {
      const found = this.#find(set, secret);
      if (!isDue(found) || signal?.aborted) continue;
      const failure = await this.values.run(found.stored, this.#sources.places, signal);
      if (!failure) continue;
      const { why, stdout, stderr } = failure;
      const fix = `crystal-tools secrets set ${secret.from} -- PROGRAM ARGS`;
      const end = this.redactorWith([stdout]).text(stderr).trim().slice(-STDERR_SHOWN).toWellFormed();
      return {
        forModel: `The command for the secret ${secret.from} failed. The operator must unlock its vault, or run: ${fix}`,
        forOperator: `The command for the secret ${secret.from} ${why}. To store another, run "${fix}".${end && ` It said:\n${end}`}`,
      };
    }
    return undefined;
  }

  #find(set: PlannedSet, { from }: DeclaredSecret): Found {
    return HOST_ONLY.test(from) ? { source: "missing" } : this.values.find(from, this.#sources.trusted.has(set));
  }

  #given(set: PlannedSet, secret: DeclaredSecret): string | undefined {
    const { source, value } = this.#find(set, secret);
    if (source === "missing") return undefined;
    if (!hasStandIn(set, secret)) return value ?? NOT_YET_ASKED;
    return this.values.standIns?.of(set.file, secret).textFor(value);
  }
}

function hasStandIn({ plan }: PlannedSet, { hosts }: DeclaredSecret): boolean {
  return hosts !== undefined && !plan?.sendsSecrets;
}

function isDue(found: Found): found is Extract<Found, { source: "command" }> {
  return found.source === "command" && found.isDue;
}
