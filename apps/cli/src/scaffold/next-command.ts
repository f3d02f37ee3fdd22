import type { Options } from "../command-line/options.ts";
import { shellWord } from "../output/wording.ts";

/** A command to suggest next, which looks where this one wrote. */
export function nextCommand(words: string, options: Options): string {
  const places = (["home", "workspace"] as const).flatMap((name) =>
    options[name] ? [`--${name}`, shellWord(options[name])] : [],
  );
  return ["crystal-tools", words, ...places].join(" ");
}
