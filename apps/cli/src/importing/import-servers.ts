import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { HostError } from "@crystal-tools/host";
import { setsForImport } from "@crystal-tools/installer/internal";
import { writeSchemas } from "@crystal-tools/installer/internal/schemas";
import type { Invocation } from "../command-line/command.ts";
import type { Options } from "../command-line/options.ts";
import { UsageError } from "../errors.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { nextCommand, type Step } from "../scaffold/next-command.ts";
import { DISCOVERY_IS_OFF } from "../views/sets.ts";
import { registryFor } from "../wiring/registry.ts";
import { readInput } from "./read-input.ts";
import { describeImport, type WrittenSet, writeSet } from "./write-set.ts";

type WrittenServer = WrittenSet & { readonly secrets: readonly string[]; readonly transport: "stdio" | "http" };

/** `import mcp`: a set for each server of a client's configuration. One that cannot be written holds up no other. */
export async function importServers(file: string, { options, out }: Invocation): Promise<ExitCode> {
  const foreign = (["name", "only", "base-url"] as const).find((name) => options[name] !== undefined);
  if (foreign) throw new UsageError(`--${foreign} is for import openapi. Each server's set is named after it.`);

  const { source = "project" } = options;
  const registry = await registryFor(options);
  const content = await readInput(file);
  const { servers, notes: found } = setsForImport(content, path.resolve(file), registry.workspace, options.sandbox);
  const notes: Note[] = [...found];
  const written: WrittenServer[] = [];
  for (const { name, manifest, secrets } of servers) {
    try {
      const set = writeSet(registry, source, name, manifest);
      written.push({ ...set, secrets, transport: "command" in manifest ? "stdio" : "http" });
    } catch (error) {
      if (!(error instanceof HostError)) throw error;
      notes.push({ level: "error", code: error.code, message: error.message, set: name });
    }
  }

  if (written.length > 0) out.notes(writeSchemas(registry.treePath(source)));
  out.notes(notes, { quotes: false });
  out.result({ sets: written }, () => describeImport(out, written, nextSteps(written, options)));
  if (!registry.config.externalTools) out.hint(DISCOVERY_IS_OFF);
  return notes.some(({ level }) => level === "error") ? EXIT.failed : EXIT.done;
}

function nextSteps(sets: readonly WrittenServer[], options: Options): Step[] {
  const names = sets.map(({ directory }) => directory).join(" ");
  const secrets = [...new Set(sets.flatMap((set) => set.secrets))].join(", ");
  const isHome = sets.some(({ source }) => source === "home");
  const steps: Step[] = [];
  if (secrets) steps.push(["Set", `${secrets} in your environment. No secret's value was copied.`]);
  if (!options.sandbox && sets.some((set) => set.transport === "stdio")) {
    steps.push(["Confine", 'Add "sandbox": true to the tools.json of each program.']);
  }
  steps.push(["Pin", nextCommand(`pin ${names}${isHome ? " --source home" : ""}`, options)]);
  if (!isHome) steps.push(["Trust", nextCommand(`trust ${names}`, options)]);
  return steps;
}
