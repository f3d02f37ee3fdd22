import path from "node:path";
import type { FieldPath, JsonObject } from "@crystal-tools/contract/runner";
import { expandTilde, isInside } from "@crystal-tools/files";
import { hasReference, WORKSPACE, withWorkspace } from "./references.ts";
import { repeatsValue, seemsSecret, withoutUrlCredentials } from "./secrets.ts";
import { type Conversion, isScalar } from "./server.ts";
import { convertVariables, VARIABLE_KEYS } from "./variables.ts";

export const PROGRAM_KEYS: readonly string[] = ["command", "args", "cwd", ...VARIABLE_KEYS];

const STARTS_AT_WORKSPACE = new RegExp(`^${WORKSPACE.source}`);

/** A server that the agent starts. Gives `own` for crystal-tools itself. */
export function convertProgram(server: Conversion, workspace: string): "own" | undefined {
  const { fields, manifest } = server;
  if (!fields.require("command", 'A server has either a "command" or a "url".')) return undefined;
  const args = readWords(server, "args");
  const head = readHead(server, args.length > 0);
  if (!head[0]?.trim()) {
    return fields.failed ? undefined : fields.error(fields.at("command"), "wrong-value", "Name a program.");
  }

  const words = [...head, ...args].map((word) => withWorkspace(word.replace(STARTS_AT_WORKSPACE, ".")));
  if (words.includes("serve") && words.some((word) => /(^|[/\\])crystal-tools(@[^/]*|\.[cm]?js)?$/.test(word))) {
    return "own";
  }
  const cwd = readCwd(server, workspace);
  Object.assign(manifest, placeProgram(words.map(withoutUrlCredentials), workspace, cwd), cwd && { cwd });
  const variables = convertVariables(server);
  for (const [index, word] of words.entries()) {
    const at = index < head.length ? fields.at("command") : fields.at("args", index - head.length);
    checkWord(server, at, word, seemsSecret(word, words[index - 1]) || repeatsValue(word, variables));
  }
  return undefined;
}

/** OpenCode has an array here, and some agents take a whole command line. */
function readHead(server: Conversion, hasArgs: boolean): readonly string[] {
  if (Array.isArray(server.fields.raw("command"))) return readWords(server, "command");
  const program = server.fields.string("command") ?? "";
  const isLine = !hasArgs && !path.isAbsolute(program) && !/["']/.test(program);
  return isLine ? program.trim().split(/\s+/) : [program];
}

function readWords({ fields }: Conversion, key: string): readonly string[] {
  const words = fields.raw(key) ?? [];
  if (Array.isArray(words) && words.every((word) => word !== null && isScalar(word))) return words.map(String);
  fields.error(fields.at(key), "wrong-type", "Write an array of strings.");
  return [];
}

function checkWord(server: Conversion, at: FieldPath, word: string, holdsSecret: boolean): void {
  const writeOut = "Nothing is expanded in a set's command. Write the value out in its tools.json.";
  if (withoutUrlCredentials(word) !== word) {
    const fix = 'It was left out. Give the URL to the server through a variable that "secrets" names.';
    server.obstruct(at, "possible-secret", "A URL in its command holds a credential.", fix);
  } else if (holdsSecret) {
    const fix = 'Give it to the server through a variable that "secrets" names, before you commit a set.';
    server.obstruct(at, "possible-secret", "Its command seems to hold a secret.", fix);
  } else if (hasReference(word)) {
    server.obstruct(at, "not-expanded", "Its command has a variable in it.", writeOut);
  } else if (word.startsWith("~/")) {
    server.warn(at, "not-expanded", writeOut);
  }
}

/** A relative program was the project's, while in a manifest it would be the set's own. */
function placeProgram([program = "", ...args]: string[], workspace: string, cwd = "."): JsonObject {
  if (path.isAbsolute(program) || !program.includes("/") || /^[~$]/.test(program)) {
    return { command: [program, ...args] };
  }
  const folder = path.join(cwd, path.dirname(program));
  // `workspacePath` would ignore a folder outside the workspace, and a program of that name on PATH would run instead.
  if (folder.split(path.sep)[0] === "..") return { command: [path.resolve(workspace, cwd, program), ...args] };
  return { command: [path.basename(program), ...args], workspacePath: [folder] };
}

function readCwd(server: Conversion, workspace: string): string | undefined {
  const written = server.fields.string("cwd")?.replace(STARTS_AT_WORKSPACE, ".");
  if (!written) return undefined;
  const cwd = path.resolve(workspace, expandTilde(written));
  if (!hasReference(written) && isInside(workspace, cwd)) return path.relative(workspace, cwd) || undefined;
  const fix = "A set's server starts inside it, so check the relative paths in its command.";
  server.obstruct(server.fields.at("cwd"), "not-imported", "It starts outside the workspace.", fix);
  return undefined;
}
