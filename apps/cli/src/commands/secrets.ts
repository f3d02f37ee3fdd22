import path from "node:path";
import { buffer } from "node:stream/consumers";
import { isInside, realLocation } from "@crystal-tools/files";
import { HostError } from "@crystal-tools/host";
import { didYouMean, visible } from "@crystal-tools/manifest";
import { isVariableName } from "@crystal-tools/manifest/internal";
import { whyUnrunnable } from "@crystal-tools/process";
import { findInstalled, type Installation, openInstallation } from "@crystal-tools/sets/internal";
import { type SecretSource, SecretStore, secretIn } from "@crystal-tools/store/internal";
import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import type { Output } from "../output/output.ts";
import { type Column, formatTable } from "../output/table.ts";
import { readHidden } from "../terminal/hidden-input.ts";
import { registryOptions } from "../wiring/registry.ts";

const USAGE = "Usage: crystal-tools secrets list|set NAME [-- PROGRAM ARGS...]|remove NAME";

interface Listed {
  readonly name: string;
  readonly source: "environment" | "store" | "command" | "missing";
  readonly sets: readonly string[];
}

const COLUMNS: readonly Column<Listed>[] = [
  { title: "Name", cell: ({ name }) => name, style: () => "cyan" },
  { title: "Source", cell: ({ source }) => source },
  { title: "Sets", cell: ({ sets }) => sets.join(", ") },
];

/** No message repeats a word that could be a value typed in the wrong place. */
export async function run({ operands, afterDashes, options, out }: Invocation): Promise<ExitCode> {
  const [action = "list", name, ...command] = operands;
  const isOverfull = action === "remove" && (command.length > 0 || name?.includes("="));
  if ((action === "list") !== (name === undefined) || isOverfull) {
    throw new UsageError(`secrets ${action} takes ${action === "list" ? "no" : "one"} name.`, USAGE);
  }
  if (action === "set" && (!isVariableName(name ?? "") || command.length > (afterDashes ?? 0))) {
    const how = "Run crystal-tools secrets set NAME, and type the value or pipe it in. A command goes after --.";
    throw new UsageError(
      "secrets set takes only a variable's name. A value is never an argument, where other programs and your history would see it.",
      how,
    );
  }
  if (action === "set" && afterDashes === 0) throw new UsageError("secrets set needs a program after --.", USAGE);

  const installation = openInstallation(await registryOptions(options));
  const store = new SecretStore(installation.home);
  if (name === undefined) await list(store, installation, out);
  else if (action === "remove") await remove(store, name, out);
  else {
    const source = command.length > 0 ? commandOf(command, installation, out) : await readValue(name);
    if (!source) return EXIT.cancelled;
    await set(store, name, source, out);
  }
  return EXIT.done;
}

async function list(store: SecretStore, installation: Installation, out: Output): Promise<void> {
  const { secrets: stored, notes } = store.list();
  const declared = (await findInstalled(installation)).sets.flatMap(({ planned }) =>
    planned.settings ? planned.secrets.map(({ from }) => ({ name: from, set: planned.name })) : [],
  );
  const names = [...new Set([...stored, ...declared].map(({ name }) => name))].sort();
  const secrets = names.map((name): Listed => {
    const entry = stored.findLast((secret) => secret.name === name);
    const sets = [...new Set(declared.flatMap((use) => (use.name === name ? use.set : [])))];
    return { name, source: process.env[name] ? "environment" : entry ? kindOf(entry) : "missing", sets };
  });
  out.notes(notes);
  out.result({ secrets }, () => formatTable(out, COLUMNS, secrets));
  if (secrets.length === 0) out.hint("No secret is stored or declared. Store one: crystal-tools secrets set NAME");
}

async function set(store: SecretStore, name: string, source: SecretSource, out: Output): Promise<void> {
  out.notes(await store.set(name, source));
  const what = "command" in source ? `the command for ${name}` : name;
  out.result({ name, source: kindOf(source) }, () => visible(`Stored ${what}.`));
  if ("value" in source && /^\s|\s$/.test(source.value)) {
    out.hint("The value starts or ends with a space or a line break. If that is a slip, set it again.");
  }
  if (process.env[name]) out.hint(`${name} is also set in your environment, which comes first.`);
}

async function remove(store: SecretStore, name: string, out: Output): Promise<void> {
  const notes = await store.remove(name);
  if (!notes) {
    const names = store.list().secrets.map((secret) => secret.name);
    throw new HostError("not-found", `No secret named "${name}" is stored.${didYouMean(name, names)}`);
  }
  out.notes(notes);
  out.result({ removed: name }, () => visible(`Removed ${name}.`));
}

async function readValue(name: string): Promise<SecretSource | undefined> {
  if (!process.stdin.isTTY) return { value: secretIn(await buffer(process.stdin)) };
  const value = await readHidden(visible(`Value of ${name} (hidden): `));
  return value === undefined ? undefined : { value };
}

/** It will run in the home, so a relative path to the program is resolved now. */
function commandOf([word = "", ...args]: readonly string[], { places }: Installation, out: Output): SecretSource {
  const program = path.basename(word) === word ? word : path.resolve(word);
  const why = whyUnrunnable({ program }, { workspaceRoot: places.home });
  if (why && /\s/.test(word) && args.length === 0) {
    const how = "Leave the quotes out, or for a pipeline write: -- sh -c 'COMMAND'";
    throw new UsageError(
      "The command runs with no shell, so its program and each argument must be separate words.",
      how,
    );
  }
  const warn = (code: string, message: string): void => out.notes([{ level: "warning", code, message }]);
  if (why) warn("missing-program", `The program after -- cannot start: ${why}. A value does not go there.`);
  if (path.isAbsolute(program) && isInside(places.workspace, realLocation(program))) {
    const risk = "This program will run outside the sandbox, and tools can change the workspace. Keep it elsewhere.";
    warn("command-in-workspace", risk);
  }
  return { command: [program, ...args] };
}

function kindOf(source: SecretSource): "store" | "command" {
  return "command" in source ? "command" : "store";
}
