import { isAbsolute } from "node:path";
import type { FieldPath, Problem } from "@crystal-tools/contract/runner";
import { type CommandResolver, isBareName, isDotted, leavesDirectory } from "./resolver.ts";

export interface CommandWord {
  readonly text: string;
  readonly at: FieldPath;
}

/** What is wrong with the set's commands, or probably not what the author meant. */
export function checkCommands(commands: readonly (readonly CommandWord[])[], resolver: CommandResolver): Problem[] {
  // The words of the set's own command are shared by its tools, and are reported once.
  const programs = new Set(commands.flatMap((command) => command.slice(0, 1)));
  const laterWords = new Set(commands.flatMap((command) => command.slice(1)));
  return [
    ...[...programs].flatMap((word) => checkProgram(word, resolver) ?? []),
    ...[...laterWords].flatMap((word) => checkArgument(word, resolver) ?? []),
  ];
}

function checkProgram({ text, at }: CommandWord, resolver: CommandResolver): Problem | undefined {
  const quoted = JSON.stringify(text);
  if (leavesDirectory(text)) {
    const message = `${quoted} leaves the set's directory. Move the program into it, or give its absolute path.`;
    return { level: "error", code: "command-outside-set", message, at };
  }
  if (isAbsolute(text) || !/^~|\s/.test(text) || resolver.hasFile(text)) return undefined;
  const fix =
    text.startsWith("~") && !isBareName(text)
      ? "~ is not expanded. Give the absolute path."
      : `${quoted} is the name of one program. Give each word an element of its own.`;
  return { level: "advice", code: "command-needs-shell", message: `No shell reads the command, so ${fix}`, at };
}

function checkArgument({ text, at }: CommandWord, resolver: CommandResolver): Problem | undefined {
  // Resolving now also pins each file that the set has at loading.
  if (resolver.argument(text) !== text || isDotted(text) || !resolver.hasFile(text)) return undefined;
  const [plain, dotted] = [text, `./${text}`].map((word) => JSON.stringify(word));
  const message = `${plain} would be the workspace's file, because the tool runs there. Write ${dotted} for the set's.`;
  return { level: "advice", code: "workspace-relative-file", message, at };
}
