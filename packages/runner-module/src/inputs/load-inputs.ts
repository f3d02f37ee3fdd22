import { type Environment, environmentOf, type OpenContext } from "@crystal-tools/contract/runner";
import { hashText } from "@crystal-tools/files";
import { declaredVariables, type LocatedSet } from "../set.ts";
import { allHold, type FileState, FileTracker } from "./file-tracker.ts";

/** What a set's code learnt from outside itself while it loaded. Its definitions may depend on any of it. */
export interface RecordedInputs {
  readonly files: readonly FileState[];
  readonly variables: readonly string[];
  /** Of the variables' values, which may be secrets. */
  readonly digest: string;
  /** Absent if the code never asked, so that one cache entry serves every workspace. */
  readonly workspace?: string;
}

/** Stands among the variables for the list of all their names. No real name holds this character. */
export const ALL_NAMES = "=";

const SHORTEST_SECRET = 6;

export class LoadInputs {
  readonly files: FileTracker = new FileTracker();
  readonly variables: Set<string>;
  usedWorkspace = false;
  /** Whether this is all that the code learnt. An isolate must ask us for everything, but a process has to tell us. */
  isComplete: boolean;
  readonly #set: LocatedSet;
  readonly #host: OpenContext;

  constructor(set: LocatedSet, host: OpenContext) {
    this.variables = new Set(declaredVariables(set));
    this.isComplete = set.confinement === "isolate";
    this.#set = set;
    this.#host = host;
  }

  recorded(): RecordedInputs | undefined {
    if (!this.isComplete) return undefined;
    const variables = [...this.variables];
    const workspace = this.usedWorkspace ? this.#host.workspaceRoot : undefined;
    return { files: this.files.list(), variables, digest: digestOf(variables, this.#set, this.#host), workspace };
  }

  /** Whether a text holds the value of a variable that the set could read, and so must not be stored. */
  revealsVariable(text: string): boolean {
    const values = valuesOf([...this.variables], environmentOf(this.#host));
    return values.some(([, value]) => value.length >= SHORTEST_SECRET && text.includes(value));
  }
}

export function stillApplies(
  { files, variables, digest, workspace }: RecordedInputs,
  set: LocatedSet,
  host: OpenContext,
): boolean {
  return (
    (workspace ?? host.workspaceRoot) === host.workspaceRoot &&
    digest === digestOf(variables, set, host) &&
    allHold(files)
  );
}

/** Each of these variables that is set, with its value. */
export function valuesOf(names: readonly string[], env: Environment): [name: string, value: string][] {
  return names.flatMap((name): [string, string][] => {
    const value = name === ALL_NAMES ? Object.keys(env).sort().join() : env[name];
    return typeof value === "string" ? [[name, value]] : [];
  });
}

function digestOf(names: readonly string[], { source }: LocatedSet, host: OpenContext): string {
  // Every host makes its own stand-ins, so only whether there is one counts.
  const isStandIn = (name: string): unknown => source.secrets?.some((secret) => secret.name === name && secret.hosts);
  const values = valuesOf(names, environmentOf(host)).map(([name, value]) => [name, isStandIn(name) ? "" : value]);
  return values.length === 0 ? "" : hashText(JSON.stringify(values));
}
