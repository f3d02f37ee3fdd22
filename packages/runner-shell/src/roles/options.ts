import { type Argument, after, textOf } from "./argument.ts";

/** Lists are written as in a manual: option names with spaces between. */
export interface OptionRules {
  /** Options whose value is attached, or else is the next argument. */
  readonly valued?: string;
  /** Options whose value, if they have one, is attached. */
  readonly attached?: string;
  /** Options after which the rest belongs to someone else. */
  readonly last?: string;
  /** How many operands options may still follow. None by default. */
  readonly permutes?: number;
  /** False where `-csv` is one option and not three. */
  readonly clusters?: boolean;
  /** The characters that start an option. `-` by default. */
  readonly signs?: string;
  /** An operand just after a long option may be that option's value, so options are still looked for after it. */
  readonly doubtsLongOptions?: boolean;
}

export interface Option {
  readonly name: string;
  readonly value?: Argument;
}

/** Whether a list of names, with spaces between, has this one. */
export function lists(list: string | undefined, name: string): boolean {
  return list !== undefined && !name.includes(" ") && ` ${list} `.includes(` ${name} `);
}

/** Tells options from operands, as getopt does. */
export function readOptions(
  args: readonly Argument[],
  rules: OptionRules,
): { options: Option[]; operands: Argument[] } {
  const options: Option[] = [];
  const operands: Argument[] = [];
  const rest = args.values();
  let permutes = rules.permutes ?? 0;
  let previous = "";
  for (const argument of rest) {
    const text = textOf(argument);
    if (text === "--") break;
    const followsLongOption = /^--[^=]+$/.test(previous) && !lists(rules.valued, previous);
    previous = text;
    if (text.length < 2 || !(rules.signs ?? "-").includes(text.charAt(0))) {
      if (rules.doubtsLongOptions && followsLongOption) permutes++;
      if (operands.push(argument) > permutes) break;
      continue;
    }
    for (const option of optionsIn(argument, text, rules)) {
      const takesNext = !option.value && lists(rules.valued, option.name);
      options.push(takesNext ? { ...option, value: rest.next().value } : option);
    }
    if (lists(rules.last, options.at(-1)?.name ?? "")) break;
  }
  return { options, operands: [...operands, ...rest] };
}

/** One argument is a long option, or a cluster of short ones that the first with a value ends. */
function optionsIn(argument: Argument, text: string, { valued, attached, clusters = true }: OptionRules): Option[] {
  if (lists(valued, text)) return [{ name: text }];
  if (text.startsWith("--") || !clusters) {
    const equals = text.indexOf("=");
    return [equals === -1 ? { name: text } : { name: text.slice(0, equals), value: after(argument, equals + 1) }];
  }
  const names = new Set<string>();
  const cluster = (): Option[] => [...names].map((name) => ({ name }));
  for (let index = 1; index < text.length; index++) {
    const name = `-${text.charAt(index)}`;
    if (index + 1 < text.length && (lists(valued, name) || lists(attached, name))) {
      return [...cluster(), { name, value: after(argument, index + 1) }];
    }
    names.add(name);
  }
  return cluster();
}
