import path from "node:path";
import type {
  Declaration,
  DeclaredSecret,
  Note,
  Plan,
  PlannedTool,
  Problem,
  Runner,
  SetSource,
  SignIns,
  Tool,
} from "@crystal-tools/contract/runner";
import { messageOf } from "@crystal-tools/files";
import { Fields, type SetSettings } from "@crystal-tools/manifest";
import {
  type AskedSandbox,
  askedSandbox,
  claimedSecrets,
  plainSecret,
  readToolSettings,
} from "@crystal-tools/manifest/internal";
import { errorsIn } from "@crystal-tools/store";
import { adviceToInstall } from "./dependencies.ts";
import { type Origin, originOf } from "./origin.ts";
import { checkPlan, runnerFor, unknownKindMessage } from "./runners.ts";
import { SetDigest } from "./set-digest.ts";

export interface PlanningContext {
  readonly home: string;
  readonly runners: readonly Runner[];
  readonly sandboxRequired: boolean;
  /** Those of `runners` that the home's settings name. */
  readonly pluginRunners?: readonly Runner[];
  readonly signIns?: SignIns;
}

export interface SetLocation {
  readonly name: string;
  readonly source: SetSource["source"];
  readonly directory: string;
  readonly file: string;
}

/** What could be read of a set's manifest. */
export interface Manifest {
  readonly fields?: Declaration["fields"];
  /** Absent when one of them is wrong. */
  readonly settings?: SetSettings;
  /** Of a `tools.toml` tool, even a broken one. */
  readonly description?: string;
  /** The bytes of a `tools.json`. */
  readonly content?: Buffer;
  readonly locate?: (problem: Problem) => Note;
  /** From reading it. */
  readonly notes?: readonly Note[];
  readonly advice?: readonly Note[];
}

/** A set, or one tool of `tools.toml`, as far as it can be known without running its code. */
export class PlannedSet implements SetLocation {
  readonly name: string;
  readonly source: SetSource["source"];
  readonly directory: string;
  readonly file: string;
  readonly origin: Origin;
  readonly manifest: Manifest;
  readonly notes: Note[];
  /** Warnings that only validation shows. */
  readonly advice: Note[];
  readonly digest: SetDigest;
  /** The sandbox that its programs start in, whether its plan, its author or the operator asks for that. */
  sandbox: AskedSandbox | undefined;
  /** Its runner is a plugin, of which nothing is known. */
  hasPluginRunner = false;
  /** Of a manifest that is broken, every name that it may have meant. */
  readonly secrets: readonly DeclaredSecret[];
  #plan: Plan | undefined;

  private constructor({ name, source, directory, file }: SetLocation, manifest: Manifest, origin: Origin) {
    this.name = name;
    this.source = source;
    this.directory = directory;
    this.file = file;
    this.origin = origin;
    this.manifest = manifest;
    this.notes = [...(manifest.notes ?? [])];
    this.advice = [...(manifest.advice ?? [])];
    this.secrets = manifest.settings?.declaredSecrets ?? (this.legible.secrets ?? []).map(plainSecret);
    this.digest = new SetDigest(name, directory, async () => (await this.#plan?.files?.()) ?? []);
  }

  /** Hands the manifest to its runner, if it could be read. */
  static async create(location: SetLocation, manifest: Manifest, given: PlanningContext): Promise<PlannedSet> {
    const set = new PlannedSet(location, manifest, originOf(location, given.home));
    const context = set.origin.requiresSandbox ? { ...given, sandboxRequired: true } : given;
    set.#plan = await set.#askRunner(context);
    set.sandbox = set.#plan && set.#sandboxFor(set.#plan, context);
    const unenforced = set.#whyHostsUnenforced();
    if (unenforced) {
      set.report({ level: "error", code: "unenforced-hosts", message: unenforced, at: ["secrets"] });
      set.#plan = set.sandbox = undefined;
    }
    return set;
  }

  /** Absent when the set is refused, and then `notes` say why. */
  get plan(): Plan | undefined {
    return this.#plan;
  }

  get settings(): SetSettings | undefined {
    return this.manifest.settings;
  }

  /** The settings or, where one of them is wrong, what the manifest still says plainly. */
  get legible(): Partial<SetSettings> {
    const { fields = {}, content = Buffer.from(JSON.stringify(fields)), settings } = this.manifest;
    if (settings) return settings;
    const read = new Fields(this.#declaration(quietly), ["runner", "enabled"]);
    return {
      runner: read.string("runner")?.toLowerCase(),
      enabled: read.boolean("enabled"),
      secrets: claimedSecrets(content),
    };
  }

  /** The tools of its plan, with what the manifest says of each. */
  get plannedTools(): PlannedTool[] {
    const tools = this.#plan?.tools ?? [];
    const settings = readToolSettings(this.#declaration(quietly), tools);
    return tools.map((tool, index) => ({ ...tool, ...settings[index] }));
  }

  /** The tools that it opened, with what the manifest says of each, which a runner need not know. */
  withSettings(tools: readonly Tool[]): Tool[] {
    const named = tools.map(({ definition: { name }, at }) => ({ name, at }));
    const settings = readToolSettings(this.#declaration(this.#reportOnce), named);
    return tools.map((tool, index) => overlay(tool, settings[index] ?? {}));
  }

  /** What to say when it fails, if it seems to lack its dependencies. */
  adviceToInstall(): string | undefined {
    return this.origin.format === "tools.json" ? adviceToInstall(this) : undefined;
  }

  locate(problem: Problem): Note {
    const { code, message } = problem;
    return this.manifest.locate?.(problem) ?? { level: "error", code, message, set: this.name, file: this.file };
  }

  readonly report = (problem: Problem): void => {
    (problem.level === "advice" ? this.advice : this.notes).push(this.locate(problem));
  };

  /** Runs a runner's step so that a refusal always has a note, and a throw costs only this set. */
  async guard<T>(step: () => T | undefined | Promise<T | undefined>): Promise<T | undefined> {
    let message = "Its runner refused it, and gave no reason.";
    try {
      const result = await step();
      const advice = !result && this.#plan && this.adviceToInstall();
      if (advice) this.report({ level: "warning", code: "not-installed", message: advice });
      if (result || errorsIn(this.notes).length > 0) return result;
    } catch (error) {
      message = `Its runner failed: ${messageOf(error)}`;
    }
    this.report({ level: "error", code: "runner-failed", message });
    return undefined;
  }

  #declaration(report: Declaration["report"]): Declaration {
    return { name: this.name, file: this.file, fields: this.manifest.fields ?? {}, report };
  }

  /** For keys that the runner may have read too. */
  readonly #reportOnce = (problem: Problem): void => {
    const { line, column } = this.locate(problem);
    const isSame = (note: Note): boolean => note.code === problem.code && note.line === line && note.column === column;
    if (!this.notes.some(isSame) && !this.advice.some(isSame)) this.report(problem);
  };

  #sandboxFor({ confinement, permissions }: Plan, { sandboxRequired }: PlanningContext): PlannedSet["sandbox"] {
    const asked = askedSandbox({ ...this.#declaration(this.#reportOnce), sandboxRequired });
    return asked || confinement === "sandbox"
      ? { ...asked, permissions: permissions ?? asked?.permissions }
      : undefined;
  }

  /** A stand-in needs the host to carry every request. */
  #whyHostsUnenforced(): string | undefined {
    const bound = this.secrets.find(({ hosts }) => hosts);
    if (!bound || !this.#plan || this.#plan.sendsSecrets || this.#plan.confinement === "isolate") return undefined;
    const lead = `Nothing could hold ${bound.name} to its "hosts", because`;
    if (!this.sandbox) return `${lead} this set is not confined. Add "sandbox": true, or remove "hosts".`;
    if (this.sandbox.permissions?.network !== "*") return undefined;
    return `${lead} "network": ["*"] bypasses the sandbox's proxy. List hosts or "*:443" there, or remove "hosts".`;
  }

  async #askRunner(context: PlanningContext): Promise<Plan | undefined> {
    const { home, runners, pluginRunners, sandboxRequired, signIns } = context;
    const { name, source, directory, file, report, secrets } = this;
    const { fields, settings } = this.manifest;
    if (!fields || !settings) return undefined;
    const { format } = this.origin;
    const runner = runnerFor(runners, format, settings.runner);
    if (!runner) {
      const message = unknownKindMessage(runners, format, settings.runner);
      const at = [format === "tools.toml" ? "executor" : "runner"];
      report({ level: "error", code: "unknown-runner", message, at });
      return undefined;
    }
    this.hasPluginRunner = pluginRunners?.includes(runner) ?? false;
    const cacheDirectory = path.join(home, "cache", runner.kind);
    const set = { name, file, fields, report, source, directory, cacheDirectory, secrets, sandboxRequired, signIns };
    return this.guard(async () => {
      const plan = await runner.plan(set);
      if (plan) checkPlan(plan);
      return plan;
    });
  }
}

/** For faults that have been reported already. */
function quietly(): void {}

/** A tool may be an instance of a class, whose methods must still run on that instance. */
function overlay(tool: Tool, settings: object): Tool {
  const isSame = ([key, value]: [string, unknown]): boolean => String(Reflect.get(tool, key)) === String(value);
  if (Object.entries(settings).every(isSame)) return tool;
  return new Proxy({} as Tool, {
    get(_, key) {
      const value: unknown = Reflect.get(Object.hasOwn(settings, key) ? settings : tool, key);
      return typeof value === "function" ? value.bind(tool) : value;
    },
  });
}
