import type { Command } from "../command-line/command.ts";
import { GLOBAL_OPTIONS } from "../command-line/options.ts";
import { type Offer, places, VALUED_OPTIONS } from "./grammar.ts";

const flags = (names: readonly string[], separator = " "): string => names.map((name) => `--${name}`).join(separator);

function action({ choices, completes }: Offer): string {
  if (choices) return `words="${choices.join(" ")}"`;
  if (completes === "file" || completes === "folder") return `paths=${completes === "file" ? "-f" : "-d"}`;
  return `words=$("$1" completion bash --names ${completes} "\${where[@]}" 2>/dev/null)`;
}

/** Keeps to what bash 3.2 has, since that is what macOS ships. */
export function bashScript(commands: readonly Command[]): string {
  const ownOptions = commands.flatMap(({ name, options }) =>
    options ? [`${name}) words="${flags(options)}" ;;`] : [],
  );
  return `# Completion of crystal-tools for bash
_crystal_tools() {
  local current=\${COMP_WORDS[COMP_CWORD]} command= option= operand=0 words= paths= where=() word
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ $word == = ]]; then
      continue
    elif [[ $option ]]; then
      [[ $option == --home || $option == --workspace ]] && where+=("$option" "\${word/#\\~/$HOME}")
      option=
    else
      case $word in
        ${flags(VALUED_OPTIONS, "|")}) option=$word ;;
        -*) ;;
        *) if [[ $command ]]; then operand=$((operand + 1)); else command=$word; fi ;;
      esac
    fi
  done
  [[ $current == = ]] && current=

  if [[ ! $option && $current == -* ]]; then
    case $command in
      ${ownOptions.join("\n      ")}
    esac
    words+=" ${flags(GLOBAL_OPTIONS)}"
  else
    case \${option:-$command:$operand} in
      :0) words="${commands.map(({ name }) => name).join(" ")}" ;;
      ${places(commands)
        .map(([pattern, offer]) => `${pattern}) ${action(offer)} ;;`)
        .join("\n      ")}
    esac
  fi

  COMPREPLY=()
  [[ $paths ]] && compopt -o filenames 2>/dev/null
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen $paths -W "$words" -- "$current")
}
complete -F _crystal_tools crystal-tools`;
}
