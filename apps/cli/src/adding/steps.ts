import { visible } from "@crystal-tools/manifest";
import type { Invocation } from "../command-line/command.ts";
import { shellWord } from "../output/wording.ts";
import { nextCommand } from "../scaffold/next-command.ts";

/** Commands to copy under a heading, so never wrapped. Empty if there are none. */
export function formatSteps({ options, out }: Invocation, heading: string, commands: readonly string[]): string {
  if (commands.length === 0) return "";
  const lines = commands.map((words) => `  ${out.stdout.paint("cyan", visible(nextCommand(words, options)))}`);
  return [heading, ...new Set(lines)].join("\n");
}

export function secretSteps(names: readonly string[]): string[] {
  return names.map((name) => `secrets set ${shellWord(name)}`);
}

export function paragraphs(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
