import { VERSION } from "@crystal-tools/manifest/internal";
import manifest from "../../package.json" with { type: "json" };
import type { Output } from "../output/output.ts";
import { wrap } from "../output/width.ts";
import { either } from "../output/wording.ts";
import { type Command, synopsis } from "./command.ts";
import { GLOBAL_OPTIONS, type OptionName, optionNamed } from "./options.ts";

const WIDTH = 80;
const TERM_WIDTH = 23;
const INTRODUCTION =
  "A set is a folder of tools. The sandbox limits what they can touch, and each rule in .crystal/rules.json allows, " +
  "asks about or denies some of their calls. Start with init or add.";
const EXAMPLES = ["init", "add npm:@modelcontextprotocol/server-filesystem -- .", "catalog", "add --help"];

export function printVersion(out: Output): void {
  out.result({ version: VERSION }, () => VERSION);
}

export function printHelp(out: Output, commands: readonly Command[], command: Command | undefined): void {
  const help = (command ? commandHelp(out, command) : overview(out, commands)).filter(Boolean).join("\n\n");
  out.result({ help }, () => help);
}

function overview(out: Output, commands: readonly Command[]): string[] {
  const groups = Map.groupBy(commands, (command) => command.group);
  return [
    `${manifest.description}.`,
    wrap(INTRODUCTION, WIDTH).join("\n"),
    section(out, "Usage", ["crystal-tools COMMAND [OPTIONS]"]),
    ...[...groups].map(([group, commands]) => {
      const lines = commands.flatMap(({ name, summary }) => definition(out, name, summary));
      return section(out, group, lines);
    }),
    optionSection(out, "Options, before or after any command", GLOBAL_OPTIONS),
    exampleSection(out, EXAMPLES),
  ];
}

function commandHelp(out: Output, command: Command): string[] {
  return [
    wrap(`${command.summary}. ${command.details ?? ""}`.trimEnd(), WIDTH).join("\n"),
    section(out, "Usage", wrap(`crystal-tools ${synopsis(command)} [OPTIONS]`, WIDTH - 2)),
    optionSection(out, "Options", command.options ?? []),
    optionSection(out, "Options of every command", GLOBAL_OPTIONS),
    exampleSection(out, command.examples),
  ];
}

function optionSection(out: Output, title: string, names: readonly OptionName[]): string {
  const lines = names.flatMap((name) => {
    const { short, value, summary, choices } = optionNamed(name);
    const term = `${short ? `-${short}, ` : ""}--${name}${value ? ` ${value}` : ""}`;
    return definition(out, term, choices ? `${summary}: ${either(choices)}` : summary);
  });
  return section(out, title, lines);
}

function exampleSection(out: Output, examples: readonly string[]): string {
  const lines = examples.map((example) => `crystal-tools ${example}`);
  return section(out, lines.length === 1 ? "Example" : "Examples", lines);
}

function definition(out: Output, term: string, meaning: string): string[] {
  const column = TERM_WIDTH - 2;
  return wrap(meaning, WIDTH - TERM_WIDTH).map(
    (line, index) => (index === 0 ? out.stdout.paint("cyan", `${term} `.padEnd(column)) : " ".repeat(column)) + line,
  );
}

function section(out: Output, title: string, lines: readonly string[]): string {
  return lines.length === 0 ? "" : [out.stdout.paint("bold", title), ...lines.map((line) => `  ${line}`)].join("\n");
}
