import { visible } from "@crystal-tools/manifest";
import type { Options } from "../command-line/options.ts";
import type { Output } from "../output/output.ts";
import { shellWord } from "../output/wording.ts";

/** A command to suggest next, which looks where this one wrote. */
export function nextCommand(words: string, options: Options): string {
  const places = (["home", "workspace"] as const).flatMap((name) =>
    options[name] ? [`--${name}`, shellWord(options[name])] : [],
  );
  return ["crystal-tools", words, ...places].join(" ");
}

export type Step = readonly [verb: string, subject: string];

/** A step is never wrapped, so that it can be copied. */
export function formatNextSteps({ stdout }: Output, steps: readonly Step[]): string {
  const width = Math.max(...steps.map(([verb]) => verb.length));
  return steps.map(([verb, subject]) => `  ${stdout.paint("dim", verb.padEnd(width))}  ${visible(subject)}`).join("\n");
}
