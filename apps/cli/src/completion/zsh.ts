import type { Command } from "../command-line/command.ts";
import { GLOBAL_OPTIONS, type OptionName, optionNamed } from "../command-line/options.ts";
import { shellWord } from "../output/wording.ts";
import { type Offer, places, VALUED_OPTIONS } from "./grammar.ts";

function described(names: readonly OptionName[]): string {
  return names.map((name) => shellWord(`--${name}:${optionNamed(name).summary}`)).join(" ");
}

function action({ choices, completes }: Offer): string {
  if (choices) return `compadd ${choices.join(" ")}`;
  if (completes === "file" || completes === "folder") return completes === "file" ? "_files" : "_files -/";
  return `compadd -- \${(f)"$($words[1] completion zsh --names ${completes} $where 2>/dev/null)"}`;
}

export function zshScript(commands: readonly Command[]): string {
  const ownOptions = commands.flatMap(({ name, options }) =>
    options ? [`${name}) offers+=(${described(options)}) ;;`] : [],
  );
  return `#compdef crystal-tools
_crystal-tools() {
  local command= option= operand=0 word=
  local -a where offers
  for word in "\${(@Q)words[2,CURRENT-1]}"; do
    if [[ -n $option ]]; then
      [[ $option == (--home|--workspace) ]] && where+=($option \${word/#\\~/$HOME})
      option=
    else
      case $word in
        ${VALUED_OPTIONS.map((name) => `--${name}`).join("|")}) option=$word ;;
        -*) ;;
        *) if [[ -n $command ]]; then operand=$((operand + 1)); else command=$word; fi ;;
      esac
    fi
  done
  if [[ $PREFIX == --*=* ]]; then
    option=\${PREFIX%%=*}
    compset -P 1 '*='
  fi

  if [[ -z $option && $PREFIX == -* ]]; then
    offers=(${described(GLOBAL_OPTIONS)})
    case $command in
      ${ownOptions.join("\n      ")}
    esac
    _describe option offers
    return
  fi
  case \${option:-\${command}:\${operand}} in
    :0)
      offers=(
        ${commands.map(({ name, summary }) => shellWord(`${name}:${summary}`)).join("\n        ")}
      )
      _describe command offers ;;
    ${places(commands)
      .map(([pattern, offer]) => `${pattern}) ${action(offer)} ;;`)
      .join("\n    ")}
  esac
}

# This file may be loaded from fpath, or sourced.
if [[ $funcstack[1] == _crystal-tools ]]; then _crystal-tools "$@"; else compdef _crystal-tools crystal-tools; fi`;
}
