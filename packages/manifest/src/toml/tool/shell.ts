import type { Declaration } from "@crystal-tools/contract/runner";
import type { Template } from "../template/parse.ts";
import { ToolReader } from "./reader.ts";
import type { ShellTool } from "./types.ts";

/**
 * Reads an entry whose executor is `shell`. Gives nothing once it has reported an error. `ignoredNames` finds the
 * placeholders that stand only in the command's comments, so that they imply no parameter.
 * @internal
 */
export function readShellTool(
  declaration: Declaration,
  ignoredNames?: (command: Template) => Iterable<string>,
): ShellTool | undefined {
  const reader = new ToolReader(declaration, ["command", "stdin"]);
  const { fields } = reader;
  fields.require("command", 'Add the line to run, such as command = "grep {{pattern}} README.md".');
  const source = fields.string("command");
  if (source?.trim() === "") fields.error(fields.at("command"), "wrong-value", "This is empty. Write the line to run.");

  fields.adviseAgainst(["isolation"], "no-protection", "Ignored. To confine the command, write sandbox = true.");

  const command = reader.template(fields.at("command"), source);
  if (command && ignoredNames) reader.ignore(ignoredNames(command));
  const stdin = reader.template(fields.at("stdin"), fields.string("stdin"));
  const tool = reader.finish();
  return tool && command && { ...tool, command, stdin };
}
