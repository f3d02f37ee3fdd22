import type { Declaration, JsonValue } from "@crystal-tools/contract/runner";
import { describeValue } from "@crystal-tools/schema";
import { Fields } from "../fields.ts";
import { isToolName, TOOL_NAME_RULE } from "../names.ts";
import { CONFINEMENT_KEYS } from "./confinement.ts";
import { readToolName } from "./definition.ts";
import { type CommandWord, type ExecTool, readCommand, readToolBody, TOOL_BODY_KEYS } from "./exec-set-tool.ts";
import { PROGRAM_KEYS, type ProgramOptions, readProgramOptions } from "./program-options.ts";
import { RESULT_KEYS, readCatalogs, readOwnSettings } from "./settings.ts";

const COMMON_KEYS = ["command", "outputSchema", "progress", ...TOOL_BODY_KEYS, ...PROGRAM_KEYS] as const;
const ROOT_KEYS = ["stdin", "tools", ...COMMON_KEYS] as const;
const TOOL_KEYS = ["name", "approval", "timeoutSeconds", ...RESULT_KEYS, ...COMMON_KEYS] as const;
const SET_ONLY_KEYS = ["enabled", "stdin", "applyDefaults", ...CONFINEMENT_KEYS];
/** Each tool has the set's command as its own, so a small file could otherwise spell out gigabytes. */
const MAX_REPEATED_COMMAND = 16 * 2 ** 20;

type Root = Fields<(typeof ROOT_KEYS)[number]>;

/** What the root gives each of its tools. `prefix` is absent when it is wrong, and has been reported. */
interface Shared {
  readonly prefix: readonly CommandWord[] | undefined;
  readonly stdin: boolean;
  readonly progress: ExecTool["progress"];
  readonly setOptions: ProgramOptions;
  readonly appliesDefaults: boolean;
}

/**
 * Reads the tools of an exec set, whether it has a `tools` array or is the shorthand for one tool. Gives nothing if
 * the set must be skipped. A tool whose own `catalogs` are wrong is reported and left out.
 */
export function readExecSet(declaration: Declaration): readonly ExecTool[] | undefined {
  const root = new Fields(declaration, ROOT_KEYS);
  const shared = {
    prefix: readCommand(root),
    stdin: root.boolean("stdin") ?? true,
    progress: readProgress(root),
    setOptions: readProgramOptions(root),
    appliesDefaults: root.peek("applyDefaults") === true,
  };
  adviseAgainstModuleKeys(root);
  const tools = root.has("tools") ? readTools(root, shared) : readShorthand(root, shared, declaration.name);
  return root.failed ? undefined : tools;
}

function readShorthand(root: Root, { prefix, appliesDefaults, ...inherited }: Shared, name: string): ExecTool[] {
  if (!isToolName(name)) {
    const fix = 'Rename the directory, or name the tool in a "tools" array.';
    root.error([], "bad-name", `The tool would be named ${describeValue(name)}. ${TOOL_NAME_RULE} ${fix}`);
  }
  const command = joinCommand(root, prefix, []);
  const body = readToolBody(root, appliesDefaults);
  return body && command ? [{ name, at: [], command, ...inherited, ...body }] : [];
}

function readTools(root: Root, shared: Shared): ExecTool[] {
  const misplaced = 'Beside a "tools" array this field belongs to no tool. Move it into one.';
  for (const key of TOOL_BODY_KEYS.filter((key) => root.has(key))) root.error(root.at(key), "mixed-forms", misplaced);
  if (root.has("outputSchema")) root.lenient().error(root.at("outputSchema"), "mixed-forms", misplaced);
  const entries = root.array("tools");
  if (entries?.length === 0) root.error(root.at("tools"), "wrong-value", "The array is empty. Add a tool.");
  const prefixLength = shared.prefix?.reduce((length, { text }) => length + text.length + 1, 0) ?? 0;
  if (prefixLength * (entries?.length ?? 0) > MAX_REPEATED_COMMAND) {
    const message = "Repeated for each tool, it is over the limit of 16 MiB. Move its text into a script.";
    root.error(root.at("command"), "wrong-value", message);
    return [];
  }
  const names = new Set<string>();
  return entries?.flatMap((entry, index) => readTool(root, index, entry, shared, names) ?? []) ?? [];
}

function readTool(
  root: Root,
  index: number,
  entry: JsonValue,
  { prefix, appliesDefaults, ...inherited }: Shared,
  names: Set<string>,
): ExecTool | undefined {
  const at = root.at("tools", index);
  const fields = root.nested(at, entry, TOOL_KEYS);
  if (!fields) return undefined;
  const name = readToolName(fields, names);
  fields.tool = name;
  const command = joinCommand(fields, prefix, readCommand(fields));
  const body = readToolBody(fields, appliesDefaults);
  const own = {
    ...readOwnSettings(fields),
    options: readProgramOptions(fields),
    progress: readProgress(fields) ?? inherited.progress,
  };
  const setOnly = "Ignored in a tool. Move it to the root, where it applies to the whole set.";
  fields.adviseAgainst(SET_ONLY_KEYS, "set-only-key", setOnly);
  adviseAgainstModuleKeys(fields);

  const placement = root.nested(at, entry, ["catalogs"], { separate: true, tool: name });
  const catalogs = placement && readCatalogs(placement);
  if (!name || !command || !body || placement?.failed) return undefined;
  return { name, at, command, catalogs, ...inherited, ...own, ...body };
}

function readProgress(fields: Fields): ExecTool["progress"] {
  return fields.lenient().choice("progress", ["stdout", "stderr"]);
}

function adviseAgainstModuleKeys(fields: Fields): void {
  const message = 'Ignored: only a module set has this. To confine a program, give the set "sandbox": true.';
  fields.adviseAgainst(["isolation", "memoryMb"], "no-protection", message);
}

function joinCommand(
  fields: Fields,
  prefix: readonly CommandWord[] | undefined,
  suffix: readonly CommandWord[] | undefined,
): CommandWord[] | undefined {
  if (!prefix || !suffix) return undefined;
  const command = [...prefix, ...suffix];
  if (command[0]?.text.trim()) return command;
  const message = 'Name the program to run, as in "command": ["python3", "./tool.py"].';
  return fields.error(command[0]?.at ?? fields.at("command"), "missing-field", message);
}
