import path from "node:path";
import type { Declaration, Note, Plan, Problem, Runner, SetSource } from "@crystal-tools/contract/runner";
import { messageOf } from "@crystal-tools/files";
import { Fields, type SetSettings } from "@crystal-tools/manifest";
import { errorsIn } from "@crystal-tools/store";
import { runnerFor, unknownKindMessage } from "./runners.ts";
import { SetDigest } from "./set-digest.ts";

export interface PlanningContext {
  readonly home: string;
  readonly runners: readonly Runner[];
  readonly sandboxRequired: boolean;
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
  readonly manifest: Manifest;
  readonly notes: Note[];
  /** Warnings that only validation shows. */
  readonly advice: Note[];
  readonly digest: SetDigest;
  #plan: Plan | undefined;

  private constructor({ name, source, directory, file }: SetLocation, manifest: Manifest) {
    this.name = name;
    this.source = source;
    this.directory = directory;
    this.file = file;
    this.manifest = manifest;
    this.notes = [...(manifest.notes ?? [])];
    this.advice = [...(manifest.advice ?? [])];
    this.digest = new SetDigest(name, directory, async () => (await this.#plan?.files?.()) ?? []);
  }

  /** Hands the manifest to its runner, if it could be read. */
  static async create(location: SetLocation, manifest: Manifest, context: PlanningContext): Promise<PlannedSet> {
    const set = new PlannedSet(location, manifest);
    set.#plan = await set.#askRunner(context);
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
    const { fields, settings } = this.manifest;
    if (settings || !fields) return settings ?? {};
    // Its faults have been reported already.
    const read = new Fields({ name: this.name, file: this.file, fields, report() {} }, [
      "runner",
      "enabled",
      "secrets",
    ]);
    return {
      runner: read.string("runner")?.toLowerCase(),
      enabled: read.boolean("enabled"),
      secrets: read.strings("secrets"),
    };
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
      if (result || errorsIn(this.notes).length > 0) return result;
    } catch (error) {
      message = `Its runner failed: ${messageOf(error)}`;
    }
    this.report({ level: "error", code: "runner-failed", message });
    return undefined;
  }

  async #askRunner({ home, runners, sandboxRequired }: PlanningContext): Promise<Plan | undefined> {
    const { name, source, directory, file, report } = this;
    const { fields, settings } = this.manifest;
    if (!fields || !settings) return undefined;
    const [format, key] =
      source === "dynamic" ? (["tools.toml", "executor"] as const) : (["tools.json", "runner"] as const);
    const runner = runnerFor(runners, format, settings.runner);
    if (!runner) {
      const message = unknownKindMessage(runners, format, settings.runner);
      report({ level: "error", code: "unknown-runner", message, at: [key] });
      return undefined;
    }
    const cacheDirectory = path.join(home, "cache", runner.kind);
    return this.guard(() =>
      runner.plan({ name, file, fields, report, source, directory, cacheDirectory, sandboxRequired }),
    );
  }
}
