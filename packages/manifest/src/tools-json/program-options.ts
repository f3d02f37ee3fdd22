import type { Fields } from "../fields.ts";
import { isVariableName } from "../names.ts";
import { quoteIfNeeded } from "../text/quote.ts";
import { adviseOnPlaces } from "./places.ts";

/** Where and with what a program runs. */
export interface ProgramOptions {
  /** As written, with any `{{crystal.…}}` still to be replaced. */
  readonly env: Readonly<Record<string, string>>;
  /** As written, from the workspace. Whether it stays inside shows only once it is resolved, at the call. */
  readonly cwd?: string;
  /** Folders, from the workspace, to search before `PATH`. */
  readonly workspacePath?: readonly string[];
}

/** @internal */
export const PROGRAM_KEYS = ["env", "cwd", "workspacePath"] as const;

const LEAVES_WORKSPACE = /^[/\\~]|(^|[/\\])\.\.([/\\]|$)/;

/** Reads `PROGRAM_KEYS`. A wrong value is ignored with a warning. @internal */
export function readProgramOptions(fields: Fields): ProgramOptions {
  const lenient = fields.lenient();
  return {
    env: Object.fromEntries(readEnv(lenient)),
    cwd: readCwd(lenient),
    workspacePath: readWorkspacePath(lenient),
  };
}

/** Phrases for `Plan.summary`, each to follow the name of what runs. @internal */
export function describeProgramOptions({ env, cwd, workspacePath = [] }: ProgramOptions): string[] {
  const variables = Object.entries(env).map(([name, value]) => `${quoteIfNeeded(name)}=${quoteIfNeeded(value)}`);
  const folders = workspacePath.map(quoteIfNeeded).join(", ");
  return [
    ...(cwd === undefined ? [] : [`starts in ${quoteIfNeeded(cwd)}`]),
    ...(variables.length > 0 ? [`sets ${variables.join(" ")}`] : []),
    ...(folders ? [`looks for programs in the workspace's ${folders} first; trust does not pin what is there`] : []),
  ];
}

function readEnv(fields: Fields): [string, string][] {
  return Object.entries(fields.object("env") ?? {}).flatMap(([name, value]): [string, string][] => {
    const at = fields.at("env", name);
    if (value === null) return [];
    if (typeof value === "string" && /\$\{\w|\{\{env\./.test(value)) {
      const message = `This is set as written. To pass on one of the host's variables, name it in "secrets".`;
      fields.report({ level: "advice", code: "literal-value", message, at });
    }
    if (typeof value === "string") adviseOnPlaces(fields, at, value);
    if (typeof value === "string" && value.startsWith("~/")) {
      const message = "~ is not expanded here. Write {{crystal.userHome}} in its place, or give an absolute path.";
      fields.report({ level: "advice", code: "literal-value", message, at });
    }
    if (!isVariableName(name)) fields.error(at, "wrong-value", "This is not the name of a variable.");
    else if (/^CRYSTAL_/i.test(name)) fields.error(at, "wrong-value", "Names that start with CRYSTAL_ are the host's.");
    else if (typeof value !== "string") fields.wrongType(at, "a string, in quotes", value);
    else if (value.includes("\0")) fields.error(at, "wrong-value", "A variable cannot hold a NUL character.");
    else return [[name, value]];
    return [];
  });
}

function readCwd(fields: Fields): string | undefined {
  const cwd = fields.matching("cwd", 'a folder of the workspace, such as "web"', isPath);
  if (cwd !== undefined && LEAVES_WORKSPACE.test(cwd)) {
    const message = "A call fails unless this is inside the workspace. Write a path that starts there.";
    fields.report({ level: "advice", code: "outside-workspace", message, at: fields.at("cwd") });
  }
  return cwd;
}

function readWorkspacePath(fields: Fields): string[] | undefined {
  return fields.strings("workspacePath")?.filter((folder, index) => {
    // A colon or a semicolon would split the folder in two once it is in PATH.
    if (isPath(folder) && !LEAVES_WORKSPACE.test(folder) && !/[:;]/.test(folder)) return true;
    const expected = 'a folder of the workspace, such as "node_modules/.bin"';
    fields.wrongType(fields.at("workspacePath", index), expected, folder);
    return false;
  });
}

function isPath(value: unknown): value is string {
  return typeof value === "string" && value !== "" && !value.includes("\0");
}
