import path from "node:path";
import { HostError, RESERVED_NAMES, type Registry } from "@crystal-tools/host";
import { writeSchemas } from "@crystal-tools/installer/internal/schemas";
import { isSetName, SET_NAME_RULE, visible } from "@crystal-tools/manifest";
import { checkSandbox } from "@crystal-tools/process";
import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import { shortPath } from "../output/short-path.ts";
import { formatNextSteps, nextCommand } from "../scaffold/next-command.ts";
import { starterSet } from "../scaffold/starter-set.ts";
import { writeNewFolder } from "../scaffold/write-folder.ts";
import { DISCOVERY_IS_OFF } from "../views/sets.ts";
import { registryFor } from "../wiring/registry.ts";

export async function run({ operands: [directory = ""], options, out }: Invocation): Promise<void> {
  const { template = "module", source = "project" } = options;
  if (!isSetName(directory)) throw new UsageError(`"${directory}" cannot name a set. ${SET_NAME_RULE}`);
  const tool = directory.replaceAll(".", "_");
  if (RESERVED_NAMES.has(tool)) throw new UsageError(`"${tool}" is reserved for a built-in tool. Choose another name.`);

  const registry = await registryFor(options);
  const folder = path.join(registry.treePath(source), directory);
  const isScript = template !== "module";
  const sandboxed = isScript && (await checkSandbox(registry.config.crystalTools.sandbox?.backend)).ok;
  const { entry, files } = await starterSet(template, tool, sandboxed);
  writeNewFolder(folder, files);
  out.notes(writeSchemas(path.dirname(folder)));

  // There is no project tree when the workspace's .crystal is the home.
  const twins = (await registry.sets()).sets.filter((set) => set.directory === directory);
  const trusted = source === "project" && twins.some((set) => set.source === "project");
  if (trusted) await trustNewSet(registry, directory);

  const command = (words: string): string => nextCommand(words, options);
  const document = { directory, source: trusted ? source : "home", path: folder, template, tool, trusted, sandboxed };
  out.result({ ...document, files: Object.keys(files) }, () => {
    const steps = formatNextSteps(out, [
      ["Edit", shortPath(path.join(folder, entry))],
      ["Test", command(`test ${directory}${twins.length > 1 ? ` --source ${source}` : ""}`)],
      ["Call", command(`call ${tool} name=World`)],
    ]);
    const kind = sandboxed ? `sandboxed ${template}` : template;
    return `Made the ${kind} set ${out.stdout.paint("cyan", directory)} in ${visible(shortPath(folder))}\n\n${steps}`;
  });
  if (isScript && !sandboxed) {
    out.hint("No sandbox works here, so the set is not confined. See why: crystal-tools doctor");
  }
  if (twins.length > 1) out.hint(`In this workspace, the project set ${directory} hides the home set of that name.`);
  if (!registry.config.externalTools) out.hint(DISCOVERY_IS_OFF);
}

async function trustNewSet(registry: Registry, directory: string): Promise<void> {
  try {
    await registry.trust([directory], { follow: true });
  } catch (cause) {
    if (!(cause instanceof HostError)) throw cause;
    const message = `${cause.message}\nThe set was made, but is not trusted. To trust it: crystal-tools trust ${directory} --follow`;
    throw new HostError(cause.code, message, { notes: cause.notes, cause });
  }
}
