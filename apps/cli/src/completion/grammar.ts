import type { Command } from "../command-line/command.ts";
import { type Completer, OPTIONS, type OptionName, optionNamed } from "../command-line/options.ts";

/** What may be typed at one place: a list of words, a kind of name, or anything. */
export interface Offer {
  readonly choices?: readonly string[];
  readonly completes?: Completer;
}

/** The options whose next word is their value. */
export const VALUED_OPTIONS: readonly OptionName[] = (Object.keys(OPTIONS) as OptionName[]).filter(
  (name) => optionNamed(name).value,
);

/**
 * Each script works out where the cursor is, as `--option` or as `COMMAND:N` for an operand counted from 0, and
 * takes the first of these glob patterns that matches.
 */
export function places(commands: readonly Command[]): [pattern: string, offer: Offer][] {
  const values = VALUED_OPTIONS.map((name): [string, Offer] => [`--${name}`, optionNamed(name)]);
  const operands = commands.flatMap(({ name, operands = [] }) =>
    operands.map((operand, index): [string, Offer] => [`${name}:${operand.repeats ? "*" : index}`, operand]),
  );
  return [...values, ...operands].filter(([, offer]) => offer.choices ?? offer.completes);
}
