import path from "node:path";
import type { FieldPath } from "@crystal-tools/contract/runner";
import type { Fields } from "@crystal-tools/manifest";
import {
  type Converted,
  type Entries,
  isSystemVariable,
  privateEntries,
  repeatsValue,
  seemsSecret,
  warn,
} from "./secrets.ts";

/** What clients write for the project's folder, which is where a set's server starts. */
const WORKSPACE = /^\$\{(workspaceFolder|workspaceRoot|CLAUDE_PROJECT_DIR(:-\.)?)\}/;

/** A server that the client starts. Gives nothing for one that is not to be imported. */
export function convertProgram(fields: Fields, workspace: string): Converted | undefined {
  fields.require("command", 'A server has either a "command" or a "url".');
  const program = fields.string("command");
  const args = readArgs(fields);
  if (!program?.trim()) {
    return program === undefined ? undefined : fields.error(fields.at("command"), "wrong-value", "Name a program.");
  }

  // Some clients take a whole command line here.
  const isLine = args.length === 0 && !path.isAbsolute(program) && !/["']/.test(program);
  const head = isLine ? program.trim().split(/\s+/) : [program];
  const words = [...head, ...args].map((word) => word.replace(WORKSPACE, "."));
  if (words.includes("serve") && words.some((word) => /(^|[/\\])crystal-tools(@[^/]*|\.[cm]?js)?$/.test(word))) {
    return warn(fields, fields.at(), "own-server", "Skipped. It is crystal-tools itself.");
  }
  const variables = privateEntries(fields, "env");
  for (const [index, word] of words.entries()) {
    const at = index < head.length ? fields.at("command") : fields.at("args", index - head.length);
    warnOfWord(fields, at, word, seemsSecret(word, words[index - 1]) || repeatsValue(word, variables));
  }

  const secrets = readVariableNames(fields, variables);
  const cwd = readCwd(fields, workspace);
  return { ...placeProgram(words, workspace, cwd), ...(cwd && { cwd }), ...(secrets.length > 0 && { secrets }) };
}

function readArgs(fields: Fields): readonly string[] {
  const args = fields.raw("args") ?? [];
  if (Array.isArray(args) && args.every((word) => typeof word !== "object")) return args.map(String);
  fields.error(fields.at("args"), "wrong-type", "Write an array of strings.");
  return [];
}

function warnOfWord(fields: Fields, at: FieldPath, word: string, holdsSecret: boolean): void {
  if (holdsSecret) {
    const message = "This seems to hold a secret, and was copied. Before you commit the set, give it to the server";
    warn(fields, at, "possible-secret", `${message} through a variable that "secrets" names.`);
  } else if (/\$\{|^~\//.test(word)) {
    warn(fields, at, "not-expanded", "Nothing is expanded in a set's command. Write the value out in its tools.json.");
  }
}

/** A relative program was the project's, while in a manifest it would be the set's own. */
function placeProgram([program = "", ...args]: string[], workspace: string, cwd = "."): Converted {
  if (path.isAbsolute(program) || !program.includes("/") || /^[~$]/.test(program)) {
    return { command: [program, ...args] };
  }
  const folder = path.join(cwd, path.dirname(program));
  // `workspacePath` would ignore a folder outside the workspace, and a program of that name on PATH would run instead.
  if (folder.split(path.sep)[0] === "..") return { command: [path.resolve(workspace, cwd, program), ...args] };
  return { command: [path.basename(program), ...args], workspacePath: [folder] };
}

function readVariableNames(fields: Fields, variables: Entries): string[] {
  if (fields.has("envFile")) {
    warn(fields, fields.at("envFile"), "not-imported", 'Not imported. Name its variables in the set\'s "secrets".');
  }
  return variables.flatMap(([name]) => {
    if (/^[^\s=*\0]+$/.test(name) && !isSystemVariable(name)) return name;
    warn(
      fields,
      fields.at("env", name),
      "not-imported",
      'Not imported. If the server needs it, put it in the set\'s "env".',
    );
    return [];
  });
}

function readCwd(fields: Fields, workspace: string): string | undefined {
  const written = fields.string("cwd")?.replace(WORKSPACE, ".");
  if (!written) return undefined;
  const cwd = path.relative(workspace, path.resolve(workspace, written));
  if (!/^[~$]/.test(written) && !path.isAbsolute(cwd) && cwd.split(path.sep)[0] !== "..") return cwd || undefined;
  const message = "Not imported. A server starts inside the workspace, so check the relative paths in its command.";
  return warn(fields, fields.at("cwd"), "not-imported", message);
}
