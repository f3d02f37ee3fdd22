import type { Command } from "../command-line/command.ts";
import { GLOBAL_OPTIONS, type OptionName, optionNamed } from "../command-line/options.ts";
import { type Offer, places, VALUED_OPTIONS } from "./grammar.ts";

const COMPLETE = "complete -c crystal-tools";

const quote = (text: string): string => `'${text.replace(/[\\']/g, "\\$&")}'`;
const at = (pattern: string): string => `-n "__crystal_tools_at '${pattern}'"`;

function action({ choices, completes }: Offer): string {
  if (choices) return `-a ${quote(choices.join(" "))}`;
  if (completes === "file") return "-F";
  if (completes === "folder") return "-a '(__fish_complete_directories)'";
  return completes ? `-a '(__crystal_tools_names ${completes})'` : "";
}

function flag(name: OptionName): string {
  const option = optionNamed(name);
  return `-l ${name} -d ${quote(option.summary)}${option.value ? ` -x ${action(option)}` : ""}`.trimEnd();
}

export function fishScript(commands: readonly Command[]): string {
  const rules = [
    `${COMPLETE} -f`,
    ...commands.map(({ name, summary }) => `${COMPLETE} ${at(":0")} -a ${name} -d ${quote(summary)}`),
    ...GLOBAL_OPTIONS.map((name) => `${COMPLETE} ${flag(name)}`),
    ...commands.flatMap(({ name, options = [] }) =>
      options.map((own) => `${COMPLETE} ${at(`${name}:*`)} ${flag(own)}`),
    ),
    // Fish itself knows when the cursor is at an option's value.
    ...places(commands).flatMap(([pattern, offer]) =>
      pattern.startsWith("--") ? [] : `${COMPLETE} ${at(pattern)} ${action(offer)}`,
    ),
  ];
  return `# Completion of crystal-tools for fish
function __crystal_tools_at
    set -l words
    set -l skip true
    for word in (commandline -opc)
        if test $skip = true
            set skip false
        else if contains -- $word ${VALUED_OPTIONS.map((name) => `--${name}`).join(" ")}
            set skip true
        else if not string match -q -- '-*' $word
            set -a words $word
        end
    end
    string match -q -- $argv[1] "$words[1]:"(count $words[2..-1])
end

function __crystal_tools_names
    set -l words (commandline -opc)
    set -l where
    for option in --home --workspace
        set -l index (contains -i -- $option $words)
        and set -a where $option (string replace -r -- '^~' $HOME $words[(math $index + 1)])
    end
    $words[1] completion fish --names $argv[1] $where 2>/dev/null
end

${rules.join("\n")}`;
}
