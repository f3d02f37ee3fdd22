import path from "node:path";
import type { Declaration, Note, Plan, Problem, Runner, SetSource } from "@crystal-tools/contract/runner";
import type { Report, SetSettings } from "@crystal-tools/manifest";
import { digester, errorsIn, HostError, messageOf } from "@crystal-tools/store";
import { runnerFor, unknownKindMessage } from "./runners.ts";

export interface PlanningContext {
  readonly home: string;
  readonly runners: readonly Runner[];
}

/** A set, or one dynamic tool, as far as it can be known without running its code. */
export class PlannedSet {
  readonly name: string;
  readonly source: SetSource["source"];
  readonly directory: string;
  readonly file: string;
  readonly notes: Note[] = [];
  /** Warnings that only validation shows. */
  readonly advice: Note[] = [];
  declaration: Declaration | undefined;
  settings: SetSettings | undefined;
  /** Absent when the set is refused, and then `notes` say why. */
  plan: Plan | undefined;
  /** Of a dynamic tool, even a broken one. */
  description: string | undefined;
  /** The bytes of a `tools.json`, as they were planned. */
  content: Buffer | undefined;
  #digestOf: ((files: readonly string[]) => string) | undefined;
  #last: { readonly files: readonly string[]; readonly digest: string } | undefined;

  constructor({ name, source, directory, file }: Pick<PlannedSet, "name" | "source" | "directory" | "file">) {
    this.name = name;
    this.source = source;
    this.directory = directory;
    this.file = file;
  }

  readonly collect: Report = (note, advice) => {
    (advice ? this.advice : this.notes).push(note);
  };

  /** Locates the problem in the manifest, if that could be read. */
  report(problem: Problem): void {
    if (this.declaration) return this.declaration.report(problem);
    this.notes.push({ level: "error", code: problem.code, message: problem.message, set: this.name, file: this.file });
  }

  /** Like `report`, but hands the note over: it is about one catalog, and the set may outlive that. */
  locate(problem: Problem): Note {
    this.report(problem);
    return this.notes.pop() as Note;
  }

  async planWith({ home, runners }: PlanningContext): Promise<void> {
    const { declaration, settings, source, directory } = this;
    if (!declaration || !settings) return;
    const [format, key] =
      source === "dynamic" ? (["tools.toml", "executor"] as const) : (["tools.json", "runner"] as const);
    const runner = runnerFor(runners, format, settings.runner);
    if (!runner) {
      const message = unknownKindMessage(runners, format, settings.runner);
      return this.report({ level: "error", code: "unknown-runner", message, at: [key] });
    }
    const cacheDirectory = path.join(home, "cache", runner.kind);
    this.plan = await this.guard(() => runner.plan({ ...declaration, source, directory, cacheDirectory }));
  }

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

  /** Of the set's files as they are now. */
  async digest(): Promise<string> {
    try {
      const digestOf = (this.#digestOf ??= digester(this.directory));
      if (this.#last && digestOf(this.#last.files) === this.#last.digest) return this.#last.digest;
      // Finding the files can take a compile, but once one has changed it may name others.
      const files = (await this.plan?.files?.()) ?? [];
      this.#last = { files, digest: digestOf(files) };
      return this.#last.digest;
    } catch (cause) {
      throw new HostError("not-changed", `The files of the set "${this.name}" cannot be pinned: ${messageOf(cause)}`, {
        cause,
      });
    }
  }
}
