import path from "node:path";
import { withoutUrlCredentials } from "@crystal-tools/installer/internal";
import { writeSchemas } from "@crystal-tools/installer/internal/schemas";
import { isSetName, SET_NAME_RULE, visible } from "@crystal-tools/manifest";
import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { withoutCredentials } from "../output/safe-text.ts";
import { shortPath } from "../output/short-path.ts";
import { nextCommand, type Step } from "../scaffold/next-command.ts";
import { DISCOVERY_IS_OFF } from "../views/sets.ts";
import { registryFor } from "../wiring/registry.ts";
import { importOpenApi } from "./openapi/import.ts";
import { readInput } from "./read-input.ts";
import { describeImport, freeFolder, writeSet } from "./write-set.ts";

const LOGIN_LEFT_OUT =
  'The user and password in --base-url were left out. In "baseUrl", write USER:{{env.NAME}}@ before the host, and list NAME in "secrets".';

/** `import openapi`: one HTTP set from a document. */
export async function importApi(given: string, { options, out }: Invocation): Promise<ExitCode> {
  const { name, only = [], source = "project" } = options;
  if (name === undefined) {
    throw new UsageError(
      "import openapi needs a name for the set.",
      "Usage: crystal-tools import openapi FILE --name NAME",
    );
  }
  if (!isSetName(name)) throw new UsageError(`"${name}" cannot name a set. ${SET_NAME_RULE}`);

  const registry = await registryFor(options);
  freeFolder(registry, source, name);
  const file = path.resolve(given);
  const written = options["base-url"];
  const baseUrl = written && withoutUrlCredentials(written);
  const imported = importOpenApi({ file, content: await readInput(given), name, only, baseUrl });
  if (imported.kind === "unreadable") {
    out.notes([imported.note]);
    out.result({ sets: [] });
    return EXIT.failed;
  }
  if (imported.kind === "usage") {
    const [message = "", ...choices] = imported.lines;
    // JSON has no hints, so there the choices belong to the message.
    if (out.format === "json") throw new UsageError(imported.lines.join("\n"));
    throw new UsageError(message, choices.join("\n"));
  }

  const set = writeSet(registry, source, name, imported.manifest);
  out.notes(writeSchemas(registry.treePath(source)));
  const steps: Step[] = [["Read", shortPath(path.join(set.path, "tools.json"))]];
  if (set.source === "project") steps.push(["Trust", nextCommand(`trust ${name}`, options)]);
  const warnings = imported.warnings.map(withoutCredentials);
  if (baseUrl !== written) warnings.push(LOGIN_LEFT_OUT);
  const summary = imported.lines;
  out.notes(warnings.map((message) => ({ level: "warning", code: "import", message, file })));
  out.result({ sets: [{ ...set, summary }] }, () =>
    [...summary.map((line) => visible(line)), describeImport(out, [set], steps)].join("\n"),
  );
  if (!registry.config.externalTools) out.hint(DISCOVERY_IS_OFF);
  return EXIT.done;
}
